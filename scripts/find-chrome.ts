import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findChrome(): string {
  const onPath = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  const found = process.env.CHROME_PATH ?? onPath.find((path) => existsSync(path));
  if (!found) throw new Error('Install Chromium, or set CHROME_PATH.');
  return found;
}
