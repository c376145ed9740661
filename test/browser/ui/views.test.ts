import { readFile } from 'node:fs/promises';
import axe from 'axe-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { serve } from '../../../eval/harness/http';
import { serveScriptedModel } from '../../../eval/harness/scripted-model';
import { launchWithViews } from '../../../eval/harness/views';

const MARKUP = '<img src=x onerror=alert(1)><b>bold</b>';
const escaped = MARKUP.replaceAll('<', '&lt;');
const ORDERS = `<!doctype html><title>Orders ${escaped}</title><h1>Orders</h1>
  <form method=post action=/send><label>Customer <input name=customer></label>
  <button type=button onclick="out.textContent = 'Found ' + customer.value">Find ${escaped}</button>
  <button>Delete order</button></form><p id=out></p>`;

let extension, site, model, view, tab, taskId, doneRunId;
let replies = [];
const requested = [];

const refIn = (prompt, name) => new RegExp(`\\[(\\d+) \\w+ "?${name}`).exec(prompt)[1];
async function run(instruction, script, options) {
  replies = script;
  const { runId } = await extension.send('run.start', { tabId: tab.tabId, instruction });
  return extension.follow(runId, options);
}

async function show(route, text) {
  await view.evaluate((path) => location.assign(`#/${path}`), route);
  await view.getByText(text).filter({ visible: true }).first().waitFor();
}

beforeAll(async () => {
  site = await serve(({ url }) => {
    requested.push(url.pathname);
    return ORDERS;
  });
  model = await serveScriptedModel((prompt) => replies.shift()(prompt));
  extension = await launchWithViews();
  await extension.send('settings.update', { model: model.settings, blockedSites: ['bank.test'] });
  await extension.send('secret.set', { name: 'pin', site: 'shop.test', value: 'swordfish' });
  tab = await extension.open(`http://shop.test:${site.port}/`);
  const answer = `${MARKUP}\n\n![x](http://shop.test:${site.port}/leak) [a link](javascript:alert(1))\n\n| Name | Total |\n|-|-|\n| **Acme** | 12 |`;
  const done = await run('Find the orders of Acme', [
    (prompt) => ({
      step: `look ${MARKUP} up`,
      program: `type(${refIn(prompt, 'Customer')}, 'Acme'); click(${refIn(prompt, 'Find')})`,
    }),
    () => ({ step: 'keep it', program: `remember('orders', read())` }),
    () => ({ step: 'answer', program: `done(${JSON.stringify(answer)})` }),
  ]);
  expect(done.status).toBe('succeeded');
  doneRunId = done.id;
  ({ taskId } = await extension.send('task.save', { runId: done.id, name: `Orders ${MARKUP}` }));
  view = await extension.context.newPage();
  await view.goto(extension.urlOf());
  await view.evaluate(axe.source);
});
afterAll(async () => {
  await extension?.close();
  site?.close();
  model?.close();
});

/** The full page in light, the popup's size in dark, and that size at 200% zoom. */
const LOOKS = [
  { colorScheme: 'light', width: 1280, height: 800 },
  { colorScheme: 'dark', width: 400, height: 590 },
  { colorScheme: 'light', width: 200, height: 295 },
];

/** Names whatever sticks out sideways, other than inside a table's own scrolling frame. */
const stickingOut = () =>
  [...document.querySelectorAll('#root :not(.table-frame *, option, svg *)')]
    .filter((element) => element.checkVisibility() && element.getBoundingClientRect().right > innerWidth + 1)
    .map((element) => element.outerHTML.slice(0, 100));

/** Names text that was left so little room that it runs down the page a letter at a time. */
const squeezed = () =>
  [...document.querySelectorAll('#root :is(span, p, a, label, button, h1, h2)')]
    .filter((element) => element.textContent && element.offsetWidth < 24 && element.offsetHeight > 60)
    .map((element) => element.textContent);

async function expectAccessible(page, name) {
  for (const { colorScheme, ...size } of LOOKS) {
    await Promise.all([page.emulateMedia({ colorScheme }), page.setViewportSize(size)]);
    const where = `${name}, ${colorScheme}, ${size.width} px`;
    if (process.env.SCREENSHOTS)
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${where.replace(/\W+/g, '-')}.png` });
    expect.soft(await page.evaluate(stickingOut), where).toEqual([]);
    expect.soft(await page.evaluate(squeezed), where).toEqual([]);
    // Zoom changes the layout alone.
    if (size.width === 200) continue;
    const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'], preload: false }));
    const faults = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(faults, where).toEqual([]);
  }
  expect(await page.locator('#root :is(img[src="x"], b)').count(), `markup in ${name}`).toBe(0);
}

test('an answer is Markdown, in which HTML stays text and nothing is fetched or scripted', async () => {
  await show(`history/${doneRunId}`, 'Copy table');
  const answer = view.getByRole('region', { name: 'Answer' });
  expect(await answer.innerText()).toContain(MARKUP);
  expect(await answer.getByRole('cell').allInnerTexts()).toEqual(['Acme', '12']);
  expect(await answer.locator('img, a').count()).toBe(0);
  expect(requested).not.toContain('/leak');
});

test('the views in a tab touch no page until they are asked to', async () => {
  const other = await extension.open(`http://other.test:${site.port}/`);
  await view.bringToFront();
  for (const [route, text] of [
    ['tasks', 'Record a task'],
    ['history', 'Clear history'],
    ['run', 'Ask at every step'],
  ]) {
    await view.evaluate((path) => location.assign(`#/${path}`), route);
    await view.getByText(text).waitFor({ state: 'attached' });
  }
  const ask = (tabId) => chrome.tabs.sendMessage(tabId, {}).then(() => 'injected', String);
  expect(await extension.home.evaluate(ask, other.tabId)).toContain('Receiving end does not exist');
  await other.page.close();
});

test('every screen passes axe in light and dark, fits at 200% zoom, and shows markup as text', async () => {
  const { parameters } = await extension.send('task.get', { taskId });
  const csv = `${parameters[0].name}\nGlobex`;
  await extension.send('task.approve', { taskId, approved: true });
  const { batchId } = await extension.send('batch.start', { taskId, tabId: tab.tabId, csv });
  await expect
    .poll(async () => (await extension.send('batch.get', { batchId })).status, { timeout: 60_000 })
    .toBe('finished');
  const screens = {
    actions: ['actions', 'Delete order'],
    tasks: ['tasks', 'Orders <img'],
    task: [`tasks/${taskId}`, 'Collected'],
    steps: [`tasks/${taskId}/steps`, 'Parameters'],
    batches: [`tasks/${taskId}/batch`, 'rows.csv'],
    batch: [`tasks/${taskId}/batch/${batchId}`, 'Collected'],
    schedule: [`tasks/${taskId}/schedule`, 'Repeat'],
    export: [`tasks/${taskId}/export`, 'Playwright test'],
    history: ['history', 'Clear history'],
    answer: [`history/${doneRunId}`, 'Copy table'],
    model: ['settings/model', 'Test connection'],
    runs: ['settings/runs', 'Approve the next step'],
    sites: ['settings/sites', 'bank.test'],
    secrets: ['settings/secrets', '{{secret:pin}}'],
    experience: ['settings/experience', 'Find the orders of Acme'],
    backup: ['settings/backup', 'Save a backup'],
  };
  for (const [name, [route, text]] of Object.entries(screens)) {
    await show(route, text);
    await expectAccessible(view, name);
  }
}, 300_000);

test('so do a risky approval, a question, a failure and the welcome page', async () => {
  const plan = ['delete the order', `tell ${MARKUP}`];
  const deleting = (prompt) => ({ plan, step: 'delete the order', program: `click(${refIn(prompt, 'Delete')})` });
  const asking = () => ({ step: 'ask', program: `ask('Which order ${MARKUP}?')` });
  const failing = () => ({ step: 'give up', program: `fail('There is no order ${MARKUP}.')` });
  await run('Delete the order', [deleting, asking, failing], { approve: false });
  await show('run', 'Reject');
  await expectAccessible(view, 'approval');
  await view.getByRole('button', { name: 'Reject' }).click();
  await view.getByLabel('Your answer').fill('The first');
  await expectAccessible(view, 'question');
  await view.getByLabel('Your answer').press('Enter');
  await view.getByRole('button', { name: 'Try again' }).waitFor();
  await expectAccessible(view, 'failure');
  expect(requested).not.toContain('/send');

  const welcome = await extension.openWelcome();
  await welcome.getByRole('main').waitFor();
  await welcome.evaluate(axe.source);
  await expectAccessible(welcome, 'welcome');
  await view.bringToFront();
});

test('History is searched and filtered, and keeps its place', async () => {
  await show('history', 'Clear history');
  const listed = () => view.locator('.list .clamp').allInnerTexts();
  await view.getByLabel('Show').selectOption('Stopped');
  await expect.poll(listed).toEqual(['Delete the order']);
  await view.getByLabel('Search history').fill('acme SHOP.test');
  await view.getByText('No run matches').waitFor();
  await view.getByLabel('Show').selectOption('All runs');
  await view.getByRole('link', { name: 'Find the orders of Acme' }).click();
  await view.getByRole('link', { name: 'All runs' }).click();
  await expect.poll(() => view.locator(':focus').innerText()).toContain('Find the orders of Acme');
  expect(await listed()).toEqual(['Find the orders of Acme']);
});

test('a backup brings a deleted task back, and a broken file is refused', async () => {
  await show('settings/backup', 'Save a backup');
  const [download] = await Promise.all([view.waitForEvent('download'), view.getByText('Save a backup').click()]);
  const buffer = await readFile(await download.path());
  expect(buffer.toString()).not.toContain('swordfish');
  await extension.send('task.delete', { taskId });

  const restore = (bytes) =>
    view.locator('[type=file]').setInputFiles({ name: 'backup.json', mimeType: 'application/json', buffer: bytes });
  await restore(buffer.subarray(0, 100));
  await view.getByRole('alert').getByText('Nothing was changed').waitFor();
  await restore(buffer);
  await view.getByText('adds 1 task').waitFor();
  await expectAccessible(view, 'restore');
  await view.getByRole('button', { name: 'Restore', exact: true }).click();
  await view.getByText(/^Restored\. .*1 task/).waitFor();
  expect(await extension.send('task.list', {})).toMatchObject([{ id: taskId }]);
});

test('a parameter’s field follows another’s until it is typed into', async () => {
  const file = JSON.parse((await extension.send('task.export', { taskId })).text);
  const [{ name, default: usual }] = file.parameters;
  file.parameters.push({ name: 'copy', default: usual, sameAs: name });
  const imported = await extension.send('task.import', { text: JSON.stringify({ ...file, name: 'Copied' }) });
  await show(`tasks/${imported.taskId}`, 'Copied');
  const [first, second] = [name, 'copy'].map((label) => view.getByLabel(label, { exact: true }));
  await first.fill('Birch');
  expect(await second.inputValue()).toBe('Birch');
  await second.fill('Cedar');
  await first.fill('Alder');
  expect(await second.inputValue()).toBe('Cedar');

  await show(`tasks/${imported.taskId}/batch`, 'Copied');
  const buffer = Buffer.from(`${name}\nBirch\nAlder\n`);
  await view.locator('[type=file]').setInputFiles({ name: 'rows.csv', mimeType: 'text/csv', buffer });
  await expect.poll(() => view.getByRole('cell', { name: 'Birch' }).count()).toBe(2);
  expect(await view.getByText('With no column').count()).toBe(0);
});

test('experience can be erased', async () => {
  await show('settings/experience', 'Erase all');
  await view.getByRole('button', { name: 'Erase all' }).click();
  await view.getByRole('dialog').getByRole('button', { name: 'Erase' }).click();
  await view.getByText('Nothing learned yet').waitFor();
  expect(await extension.send('experience.list', {})).toEqual([]);
});
