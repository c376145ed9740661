import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { launchExtension } from '../../../eval/harness/extension';
import { orders, ROWS, useTasks } from './desk';

const profile = mkdtempSync(join(tmpdir(), 'surefoot-'));
afterAll(() => rmSync(profile, { recursive: true, force: true }));
const rig = useTasks({ profile });

const recorded = async () => (await rig.send('recording.get')).steps;
const badge = () => rig.extension.home.evaluate(() => chrome.action.getBadgeText({}));

async function saved() {
  const { taskId } = await rig.send('recording.save', { name: 'Job' });
  await rig.send('task.approve', { taskId, approved: true });
  return rig.send('task.get', { taskId });
}

/** Known dialogs are answered a moment after they show, so only the end counts. */
async function replayed(site, { id }, params) {
  const runId = await rig.replay(site, id, params);
  await expect.poll(async () => (await rig.halt(runId)).pending, { timeout: 60_000 }).toBeUndefined();
  return rig.halt(runId);
}

test('what the user does across pages and frames becomes a task, with the password as a secret', async () => {
  const pages = {
    '/': `<form method="post" action="/home"><label>User <input name="user"></label>
      <label>Password <input name="password" type="password"></label><button>Sign in</button></form>`,
    '/home': () =>
      `<h1>Home</h1><p>Welcome back.</p><iframe src="${site.at('forms', '/form')}" width="600" height="300"></iframe>`,
    '/form': `<form method="post" action="/orders"><label>Team <select name="team"><option>Sales<option>Billing</select></label>
      <label><input type="checkbox" name="open"> Open only</label><label>Customer <input name="who"></label><button>Show</button></form>`,
    '/orders': orders(ROWS),
  };
  const site = await rig.site(pages);
  const { page, tabId } = site;
  const frame = page.frameLocator('iframe');
  // People take a moment over a new page, and the recorder has to reach it first.
  const settled = async (locator) => {
    await locator.waitFor();
    await rig.send('recording.get');
    await rig.send('page.observe', { tabId });
  };

  await rig.send('recording.start', { tabId });
  await page.getByLabel('User').click();
  await page.keyboard.type('ann');
  await page.keyboard.press('Tab');
  await page.keyboard.type('correct horse');
  await page.keyboard.press('Enter');
  await settled(frame.getByLabel('Team'));
  await page.getByText('Welcome back.').click();
  await frame.getByLabel('Team').press('B');
  await frame.getByText('Open only').click();
  await frame.getByLabel('Customer').fill('Bob Ray');
  await frame.getByRole('button').click();
  await settled(frame.getByRole('table'));
  await frame.getByRole('button').nth(1).press('Enter');
  await settled(frame.getByText('Thank you'));
  const { taskId } = await rig.send('recording.save', { name: 'Refund' });

  const task = await rig.send('task.get', { taskId });
  expect(task.steps.map((step) => [step.do, ...step.values].join(' '))).toEqual([
    'type {user}',
    'type {{secret:shop-test-password}}',
    'press Enter',
    'select {team}',
    'check {open_only}',
    'type {customer}',
    'click',
    'click',
  ]);
  expect(JSON.stringify([task, await rig.send('task.export', { taskId })])).not.toContain('horse');

  site.posts.length = 0;
  const run = await rig.follow(await rig.replay(site, taskId, { Customer: 'Cy Dunn' }));
  expect(run.message).toBeUndefined();
  expect(site.posts).toEqual(['user=ann&password=correct+horse', 'team=Billing&open=on&who=Cy+Dunn', 'order=1043']);
  await rig.send('secret.delete', { name: 'shop-test-password' });
  await expect(rig.replay(site, taskId)).rejects.toMatchObject({ code: 'secret-missing' });
});

test('a recording follows a new tab, outlives the worker, and ignores the page’s own events', async () => {
  const site = await rig.site({
    '/': '<a href="/next" target="_blank">Open report</a><button id="b" type="button">Decoy</button>',
    '/next': '<h1>Report</h1><label>Note <textarea></textarea></label>',
  });
  await rig.send('recording.start', { tabId: site.tabId });
  await site.page.evaluate(() => {
    for (const type of ['pointerdown', 'pointerup']) b.dispatchEvent(new PointerEvent(type, { bubbles: true }));
  });
  const [opened] = await Promise.all([rig.extension.context.waitForEvent('page'), site.page.getByRole('link').click()]);
  await opened.getByLabel('Note').waitFor();
  await expect.poll(async () => (await rig.send('recording.get')).tabId).not.toBe(site.tabId);
  await rig.extension.stopWorker();
  await rig.send('page.observe', { tabId: (await rig.send('recording.get')).tabId });
  await opened.getByLabel('Note').pressSequentially('a\nb');
  await expect
    .poll(async () => (await rig.send('recording.get')).steps)
    .toEqual(['Click “Open report”', 'Type “a\nb” into “Note”']);

  const { taskId } = await rig.send('recording.save', { name: 'Report' });
  const run = await rig.follow(await rig.replay(site, taskId));
  expect(run).toMatchObject({ status: 'succeeded', url: site.at('shop', '/next') });
  expect(await rig.extension.context.pages().at(-1).getByLabel('Note').inputValue()).toBe('a\nb');
});

const BOOKING = `<h1>Booking</h1><form><p><label>Name <input name="who"></label>
  <p><label>Phone <input name="phone" onkeydown="if (/^\\d$/.test(event.key)) { event.preventDefault(); this.value += event.key; }"></label>
  <p><label>Town <input name="town" autocomplete="off"></label><ul id="towns"></ul>
  <p><label><input type="checkbox" name="news"> Newsletter</label>
  <p><input type="hidden" name="seats" value="0"><button type="button" onclick="this.nextSibling.data = ++this.form.seats.value">More</button>0
  <p><button type="button" id="extras">Extras</button>
  <div id="menu" hidden><button type="button" onclick="this.form.table.value = prompt('Which table?')">Table</button></div>
  <input name="table" aria-label="Table number" readonly></form>
  <label>Note <textarea onkeydown="if (event.key === 'Enter' && !event.shiftKey) { event.preventDefault(); send(this.value); this.value = ''; }"></textarea></label>
  <script>
    const [form] = document.forms, send = (body) => fetch('/save', { method: 'POST', body }).then(() => form.append('Saved.'));
    extras.onmouseenter = () => { menu.hidden = false; };
    onkeydown = (event) => { if (event.ctrlKey && event.key === 's') { event.preventDefault(); send(new URLSearchParams(new FormData(form))); } };
    let at;
    const take = (item) => { form.town.value = item.textContent; towns.innerHTML = ''; };
    form.town.oninput = () => { at = -1; towns.innerHTML = ['Newark', 'Newcastle', 'Newport'].filter((town) => town.startsWith(form.town.value)).map((town) => '<li role=option>' + town).join(''); };
    towns.onclick = ({ target }) => take(target);
    form.town.onkeydown = ({ key }) => {
      if (key === 'ArrowDown') [...towns.children].forEach((item, place) => { item.className = place === (place ? at : ++at) ? 'lit' : ''; });
      if (key === 'Enter') take(towns.children[at]);
    };
  </script>`;

test('slips are left out, and hovers, masks, arrow keys, prompts and shortcuts are replayed with other values', async () => {
  const site = await rig.site(BOOKING);
  const { page, tabId } = site;
  const type = async (label, text) => {
    await page.getByLabel(label).click();
    await page.keyboard.press('Control+A');
    await page.keyboard.type(text);
  };
  await rig.send('recording.start', { tabId });
  await type('Name', 'Anm');
  await type('Phone', '555');
  await page.getByRole('heading').click();
  await type('Name', 'Ann');
  await type('Town', 'New');
  for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await page.getByLabel('Newsletter').click();
  await page.getByText('More').dblclick();
  await page.getByText('Extras').hover();
  page.once('dialog', (dialog) => dialog.accept('Window'));
  await page.getByRole('button', { name: 'Table' }).click();
  await page.keyboard.press('Control+s');
  await page.getByText('Saved.').waitFor();
  await type('Note', 'Late');
  await page.keyboard.press('Enter');
  await page.getByText('Saved.Saved.').waitFor();
  await expect.poll(async () => (await recorded()).at(-1)).toBe('Press “Enter” in “Note”');
  const task = await saved();
  expect(task.parameters.map((each) => `${each.name}=${each.default}`).join(' ')).toBe(
    'name=Ann phone=555 town=Newcastle newsletter=yes which_table=Window note=Late',
  );

  site.posts.length = 0;
  const params = { name: 'Bo', phone: '777', town: 'Newport', newsletter: 'no', which_table: 'Bar', note: 'Early' };
  expect((await replayed(site, task, params)).message).toBeUndefined();
  expect(site.posts).toEqual(['who=Bo&phone=777&town=Newport&seats=2&table=Bar', 'Early']);
  await expect(rig.replay(site, task.id, { newsletter: 'maybe' })).rejects.toThrow('give yes or no');
});

test('pointing collects a value, a table over its pages, and cards that load on request', async () => {
  let [balance, stock] = ['$417.25', ['Tea', 'Mug', 'Pot']];
  const table = ({ url }) => {
    const at = Number(url.searchParams.get('page'));
    const rows = stock
      .slice(at * 2, at * 2 + 2)
      .map((name) => `<tr><td><input type="checkbox"><td>${name}<td>${name.length}<td><i title="fresh">`);
    const pager = [0, 1, 2]
      .filter((each) => each * 2 < stock.length)
      .map((each) => (each === at ? `<b>${each + 1}</b>` : `<a href="?page=${each}">${each + 1}</a>`));
    return `<a href="/cards">Cards</a><p>Your balance is <b>${balance}</b> today.</p>
      <table><tr><th><input type="checkbox"><th>Item<th>Price<th>State<tr><th colspan=4>Shelf ${at + 1}</tr>${rows.join('')}</table><div>${pager.join(' ')}</div>`;
  };
  const card = (name) =>
    `<div class='card'><h3>${name}</h3><span class='town'>${name}ton</span><button>Call</button></div>`;
  const site = await rig.site({
    '/': table,
    '/cards': `<ul><li>Home<li>Help</ul><div id="cards">${card('Al') + card('Bo')}</div>
      <button onclick="cards.innerHTML += \`${card('Cy')}\`; this.remove()">Load more</button>`,
  });
  async function collect(what, text) {
    const count = (await recorded()).length;
    await rig.send('recording.collect', { what });
    await site.page.getByRole('status').waitFor();
    await site.page.getByText(text, { exact: true }).click();
    await expect.poll(async () => (await recorded()).length).toBe(count + 1);
  }
  await rig.send('recording.start', { tabId: site.tabId });
  await collect('value', balance);
  await collect('rows', 'Mug');
  const task = await saved();
  await rig.send('recording.start', { tabId: site.tabId });
  await site.page.goto(site.at('shop', '/cards'));
  await collect('rows', 'Boton');
  const cards = await saved();

  [balance, stock] = ['$88.10', ['Tea', 'Tea', 'Tea', 'Kettle', 'Tray']];
  const tableOf = async (each) => rig.send('table.get', { runId: (await replayed(site, each)).id });
  expect(await tableOf(task)).toMatchObject({
    columns: ['Your balance is', 'Item', 'Price', 'State'],
    rows: stock.map((name) => ['$88.10', name, String(name.length), 'fresh']),
  });
  expect(await tableOf(cards)).toMatchObject({
    columns: ['title', 'town'],
    rows: ['Al', 'Bo', 'Cy'].map((name) => [name, `${name}ton`]),
  });
});

test('a recording shows a badge, keeps a reload, and goes on after a restart of the browser', async () => {
  const site = await rig.site('<button onclick="this.after(\'Shown\')">Show</button><label>Note <input></label>');
  await rig.send('recording.start', { tabId: site.tabId });
  await site.page.getByRole('button').click();
  await site.page.reload();
  await expect.poll(recorded).toEqual(['Click “Show”', 'Reload the page']);
  await rig.extension.close();
  rig.extension = await launchExtension({ profile });
  await expect.poll(badge).toBe('REC');
  expect(await rig.send('recording.get')).toMatchObject({ interrupted: true });

  const { page, tabId } = await rig.extension.open(site.at('shop'));
  await rig.send('recording.resume', { tabId });
  await page.getByLabel('Note').pressSequentially('Hi');
  await expect.poll(recorded).toEqual(['Click “Show”', 'Reload the page', 'Type “Hi” into “Note”']);
  await rig.send('recording.discard');
  await expect.poll(badge).toBe('');
});

const GROUPS = ['Finance', 'Research', 'Resources', 'Support'];
const filtered = (label) => `<h1>Groups</h1><form method="post" action="/save"><ul><li>Members<li><b>Groups:</b>
  <label>${label} <input name="typed" oninput="form.group.innerHTML = groups.filter((each) => each.includes(this.value)).map((each) => '<option>' + each).join('')"></label>
  <select name="group" size="5" aria-label="Group">${GROUPS.map((each) => `<option>${each}`).join('')}</select>
  <button>Join</button></ul></form><script>const groups = ${JSON.stringify(GROUPS)}</script>`;

test.each([
  ['Code', 'Research', { group: 'Support' }, 'typed=Support&group=Support'],
  ['Filter', 'Res', { group: 'Support' }, 'typed=Support&group=Support'],
  ['Code', 'Res', { code: 'Sup', group: 'Support' }, 'typed=Sup&group=Support'],
])('a list box that “%s” narrows to “%s” is replayed with %j', async (label, typed, params, post) => {
  const site = await rig.site(filtered(label));
  const { page, tabId } = site;
  await rig.send('recording.start', { tabId });
  await page.getByLabel(label).click();
  await page.keyboard.type(typed);
  await page.getByRole('option', { name: 'Research' }).click();
  await page.getByRole('button').click();
  await page.getByText('Thank you').waitFor();
  const task = await saved();
  expect(task.parameters.map(({ name }) => name)).toEqual(Object.keys(params));
  site.posts.length = 0;
  expect((await replayed(site, task, params)).message).toBeUndefined();
  expect(site.posts).toEqual([post]);
});

test.each(['typed', 'picked in the editor'])('controls named after a record follow it when it is %s', async (how) => {
  const notes = ['Lemons', 'Mint tea', 'Mint'];
  const editor = (note) => `<form method="post" action="/save"><input name="${note}" aria-label="Title of '${note}'">
    <button>Save ${note}</button></form>`;
  const links = `<ul>${notes.map((note) => `<li><a href="/edit?${note}">${note}</a>`).join('')}</ul>`;
  const site = await rig.site({
    '/': `<form action="/found"><label>Search <input name="q"></label></form><a href="/found">All notes</a>`,
    '/found': links,
    // The recorded record's controls are still there, beside those of the one that is meant.
    '/edit': notes.map(editor).join(''),
  });
  const { page, tabId } = site;
  const settled = (locator) => locator.waitFor().then(() => rig.send('page.observe', { tabId }));
  await rig.send('recording.start', { tabId });
  if (how === 'typed') await page.getByLabel('Search').pressSequentially('Lemons\n');
  else await page.getByRole('link').click();
  await settled(page.getByText('Lemons'));
  await page.getByText('Lemons').click();
  await settled(page.getByText('Save Lemons'));
  await page.getByLabel("Title of 'Lemons'").pressSequentially('Citrus');
  await page.getByText('Save Lemons').click();
  await page.getByText('Thank you').waitFor();
  const task = await saved();
  if (how !== 'typed') {
    await rig.send('task.pickBy', { taskId: task.id, stepId: task.steps[1].id, parameter: 'search', text: 'Lemons' });
    await rig.send('task.approve', { taskId: task.id, approved: true });
  }
  site.posts.length = 0;
  const params = { search: 'Mint', [task.parameters.at(-1).name]: 'Herbs' };
  expect((await replayed(site, task, params)).message).toBeUndefined();
  expect(site.posts).toEqual(['Mint=Herbs']);
});

test('an arrow-key choice marked around a link is that link, and a card is known by its heading when its text changes', async () => {
  let text = 'To come.';
  const site = await rig.site({
    '/': `<ul><li>Notes <input aria-label="Find"><div><span><a href="/note">Salt</a></span><span><a href="/">Rice</a></span></div></ul>
      <script>document.querySelector('input').onkeydown = ({ key }) => {
        if (key === 'ArrowDown') document.querySelector('span').className = 'lit';
        if (key === 'Enter') location = '/note';
      }</script>`,
    '/note': () =>
      `<article><form method="post" action="/order"><button>Order</button></form><h2>Salt</h2><p>${text}</article>`,
  });
  await rig.send('recording.start', { tabId: site.tabId });
  await site.page.getByLabel('Find').click();
  for (const key of ['ArrowDown', 'Enter']) await site.page.keyboard.press(key);
  await site.page.getByRole('button').click();
  await site.page.getByText('Thank you').waitFor();
  const task = await saved();
  text = 'Coarse, from the coast.';
  expect((await replayed(site, task)).message).toBeUndefined();
  expect(site.posts).toHaveLength(2);
});
