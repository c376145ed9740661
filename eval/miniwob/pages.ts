import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, extname, join } from 'node:path';
import { providePython } from '../../scripts/programs';
import { type Server, serve } from '../harness/http';

const PACKAGE = 'miniwob==1.1.0';
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

export interface Pages extends Server {
  tasks: string[];
}

/** Serves the task pages of the PyPI package, whose Python code is not used. A task is at `/miniwob/NAME.html`. */
export async function servePages(): Promise<Pages> {
  const python = providePython('miniwob', '--no-deps', PACKAGE);
  const packages = execFileSync(python, ['-c', 'import sysconfig; print(sysconfig.get_path("purelib"))']);
  const root = join(packages.toString().trim(), 'miniwob/html');
  const server = await serve(({ url: { pathname } }) =>
    readFile(join(root, pathname)).then(
      (body) => ({ body, headers: { 'content-type': TYPES[extname(pathname)] ?? 'application/octet-stream' } }),
      () => undefined,
    ),
  );
  return { ...server, tasks: readdirSync(join(root, 'miniwob')).map((file) => basename(file, '.html')) };
}
