// Usage: npm start [-- BROWSER_SWITCH...]. With --watch, it rebuilds and reloads the extension when src/ changes.
import { watch } from 'node:fs';
import { resolve } from 'node:path';
import { servePracticeSites } from '../../eval/sites/server';
import { runCommand } from '../command';
import { succeeds } from '../programs';
import { hasDisplay, openBrowser } from './browser';
import { configureModel } from './model';

const DIST = resolve('dist');
const PROFILE = resolve('.cache/profile');
/** The same each time if it is free, because saved tasks remember their address. */
const PRACTICE_PORT = 4739;
/** An editor saves a file in several writes. */
const SETTLE_MS = 150;

const build = (): boolean => succeeds(process.execPath, 'node_modules/vite/bin/vite.js', 'build', '--logLevel=warn');

function rebuildOnChange(reload: () => Promise<unknown>): void {
  let timer: NodeJS.Timeout | undefined;
  const rebuild = (): unknown => build() && reload().then(() => console.log('Rebuilt and reloaded.'), console.error);
  for (const path of ['src', 'manifest.json']) {
    watch(path, { recursive: true }, () => {
      clearTimeout(timer);
      timer = setTimeout(rebuild, SETTLE_MS);
    });
  }
}

await runCommand(async () => {
  const args = process.argv.slice(2);
  if (!build()) throw new Error('The build failed; the cause is above.');
  const sites = await servePracticeSites({ port: PRACTICE_PORT }).catch(() => servePracticeSites());
  const browser = await openBrowser(
    PROFILE,
    DIST,
    args.filter((arg) => arg !== '--watch'),
  );
  browser.process()?.on('exit', () => process.exit());
  process.on('SIGINT', () => browser.close());

  const extensionId = await browser.installExtension(DIST);
  const model = await configureModel(browser, extensionId);
  const [page = await browser.newPage()] = await browser.pages();
  await page.goto(`${sites.url}rentals/`);
  if (args.includes('--watch')) rebuildOnChange(() => browser.installExtension(DIST));

  const howToUse = hasDisplay()
    ? 'Click Surefoot’s icon in the toolbar, and try one of the instructions on the page.'
    : `There is no display, so the browser has no window. To use Surefoot in another Chrome, open chrome://extensions,
turn on Developer mode, choose Load unpacked, and pick ${DIST}.`;
  console.log(`
Surefoot is running.
  Practice sites  ${sites.url}
  Model           ${model}
  Profile         ${PROFILE}

${howToUse}
Press Ctrl+C to stop.`);
});
