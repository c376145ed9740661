import { setTimeout as sleep } from 'node:timers/promises';
import { createRunner, PuppeteerRunnerExtension, parse } from '@puppeteer/replay';
import puppeteer from 'puppeteer-core';
import { expect, test } from 'vitest';
import { runPlaywrightTest } from '../../../eval/bench/tasks/playwright';
import { LOOPBACK_ONLY } from '../../../eval/harness/extension';
import { findChrome } from '../../../scripts/find-chrome';
import { click, step } from '../runs/rig';
import { FILE_TICKET, orders, ROWS, TICKET, useTasks } from './desk';

const rig = useTasks();

const REFUND = "click(find({ name: 'Refund', within: find({ role: 'row', text: 'Bob Ray' }) }))";
const POSTS = ['title=Printer+jam&team=b&urgent=on', 'order=1042'];

test('both exports do what the task does, run by the real tools', async () => {
  const site = await rig.site({
    '/': TICKET,
    '/tickets': `<iframe src="/orders" width="600" height="300"></iframe>`,
    '/orders': orders(ROWS),
  });
  const framed = site.page.frameLocator('iframe').getByText('Bob Ray');
  await rig.model(step(FILE_TICKET), () => framed.waitFor().then(() => step(REFUND)), step('done()'));
  const taskId = await rig.teach(site, { instruction: 'File a ticket, and refund Bob Ray' });

  const playwright = await rig.send('task.export', { taskId, format: 'playwright' });
  await runPlaywrightTest(playwright.text);
  expect(site.posts).toEqual(POSTS);

  site.posts.length = 0;
  const recorder = await rig.send('task.export', { taskId, format: 'recorder' });
  const browser = await puppeteer.launch({ executablePath: findChrome(), args: ['--no-sandbox', ...LOOPBACK_ONLY] });
  try {
    const extension = new PuppeteerRunnerExtension(browser, await browser.newPage(), { timeout: 30_000 });
    await (await createRunner(parse(JSON.parse(recorder.text)), extension)).run();
    await expect.poll(() => site.posts).toEqual(POSTS);
  } finally {
    await browser.close();
  }
  expect([...playwright.notes, ...recorder.notes]).toEqual([]);
});

test('an exported Playwright test lets a slow save finish before it leaves the page or ends', async () => {
  const draft = (name) => `<button onclick="setTimeout(save, 100)">Save draft</button><script>
    const save = () => fetch('/token').then(() => fetch('/save', { method: 'POST', body: '${name}' }))
      .then(() => document.body.append('Saved.'));</script>`;
  const site = await rig.site({
    '/': draft('first'),
    '/second': draft('second'),
    '/token': () => sleep(800, 'token'),
  });
  const taskId = await rig.teach(site, `${click('Save draft')}; goto('/second'); ${click('Save draft')}`);

  await runPlaywrightTest((await rig.send('task.export', { taskId, format: 'playwright' })).text);
  expect(site.posts).toEqual(['first', 'second']);
});

test('a Recorder file is imported, asks before it acts, and learns its targets on the first replay', async () => {
  const site = await rig.site(TICKET);
  const steps = [
    { type: 'setViewport', width: 800, height: 600 },
    { type: 'navigate', url: site.at('shop') },
    { type: 'click', selectors: [['aria/Title'], ['label > input']] },
    { type: 'change', selectors: [['aria/Title']], value: 'No toner' },
    { type: 'change', selectors: [["[name='team']"]], value: 'Legal' },
    { type: 'click', selectors: [['aria/Create ticket'], ['button']] },
  ];
  const { taskId, notes } = await rig.send('task.import', { text: JSON.stringify({ title: 'Ticket', steps }) });
  expect(notes).toEqual(['Step 1 (setViewport) has no equivalent, and was left out.']);
  const asking = await rig.halt(await rig.replay(site, taskId));
  expect(asking.pending.text).toBe('Click Create ticket');
  expect((await rig.follow(asking.id)).status).toBe('succeeded');
  expect(site.posts).toEqual(['title=No+toner&team=l']);
  expect((await rig.send('task.get', { taskId })).steps[1].targets[0].fingerprint).toMatchObject({
    role: 'combobox',
    name: 'Team',
  });
});

test('an exported Playwright test answers a dialog, and fails when the site turns the job down', async () => {
  const pages = { '/': TICKET.replace('<form', `<form onsubmit="return confirm('File it?')"`) };
  const site = await rig.site(pages);
  const { text } = await rig.send('task.export', { taskId: await rig.teach(site, FILE_TICKET), format: 'playwright' });
  pages['/tickets'] = { status: 409, body: '<h1>Thank you</h1>' };
  await expect(runPlaywrightTest(text)).rejects.toThrow('POST /tickets answered 409');
  expect(site.posts).toEqual([POSTS[0]]);
});

test('an exported Playwright test finds unlabelled fields, amends their texts, and knows a record’s address', async () => {
  const pages = {
    '/': `<form method="post" action="/issue"><table>
      <tr><th>Title</th><td><input name="title" value="Jam"></td><th>Team</th><td><select name="team"><option>Sales<option>Legal</select></td></tr>
      <tr><th>Cost</th><td><input name="cost"></td><th>Note</th><td><textarea name="note">Due in May</textarea></td></tr></table>
      <button type="button" onclick="note.setRangeText('Paid')">Stamp</button><button>Save</button></form>`,
    '/issue': { status: 303, headers: { location: '/issue116' } },
    '/issue116': '<h1>Issue</h1>',
  };
  const site = await rig.site(pages);
  const taskId = await rig.teach(
    site,
    `insertText(find({ name: 'Title', role: 'textbox' }), ' again'); select(find({ name: 'Team', role: 'combobox' }), 'Legal');
    replaceText(find({ name: 'Note', role: 'textbox' }), 'May', 'June'); selectText(find({ name: 'Note', role: 'textbox' }), 'Due');
    ${click('Stamp')}; ${click('Save')}`,
  );
  const { text } = await rig.send('task.export', { taskId, format: 'playwright' });
  await runPlaywrightTest(text);
  expect(site.posts).toEqual(['title=Jam+again&team=Legal&cost=&note=Paid+in+June']);

  pages['/issue'] = '<h1>Issue</h1>';
  await expect(runPlaywrightTest(text)).rejects.toThrow('toHaveURL');
});

test('a Recorder file’s paths, frames, option values and waits are followed, and stay approved', async () => {
  const site = await rig.site({
    '/': `<label>Title <input></label><p class="busy">Loading</p><iframe src="/form" width="600" height="300"></iframe>
      <script>onmessage = () => setTimeout(() => document.querySelector('.busy').remove(), 300)</script>`,
    '/form': TICKET.replace('<select', '<select onchange="parent.postMessage(1)"'),
  });
  const inFrame = (type, selector, more) => ({ type, frame: [0], selectors: [[selector]], ...more });
  const steps = [
    { type: 'navigate', url: site.at('shop') },
    inFrame('change', 'aria/Title', { value: 'No toner' }),
    inFrame('change', 'xpath///form/label[2]/select', { value: 'l' }),
    { type: 'waitForElement', selectors: ['p.busy'], visible: false },
    inFrame('click', 'form > button'),
  ];
  const { taskId } = await rig.send('task.import', { text: JSON.stringify({ title: 'Ticket', steps }) });
  await rig.send('task.approve', { taskId, approved: true });
  for (const title of ['First', 'Second']) {
    expect((await rig.halt(await rig.replay(site, taskId, { title }))).status).toBe('succeeded');
    expect([site.posts.splice(0), await site.page.locator('.busy').count()]).toEqual([[`title=${title}&team=l`], 0]);
  }
});
