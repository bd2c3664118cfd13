import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';

// Builds /embed/element.js. The package itself is built by Rollup.
export default defineConfig({
  base: './',
  resolve: { conditions: ['spillwatch-source', ...defaultClientConditions] },
  // Under a name of its own, this copy of styled-components never takes the page's styles for its own.
  plugins: [
    react(),
    {
      name: 'own-style-attribute',
      transform: (code, id) =>
        id.includes('/styled-components/') ? code.replaceAll('"data-styled"', '"data-sw-styled"') : null,
    },
  ],
  build: {
    outDir: '../../dist/app/embed',
    emptyOutDir: true,
    // Preloading would add link elements to the host's page.
    modulePreload: false,
    rolldownOptions: {
      input: 'src/element/served.ts',
      preserveEntrySignatures: 'strict',
      output: {
        entryFileNames: 'element.js',
        // The entry stays tiny, since its name has no hash and it cannot be cached.
        codeSplitting: { groups: [{ name: 'console', test: /defineConsoleElement/ }] },
      },
    },
  },
});
