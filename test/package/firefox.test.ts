import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { launchFirefox, ORIGIN } from './launch-firefox';
import { INSTRUCTION, serveJob, unpack } from './rig';

const folder = unpack('firefox');
const { url, bookings, model } = await serveJob();
const PATIENCE = { timeout: 60_000, interval: 250 };
let firefox;
let home;
let page;
let tabId;

async function send(type, fields) {
  const reply = await home.evaluate((message) => browser.runtime.sendMessage(message), { type, ...fields });
  if (!reply.ok) throw new Error(reply.error.message);
  return reply.value;
}

/** No driver reaches the sidebar, but another page of the extension does. Gives its text. */
const inSidebar = (press = '', instruction = '') =>
  home.evaluate(
    (press, instruction) => {
      const [view] = browser.extension.getViews({ type: 'sidebar' });
      const box = view?.document.querySelector('textarea');
      if (instruction && box) {
        Object.getOwnPropertyDescriptor(view.HTMLTextAreaElement.prototype, 'value').set.call(box, instruction);
        box.dispatchEvent(new view.Event('input', { bubbles: true }));
      }
      const controls = [...(view?.document.querySelectorAll('button, a') ?? [])];
      controls.find((control) => press && control.textContent.trim() === press)?.click();
      return view?.document.body?.textContent ?? '';
    },
    press,
    instruction,
  );

const sidebarShows = (text, pressing = '') => expect.poll(() => inSidebar(pressing), PATIENCE).toContain(text);

async function press(name) {
  await sidebarShows(name);
  await inSidebar(name);
}

async function runProgram(path, program) {
  await page.goto(new URL(path, url).href);
  const { runId } = await send('run.start', { tabId, program });
  await expect.poll(async () => (await send('run.get', { runId })).status, PATIENCE).not.toBe('running');
  return runId;
}

beforeAll(async () => {
  firefox = await launchFirefox(folder);
  home = await firefox.newPage();
  // Firefox tells a driver nothing of an extension page's load.
  home.goto(`${ORIGIN}/src/welcome/index.html`).catch(() => {});
  await vi.waitUntil(() => home.evaluate(() => document.querySelector('button') !== null).catch(() => false), PATIENCE);
});
afterAll(() => firefox?.close());

test('the welcome page opens the sidebar and leads to a first success', async () => {
  await home.bringToFront();
  await home.click('.first-run button');
  await sidebarShows('Save task', 'Approve');
  expect(await home.evaluate(() => document.body.textContent)).toContain('3 walks near Leeds');
});

test('in the sidebar, an instruction waits for approval, is done, and replays with no model call', async () => {
  await send('settings.update', { model: model.settings });
  page = await firefox.newPage();
  await page.goto(url);
  [{ id: tabId }] = await home.evaluate(() => browser.tabs.query({ url: 'http://127.0.0.1/*' }));
  await sidebarShows('Say what you want done');

  await inSidebar('', INSTRUCTION);
  await press('Run');
  await sidebarShows('Type “Ann” into Name');
  expect(await page.$eval('input', (input) => input.value)).toBe('');
  await sidebarShows('Booked.', 'Approve');
  expect(bookings).toEqual(['name=Ann&guests=4']);

  const calls = model.requests.length;
  await press('Save task');
  await expect.poll(() => inSidebar('Save'), PATIENCE).toContain('Saved in Tasks');
  await page.goto(url);
  await press('Saved in Tasks');
  await press('Replay');
  await expect
    .poll(() => inSidebar('Approve').then(() => bookings), PATIENCE)
    .toEqual(Array(2).fill('name=Ann&guests=4'));
  await expect.poll(() => send('run.forTab', { tabId }), PATIENCE).toMatchObject({ status: 'succeeded' });
  expect(model.requests).toHaveLength(calls);
});

test.each([
  'while (true) {}',
  "/(a+)+$/.test('a'.repeat(60) + 'b')",
  'const all = []; for (;;) all.push(Array(1e6).fill(1))',
])('the engine stops %s', async (program) => {
  const run = await send('run.get', { runId: await runProgram('/', program) });
  expect(run).toMatchObject({ status: 'failed', message: expect.stringMatching(/too long|too much memory/) });
});

test('a native dialog is left to the user, and the run says so', async () => {
  const opened = new Promise((resolve) => page.once('dialog', resolve));
  const runId = await runProgram('/confirm', "click(find({ name: 'Empty' }))");
  const { pending } = await send('run.get', { runId });
  await send('run.decide', { runId, pendingId: pending.id, approve: true });
  const dialog = await opened;
  await expect.poll(async () => (await send('run.get', { runId })).status, PATIENCE).not.toBe('running');
  expect((await send('run.get', { runId })).pending.text).toContain('Answer any dialog');
  expect(bookings).not.toContain('emptied');
  await dialog.accept();
  await expect.poll(() => bookings, PATIENCE).toContain('emptied');
});
