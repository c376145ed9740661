import { crx } from '@crxjs/vite-plugin';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import manifest from './manifest.json' with { type: 'json' };
import { undetectable } from './scripts/build/undetectable';

export default defineConfig({
  plugins: [react(), crx({ manifest }), undetectable()],
  build: { target: 'es2023', modulePreload: false, reportCompressedSize: false, chunkSizeWarningLimit: 2000 },
});
