import react from '@vitejs/plugin-react';
import { defaultClientConditions, defineConfig } from 'vite';

export default defineConfig({
  plugins: [react()],
  resolve: { conditions: ['spillwatch-source', ...defaultClientConditions] },
  build: {
    outDir: '../../dist/app',
    emptyOutDir: true,
    // The content security policy allows fonts only as files.
    assetsInlineLimit: 0,
  },
});
