import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  resolve: { conditions: ['spillwatch-source', ...defaultClientConditions] },
  build: {
    // React changes less often than the console, so browsers keep it across upgrades.
    rolldownOptions: {
      output: {
        codeSplitting: { groups: [{ name: 'react', test: /node_modules[\\/]react(?:-dom)?[\\/]/ }] },
      },
    },

    outDir: '../../dist/app',
    emptyOutDir: true,
    // The content security policy allows fonts only as files.
    assetsInlineLimit: 0,
  },
});
