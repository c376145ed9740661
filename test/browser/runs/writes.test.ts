import { expect, test } from 'vitest';
import { WebSocketServer } from 'ws';
import { json } from '../../../eval/harness/http';
import { click, useRig } from './rig';

const rig = useRig();
const risky = (site, program) => rig.start(site, { program, approval: 'risky-steps' }).then(rig.halt);
const settled = async (run, approve) => {
  await rig.decide(run, approve);
  return rig.halt(run.id);
};

/** A site that keeps every write to /api. */
async function siteWith(html, more = {}) {
  const writes = [];
  const api = ({ method, body, headers }) => {
    if (method === 'GET') return json({});
    if (method !== 'OPTIONS') writes.push({ body, origin: headers.origin });
    return { body: 'ok', headers: { 'access-control-allow-origin': '*', 'access-control-allow-headers': '*' } };
  };
  return { writes, ...(await rig.site({ '/': html, '/api': api, ...more })) };
}
const POST = `fetch('/api', { method: 'POST', body: 'crop=kale' })`;
const button = (script) => `<button onclick="${script}">Search</button><p id=out></p>`;

test.each([
  [
    'a fetch',
    button(`${POST}.then((answer) => { out.textContent = answer.redirected ? 'Moved' : 'Stored' })`),
    'Stored',
  ],
  [
    'a form that a script sends',
    `<form method=post action=/api><input name=crop value=kale></form>${button('document.forms[0].submit()')}`,
  ],
  ['a beacon', button(`navigator.sendBeacon('/api', 'crop=kale')`)],
  ['a late timer', button(`out.role = 'status'; out.textContent = 'Undo?'; setTimeout(() => ${POST}, 1800)`)],
  ['a worker', `${button('worker.postMessage(1)')}<script>const worker = new Worker('/worker')</script>`],
  [
    'another site’s API',
    button(
      `fetch('//api.test:' + location.port + '/api', { method: 'POST', headers: { 'content-type': 'application/json' }, body: 'crop=kale' })`,
    ),
  ],
])('a write through %s is held, shown and sent once', async (_, html, shows?) => {
  const worker = { body: `onmessage = () => ${POST}`, headers: { 'content-type': 'text/javascript' } };
  const site = await siteWith(html, { '/worker': worker });
  const run = await risky(site, click('Search'));
  expect(run.pending?.text ?? run.message).toMatch(/^Click Search sends POST \/api to .*crop.*kale/);
  expect(site.writes).toEqual([]);
  expect((await settled(run, true)).status).toBe('succeeded');
  await expect.poll(() => site.writes).toEqual([{ body: 'crop=kale', origin: new URL(site.at('shop')).origin }]);
  if (shows) expect(await site.page.innerText('#out')).toBe(shows);
});

test('a write from another site’s frame is held too', async () => {
  const site = await siteWith(
    `<iframe></iframe><script>document.querySelector('iframe').src = '//desk.test:' + location.port + '/frame'</script>`,
    { '/frame': button(POST) },
  );
  await site.page.frameLocator('iframe').getByText('Search').waitFor();
  const run = await settled(await risky(site, click('Search')), true);
  expect([run.pending.kind, site.writes]).toEqual(['write', []]);
  expect((await settled(run, true)).status).toBe('succeeded');
  expect(site.writes).toHaveLength(1);
});

test('reads and noise go unasked, and are on record as such', async () => {
  const script = `fetch('/api', { method: 'POST', body: JSON.stringify({ query: '{ crops { name } }' }) });
    navigator.sendBeacon('/collect', 'click'); fetch('//stats.test:' + location.port + '/collect', { method: 'POST' }); fetch('/rows')`;
  // A first beat that falls within the input itself cannot be told from its work, and is rightly held.
  const heartbeat = `let inputs = 0;
    for (const type of ['pointerover', 'pointerdown', 'pointerup', 'click'])
      addEventListener(type, () => { inputs++; setTimeout(() => inputs--, 20) });
    setInterval(() => inputs || fetch('/alive', { method: 'POST' }), 100)`;
  const site = await siteWith(`${button(script)}<script>${heartbeat}</script>`);
  const run = await risky(site, click('Search'));
  expect([run.pending?.text, run.status, run.receipt]).toEqual([undefined, 'succeeded', []]);
  const { requests } = run.steps[0].commands.at(-1).effect;
  expect(requests).toContainEqual(expect.objectContaining({ url: site.at('shop', '/api'), kind: 'read' }));
  expect(requests.filter(({ kind }) => kind === 'write')).toEqual([]);
});

test('a rejected write is not sent, and the page no longer shows or stores it', async () => {
  const script = `out.textContent = localStorage.said = 'Added'; ${POST}`;
  const site = await siteWith(`${button(script)}<script>out.textContent = localStorage.said ?? 'Nothing'</script>`);
  const run = await settled(await risky(site, click('Search')), false);
  expect(run).toMatchObject({ status: 'stopped', message: expect.stringMatching(/^Stopped by you/), receipt: [] });
  await expect.poll(() => site.page.innerText('#out')).toBe('Nothing');
  expect(site.writes).toEqual([]);
});

test('a held write outlives the worker, and is lost, not sent, with the debugger', async () => {
  const site = await siteWith(button(POST));
  const first = await risky(site, click('Search'));
  await rig.extension.stopWorker();
  expect((await settled(first, true)).status).toBe('succeeded');
  expect(site.writes).toHaveLength(1);

  const second = await risky(site, click('Search'));
  await rig.extension.home.evaluate((tabId) => chrome.debugger.detach({ tabId }), site.tabId);
  expect((await settled(second, true)).message).toMatch(/^Not done: POST \/api was not sent/);
  expect(site.writes).toHaveLength(1);
});

test('like writes in a loop are one approval that names each row, and an unlike one asks again', async () => {
  const crops = ['Kale', 'Leeks', 'Peas'];
  const row = (crop) =>
    `<tr><td>${crop}<td><input type=checkbox aria-label=Shared onchange="fetch('/api', { method: 'POST', body: '${crop}' })">`;
  const site = await siteWith(`<table><tr><th>Crop<th>State${crops.map(row).join('')}</table>${button(POST)}`);
  const loop = `for (const text of ${JSON.stringify(crops)}) check(find({ role: 'checkbox', within: find({ role: 'row', text }) }))`;
  const run = await risky(site, `${loop}; ${click('Search')}`);
  expect([run.pending.context, ...run.pending.calls.map(({ context }) => context)]).toEqual(crops);
  expect((await settled(run, true)).pending.action).toBe('Click Search');
  expect(site.writes.map(({ body }) => body)).toEqual(crops);
});

test('where a page sends its whole state, the approval shows what differs', async () => {
  const state = { crops: Array.from({ length: 9 }, (_, id) => ({ id, name: `Crop ${id}`, shared: false })) };
  const script = `state.crops[4].shared = true; fetch('/state', { method: 'PUT', body: JSON.stringify(state) })`;
  const site = await siteWith(`${button(script)}<script>const state = ${JSON.stringify(state)}</script>`, {
    '/state': () => json(state),
  });
  const run = await risky(site, click('Search'));
  expect(run.pending.text).toMatch(/with crops › Crop 4 › shared: false → true$/);
  expect((await settled(run, true)).receipt[0].values).toEqual(['crops › Crop 4 › shared: false → true']);
});

test('a socket’s frame is held like a request', async () => {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const frames = [];
  server.on('connection', (socket) => socket.on('message', (data) => socket.send(String(frames.push(String(data))))));
  await new Promise((listening) => server.on('listening', listening));
  const site = await siteWith(
    `${button(`socket.send('archive kale')`)}<script>const socket = new WebSocket('ws://shop.test:${server.address().port}')</script>`,
  );
  await site.page.waitForFunction('socket.readyState === 1');
  const run = await risky(site, click('Search'));
  expect([run.pending.text, frames]).toEqual([expect.stringContaining('archive kale'), []]);
  expect((await settled(run, true)).status).toBe('succeeded');
  expect(frames).toEqual(['archive kale']);
  server.close();
});

test.each([
  ['Tidy', `fetch('/api', { method: 'DELETE' })`],
  ['Delete', POST],
])('an allowed site takes a save unasked, and still asks before the deletion behind %s', async (label, script) => {
  await rig.send('settings.update', { allowedSites: ['shop.test'] });
  const site = await siteWith(`${button(POST)}<button onclick="${script}">${label}</button>`);
  const run = await risky(site, `${click('Search')}; ${click(label)}`);
  expect([run.pending.action, site.writes.length]).toEqual([`Click ${label}`, 1]);
});
