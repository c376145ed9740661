import { spawnSync } from 'node:child_process';

/** Builds dist/, and says whether that succeeded. The build's output is shown only when it did not. */
export function buildQuietly(): boolean {
  const { status, stderr } = spawnSync(process.execPath, [
    'node_modules/vite/bin/vite.js',
    'build',
    '--logLevel=error',
  ]);
  if (status !== 0) process.stderr.write(stderr);
  return status === 0;
}
