import { build } from 'esbuild';
import type { Plugin } from 'vite';

/** A sandboxed page has no origin and can fetch neither modules nor WebAssembly, so its engine is one plain script. */
export const sandboxScript = (): Plugin => ({
  name: 'sandbox-script',
  async generateBundle() {
    const { outputFiles } = await build({
      entryPoints: ['src/sandbox/engine.ts'],
      bundle: true,
      minify: true,
      write: false,
      loader: { '.wasm': 'binary' },
      logOverride: { 'empty-import-meta': 'silent' },
    });
    for (const { contents } of outputFiles)
      this.emitFile({ type: 'asset', fileName: 'src/sandbox/engine.js', source: contents });
  },
});
