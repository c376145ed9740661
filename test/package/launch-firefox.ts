import puppeteer from 'puppeteer-core';
import { FIREFOX_ID } from '../../scripts/package/firefox';
import { findProgram } from '../../scripts/programs';

const UUID = '5d1f6a52-3c0b-4f0e-9a57-0b6f1c2d7e11';
export const ORIGIN = `moz-extension://${UUID}`;

/** Starts Firefox with an unpacked extension. Every host name is this machine. */
export async function launchFirefox(folder: string) {
  const executablePath = findProgram({
    variable: 'FIREFOX_PATH',
    names: ['firefox-esr', 'firefox'],
    places: ['/Applications/Firefox.app/Contents/MacOS/firefox'],
  });
  if (!executablePath) throw new Error('Firefox was not found. Install firefox-esr, or set FIREFOX_PATH.');
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath,
    timeout: 120_000,
    defaultViewport: null,
    // Firefox lets a driver into an extension's pages only with this.
    args: ['--remote-allow-system-access'],
    extraPrefsFirefox: {
      'extensions.webextensions.uuids': JSON.stringify({ [FIREFOX_ID]: UUID }),
      'network.dns.forceResolve': '127.0.0.1',
    },
  });
  await browser.installExtension(folder);
  return browser;
}
