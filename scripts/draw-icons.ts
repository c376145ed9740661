// Renders src/popup/icons/icon.svg to the PNG files that the manifest names.
import { readFile } from 'node:fs/promises';
import { chromium } from 'playwright-core';
import manifest from '../manifest.json' with { type: 'json' };
import { findChrome } from './find-chrome';

const svg = await readFile('src/popup/icons/icon.svg', 'utf8');
const browser = await chromium.launch({ executablePath: findChrome() });
const page = await browser.newPage();
for (const [size, path] of Object.entries(manifest.icons)) {
  await page.setViewportSize({ width: Number(size), height: Number(size) });
  await page.setContent(`<body style="margin: 0; display: grid">${svg}</body>`);
  await page.screenshot({ path, omitBackground: true });
}
await browser.close();
