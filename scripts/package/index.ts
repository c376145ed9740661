// Packs dist/ as release/surefoot-BROWSER-VERSION.zip, for Chrome and for Firefox.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { zipSync } from 'fflate';
import manifest from '../../manifest.json' with { type: 'json' };
import { CHROME_ONLY_FILES, firefoxManifest } from './firefox';

type Files = [path: string, content: Uint8Array][];

/** A fixed date, so that the same source gives the same bytes. */
const MODIFIED = '2000-01-01T00:00:00';

function pack(browser: string, files: Files): void {
  const path = `release/surefoot-${browser}-${manifest.version}.zip`;
  const zip = zipSync(Object.fromEntries(files), { level: 9, mtime: MODIFIED });
  mkdirSync('release', { recursive: true });
  writeFileSync(path, zip);
  console.log(`${path}  ${Math.round(zip.length / 1000)} kB`);
}

const built: Files = readdirSync('dist', { recursive: true, withFileTypes: true })
  .filter((entry) => entry.isFile())
  .map(({ parentPath, name }) => join(parentPath, name))
  .sort()
  .map((path) => [relative('dist', path).replaceAll(sep, '/'), readFileSync(path)]);
const files: Files = [...built, ['LICENSE', readFileSync('LICENSE')]];
const forFirefox = firefoxManifest(JSON.parse(readFileSync('dist/manifest.json', 'utf8')));

pack('chrome', files);
pack('firefox', [
  ...files.filter(([path]) => !CHROME_ONLY_FILES.test(path)),
  ['manifest.json', Buffer.from(JSON.stringify(forFirefox, null, 2))],
]);
