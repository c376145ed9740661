import { readFile } from 'node:fs/promises';
import { build } from 'esbuild';
import type { Plugin } from 'vite';

/** What the engine bundles. Vite lists the licences only of what it bundles itself. */
const LIBRARIES = ['@jitl/quickjs-wasmfile-release-sync', 'acorn'];

/** A sandboxed page has no origin and can fetch neither modules nor WebAssembly, so its engine is one plain script. */
export const sandboxScript = (): Plugin => ({
  name: 'sandbox-script',
  async generateBundle() {
    const licences = await Promise.all(LIBRARIES.map((name) => readFile(`node_modules/${name}/LICENSE`, 'utf8')));
    const { outputFiles } = await build({
      entryPoints: ['src/sandbox/engine.ts'],
      bundle: true,
      minify: true,
      write: false,
      footer: { js: `/*\n${licences.join('\n').replaceAll('*/', '')}*/` },
      loader: { '.wasm': 'binary' },
      logOverride: { 'empty-import-meta': 'silent' },
    });
    for (const { contents } of outputFiles)
      this.emitFile({ type: 'asset', fileName: 'src/sandbox/engine.js', source: contents });
  },
});
