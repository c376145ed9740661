import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import { findChrome } from '../../scripts/find-chrome';
import type { Run } from '../../src/core/run/types';
import { LOOPBACK_ONLY } from '../harness/extension';
import { serve } from '../harness/http';
import { serveScriptedModel } from '../harness/scripted-model';

export interface UnattachedResult {
  replySeconds: number;
  status: string;
  /** Two, unless a request was lost and sent again. */
  modelCalls: number;
  /** What the page told its server at each click: its visibility, the typed text and whether the click was trusted. */
  clicks: string[];
  /** The page cannot say: the product makes a tab that it acts in look visible. */
  stayedInBackground: boolean;
}

const PAGE = `<label>Town <input></label>
  <button onclick="fetch('/click', { method: 'POST', body: [document.visibilityState, document.querySelector('input').value, event.isTrusted] }); this.after('Found')">Search</button>`;

/** Attaches only for `use`. An attached tool keeps the worker alive and every tab visible, which would hide the faults. */
async function briefly<Result>(endpoint: string, url: string, use: (home: Page) => Promise<Result>): Promise<Result> {
  const browser = await chromium.connectOverCDP(endpoint);
  const [context] = browser.contexts();
  if (!context) throw new Error('The browser has no window.');
  const home = await context.newPage();
  await home.goto(
    url ||
      new URL('/manifest.json', (context.serviceWorkers()[0] ?? (await context.waitForEvent('serviceworker'))).url())
        .href,
  );
  try {
    return await use(home);
  } finally {
    await home.close();
    await browser.close();
  }
}

/** A run in a hidden tab, with a slow reply, while nothing is attached to the browser and no view is open. */
export async function runUnattached(replySeconds: number): Promise<UnattachedResult> {
  const clicks: string[] = [];
  const site = await serve(({ method, body }) => {
    if (method === 'POST') clicks.push(body);
    return PAGE;
  });
  const model = await serveScriptedModel(async (prompt) => {
    if (prompt.includes('# Last step')) return { step: 'finish', program: 'done()' };
    await sleep(replySeconds * 1000);
    return { step: 'search', program: "type(find({ name: 'Town' }), 'Leeds'); click(find({ name: 'Search' }))" };
  });
  const profile = await mkdtemp(join(tmpdir(), 'surefoot-'));
  const flags = ['--headless', '--no-sandbox', '--remote-debugging-port=0', `--user-data-dir=${profile}`];
  const browser = spawn(findChrome(), [...flags, ...LOOPBACK_ONLY, `--load-extension=${resolve('dist')}`]);
  try {
    let endpoint = '';
    for await (const line of createInterface(browser.stderr)) {
      endpoint = line.match(/ws:\/\/\S+/)?.[0] ?? '';
      if (endpoint) break;
    }
    browser.stderr.resume();
    const { runId, tabId, lastAccessed, url } = await briefly(endpoint, '', (home) =>
      home.evaluate(
        async ({ settings, address }) => {
          await chrome.runtime.sendMessage({ type: 'settings.update', model: settings, approval: 'risky-steps' });
          const { id: tabId = 0 } = await chrome.tabs.create({ url: address, active: false });
          while ((await chrome.tabs.get(tabId)).status !== 'complete') await new Promise((go) => setTimeout(go, 50));
          await chrome.tabs.create({ url: 'about:blank' });
          const { value } = await chrome.runtime.sendMessage({ type: 'run.start', tabId, instruction: 'Find Leeds' });
          const { lastAccessed } = await chrome.tabs.get(tabId);
          return { runId: value.runId as string, tabId, lastAccessed, url: location.href };
        },
        { settings: model.settings, address: `http://town.test:${site.port}/` },
      ),
    );
    for (const end = Date.now() + (replySeconds + 60) * 1000; Date.now() < end && model.requests.length < 2; )
      await sleep(500);
    await sleep(5000);
    const [modelCalls, seen] = [model.requests.length, [...clicks]];
    const { value }: { value: Run } = await briefly(endpoint, url, (home) =>
      home.evaluate((id) => chrome.runtime.sendMessage({ type: 'run.get', runId: id }), runId),
    );
    const tab = await briefly(endpoint, url, (home) => home.evaluate((id) => chrome.tabs.get(id), tabId));
    const stayedInBackground = tab.lastAccessed === lastAccessed;
    return { replySeconds, status: value.status, modelCalls, clicks: seen, stayedInBackground };
  } finally {
    browser.kill();
    await once(browser, 'exit');
    site.close();
    model.close();
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  }
}
