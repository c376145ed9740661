import { expect, test } from 'vitest';
import { useTasks } from './desk';

const rig = useTasks();

const NAMES = ['Basil', 'Chive', 'Dill', 'Mint', 'Sage', 'Thyme'];
const link = (name) => `<a class="herb" href="/herb?${name}">${name}</a>`;
const herb = ({ url: { search } }) => `<h1>${search.slice(1)}</h1><a href="/history${search}">History</a>
  <form method="post" action="/delete"><button name="herb" value="${search.slice(1)}">Delete</button></form>`;
const table = (row) => `<form method="post" action="/delete"><table><tr><th>Pick<th>Name</tr>
  ${row}</table><button>Delete</button></form>`;

/** Records `act`, lets a parameter pick Dill wherever nothing does yet, and replays it for `other`. */
async function postsFor(pages, act, other, status = 'succeeded') {
  const site = await rig.site({ '/herb': herb, '/history': '<a href="/more">More</a>', '/more': 'None', ...pages });
  await rig.send('recording.start', { tabId: site.tabId });
  await act(site.page);
  await site.page.getByRole('button', { name: 'Delete' }).click();
  await site.page.getByText('Thank you').waitFor();
  const { taskId } = await rig.send('recording.save', { name: 'Job' });
  const { steps, parameters } = await rig.send('task.get', { taskId });
  const parameter = parameters[0]?.name ?? 'herb';
  if (parameters.length === 0) await rig.send('task.pickBy', { taskId, stepId: steps[0].id, parameter, text: 'Dill' });
  site.posts.length = 0;
  const run = await rig.follow(await rig.replay(site, taskId, { [parameter]: other }));
  expect(run.status, run.message).toBe(status);
  return site.posts;
}

const follow = async (page, ...names) => {
  for (const name of names) await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name }).click()]);
};

test('going back returns to the record that the replay opened, not to the recorded one', async () => {
  const act = async (page) => {
    await follow(page, 'Dill', 'History', 'More');
    await Promise.all([page.waitForURL(/herb/), page.evaluate(() => history.go(-2))]);
  };
  expect(await postsFor({ '/': NAMES.map(link).join('<br>') }, act, 'Sage')).toEqual(['herb=Sage']);
});

test('a record is picked at another place in a group of links', async () => {
  const list = `<ul><li>Monday ${NAMES.map(link).join(' ')}<li>Tuesday ${link('Rue')}</ul>`;
  expect(await postsFor({ '/': list }, (page) => follow(page, 'Dill'), 'Sage')).toEqual(['herb=Sage']);
});

test('a tick that was taken back is left out, and a box without a label is found in the first row', async () => {
  const rows = NAMES.map((name) => `<tr><td><input type="checkbox" name="herb" value="${name}"><td>${link(name)}`);
  const act = async (page) => {
    for (const at of [4, 4, 2]) await page.getByRole('checkbox').nth(at).click();
  };
  expect(await postsFor({ '/': table(rows.join('')) }, act, 'Basil')).toEqual(['herb=Basil']);
});

test('the box of a search’s only result follows the search', async () => {
  const found = ({ url }) => {
    const name = url.searchParams.get('q');
    const box = `<input type="checkbox" name="herb" value="${name}" aria-label="Select ${name} from bed ${name.length}">`;
    return table(`<tr><td>${box}<td>${link(name)}`);
  };
  const act = async (page) => {
    await page.getByLabel('Search').pressSequentially('Dill');
    await page.keyboard.press('Enter');
    await page.getByRole('checkbox').click();
  };
  const pages = { '/': '<form action="/found"><input name="q" aria-label="Search"></form>', '/found': found };
  expect(await postsFor(pages, act, 'Thyme')).toEqual(['herb=Thyme']);
});

test('a box that is named after its row’s number is found in another row', async () => {
  const box = (name, at) => `<input type="checkbox" name="herb" value="${name}" aria-label="Select herb #${at}">`;
  const rows = NAMES.map((name, at) => `<tr><td>${box(name, at)}<td>#${at}<td>${name}`);
  const act = (page) => page.getByRole('checkbox').nth(2).click();
  expect(await postsFor({ '/': table(rows.join('')) }, act, 'Sage')).toEqual(['herb=Sage']);
});

const ICON = (name) => `<a title="Edit record" href="/herb?${name}"><img width="16" height="16"></a>`;
const BOX = (name) => `<input type="checkbox" name="herb" value="${name}" title="Select record">`;

test.each([
  ['icon', 'Mint', ['herb=Mint']],
  ['icon', 'Balm', []],
  ['box', 'Mint', ['herb=Mint']],
  ['box', 'Balm', []],
])('the %s of a search’s only result is taken for exactly “%s”, or not at all', async (kind, search, posts) => {
  const found = ({ url }) => {
    const names = ['Dill', 'Spearmint', 'Mint', 'Embalmer'].filter((name) =>
      name.toLowerCase().includes(url.searchParams.get('q').toLowerCase()),
    );
    return table(names.map((name) => `<tr><td>${(kind === 'icon' ? ICON : BOX)(name)}<td>${name}`).join(''));
  };
  const act = async (page) => {
    await page.getByLabel('Search').pressSequentially('Dill');
    await page.keyboard.press('Enter');
    await (kind === 'icon' ? follow(page, 'Edit record') : page.getByRole('checkbox').click());
  };
  const pages = { '/': '<form action="/found"><input name="q" aria-label="Search"></form>', '/found': found };
  expect(await postsFor(pages, act, search, posts.length > 0 ? 'succeeded' : 'paused')).toEqual(posts);
});

test('a cell that opens for editing is found in another row, whatever it holds', async () => {
  const rows = NAMES.map(
    (name, at) => `<tr><td><a id="bed" href="/herb?${name}">${at === 2 ? 'North' : 'South'}</a><td>${name}`,
  );
  const pages = { '/': `<table><tr><th>Bed<th>Name${rows.join('')}</table>` };
  expect(await postsFor(pages, (page) => follow(page, 'North'), 'Sage')).toEqual(['herb=Sage']);
});

test('a later link to the record, as in a message, follows the parameter too', async () => {
  const pages = { '/': link('Dill').replace('/herb', '/seen') + link('Sage').replace('/herb', '/seen') };
  pages['/seen'] = ({ url }) => `<ul><li>The herb ${link(url.search.slice(1))} was noted.</ul>`;
  expect(await postsFor(pages, (page) => follow(page, 'Dill', 'Dill'), 'Sage')).toEqual(['herb=Sage']);
});

test('a card’s button is told from the like one in a list of the open cards', async () => {
  const remove = (name, from) =>
    `<form method="post" action="/delete"><button name="${from}" value="${name}">Delete</button></form>`;
  const card = (
    name,
  ) => `<ul><li>${remove(name, 'list')}${link(name)}<li>${remove('Start', 'list')}${link('Start')}</ul>
    <article><h2>${name}</h2>${remove(name, 'card')}</article><article><h2>Start</h2>${remove('Start', 'card')}</article>`;
  const site = await rig.site({ '/': NAMES.map(link).join(' '), '/herb': ({ url }) => card(url.search.slice(1)) });
  await rig.send('recording.start', { tabId: site.tabId });
  await follow(site.page, 'Dill');
  await site.page.locator('article button').first().click();
  await site.page.getByText('Thank you').waitFor();
  const { taskId } = await rig.send('recording.save', { name: 'Job' });
  const { steps } = await rig.send('task.get', { taskId });
  await rig.send('task.pickBy', { taskId, stepId: steps[0].id, parameter: 'herb', text: 'Dill' });
  site.posts.length = 0;
  await rig.follow(await rig.replay(site, taskId, { herb: 'Sage' }));
  expect(site.posts).toEqual(['card=Sage']);
});
