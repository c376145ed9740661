import { readFile } from 'node:fs/promises';
import { transform } from 'esbuild';
import type { Answer } from '../../harness/http';

const read = (name: string): Promise<string> => readFile(new URL(name, import.meta.url), 'utf8');

const asset = (type: string, body: string): Answer => ({
  headers: { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'max-age=600' },
  body,
});

/** The style sheet and script that all sites share, by path. */
export async function loadAssets(): Promise<Record<string, Answer>> {
  const styles = await Promise.all(['page.css', 'controls.css', 'blocks.css'].map(read));
  const script = await transform(await read('client.ts'), { loader: 'ts' });
  return {
    '/assets/site.css': asset('text/css', styles.join('\n')),
    '/assets/client.js': asset('text/javascript', script.code),
  };
}
