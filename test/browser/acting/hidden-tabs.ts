import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { vi } from 'vitest';
import { LOOPBACK_ONLY } from '../../../eval/harness/extension';
import { findChrome } from '../../../scripts/find-chrome';

/** Speaks the DevTools protocol over the browser's pipe. */
function protocolOf(browser) {
  const waiting = new Map();
  const lines = browser.stdio[4].setEncoding('utf8').map((chunk) => chunk.replaceAll('\0', '\n'));
  createInterface(lines).on('line', (line) => {
    const { id, result } = JSON.parse(line);
    waiting.get(id)?.(result);
  });
  return (method, params = {}, sessionId = undefined) =>
    new Promise((answer) => {
      const id = waiting.size + 1;
      waiting.set(id, answer);
      browser.stdio[3].write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    });
}

/**
 * A browser whose pages open in hidden tabs to which nothing is attached, with as much of `launchExtension` as a scene
 * needs. Playwright and Puppeteer attach to every tab, and switch off the throttling that is to be tested.
 */
export async function launchWithHiddenTabs({ dist = resolve('dist') }) {
  const profile = mkdtempSync(join(tmpdir(), 'surefoot-'));
  const flags = ['--headless', '--no-sandbox', '--window-size=1280,940', '--remote-debugging-pipe', ...LOOPBACK_ONLY];
  const browser = spawn(findChrome(), [...flags, `--user-data-dir=${profile}`, `--load-extension=${dist}`], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe', 'pipe'],
  });
  const command = protocolOf(browser);
  const patiently = (attempt) => vi.waitUntil(attempt, { timeout: 60_000 });
  const worker = await patiently(async () =>
    (await command('Target.getTargets')).targetInfos.find(({ type }) => type === 'service_worker'),
  );
  const { targetId } = await command('Target.createTarget', { url: new URL('/manifest.json', worker.url).href });
  const { sessionId } = await command('Target.attachToTarget', { targetId, flatten: true });

  async function atHome(expression) {
    const answer = await command(
      'Runtime.evaluate',
      { expression, awaitPromise: true, returnByValue: true },
      sessionId,
    );
    return answer?.result.value;
  }
  const api = (name, ...args) => atHome(`chrome.${name}(...${JSON.stringify(args)})`);
  await patiently(() => atHome('Boolean(chrome.tabs)'));

  async function send(type, fields) {
    const reply = await api('runtime.sendMessage', { type, ...fields });
    if (!reply.ok) throw new Error(reply.error.message);
    return reply.value;
  }

  return {
    api,
    send,
    async open(url) {
      const { id: tabId } = await api('tabs.create', { url, active: false });
      await patiently(async () => (await api('tabs.get', tabId)).status === 'complete');
      const script = (expression) => `{ target: { tabId: ${tabId} }, world: 'MAIN', func: () => ${expression} }`;
      const evaluate = async (expression) =>
        (await atHome(`chrome.scripting.executeScript(${script(expression)})`))[0].result;
      return { tabId, page: { evaluate, close: () => api('tabs.remove', tabId) } };
    },
    async follow(runId) {
      for (; ; await sleep(25)) {
        const run = await send('run.get', { runId });
        if (run.status === 'awaiting-approval')
          await send('run.decide', { runId, pendingId: run.pending.id, approve: true });
        else if (run.status !== 'running') return run;
      }
    },
    async close() {
      void command('Browser.close');
      await once(browser, 'exit');
      rmSync(profile, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
