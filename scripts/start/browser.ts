import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import puppeteer, { type Browser } from 'puppeteer-core';
import { findChrome } from '../find-chrome';

export const hasDisplay = (): boolean =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/** Chrome names an unpacked extension after its folder. */
const extensionIdOf = (dist: string): string =>
  createHash('sha256')
    .update(dist, process.platform === 'win32' ? 'utf16le' : 'utf8')
    .digest('hex')
    .slice(0, 32)
    .replace(/./g, (digit) => 'abcdefghijklmnop'.charAt(Number.parseInt(digit, 16)));

function pinInNewProfile(profile: string, dist: string): void {
  const preferences = join(profile, 'Default', 'Preferences');
  if (existsSync(preferences)) return;
  mkdirSync(dirname(preferences), { recursive: true });
  writeFileSync(preferences, JSON.stringify({ extensions: { pinned_extensions: [extensionIdOf(dist)] } }));
}

/** Opens a browser for a person to use: it has none of the switches with which test tools change its behaviour. */
export async function openBrowser(profile: string, dist: string, switches: string[]): Promise<Browser> {
  const executablePath = findChrome();
  const { OPENAI_API_KEY: _, ...env } = process.env;
  pinInNewProfile(profile, dist);
  const args = [
    `--user-data-dir=${profile}`,
    // Branded Chrome ignores --load-extension, and installs an unpacked extension only over this pipe.
    '--remote-debugging-pipe',
    '--enable-unsafe-extension-debugging',
    '--no-first-run',
    '--no-default-browser-check',
    '--hide-crash-restore-bubble',
    '--disable-background-networking',
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(hasDisplay() ? [] : ['--headless']),
    ...switches,
    'about:blank',
  ];
  try {
    return await puppeteer.launch({
      executablePath,
      args,
      env,
      pipe: true,
      ignoreDefaultArgs: true,
      defaultViewport: null,
      networkEnabled: false,
      handleSIGINT: false,
    });
  } catch (error) {
    throw new Error(
      `${executablePath} did not start. Close the window of any earlier npm start, or set CHROME_PATH to another browser.\n${error}`,
    );
  }
}
