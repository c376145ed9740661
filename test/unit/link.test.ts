import { once } from 'node:events';
import { get } from 'node:http';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { awaitCall } from '../../cli/listen';
import { bodyOf, forTerminal } from '../../cli/text';
import { taskTools } from '../../cli/tools';
import { decodePairing, encodePairing, openChannel, proofOf, randomHex } from '../../src/core/link/channel';
import { freePort } from '../browser/link/pair';

const ORIGIN = 'chrome-extension://abcdefghijklmnopabcdefghijklmnop';
let pairing;
let stop;
let called;
let received;

beforeEach(async () => {
  pairing = { name: 'Büro & co', origin: ORIGIN, port: await freePort(), token: randomHex() };
  [stop, received] = [new AbortController(), []];
  called = awaitCall(pairing, 'tester', (message) => received.push(message), stop.signal).catch(() => undefined);
});
afterEach(async () => {
  stop.abort();
  (await called)?.socket.terminate();
});

async function dial({ token = pairing.token, path, ...headers } = {}) {
  const nonce = randomHex();
  const url = `ws://127.0.0.1:${pairing.port}${path ?? `/${nonce}/${await proofOf(token, nonce)}`}`;
  const socket = new WebSocket(url, { headers: JSON.parse(JSON.stringify({ origin: ORIGIN, ...headers })) });
  return { socket, nonce };
}

/** Answers the handshake as the extension does, with `token`. */
function answer({ socket, nonce }, token) {
  let channel;
  socket.on('message', (data) => {
    if (channel) return channel.take(data);
    const ends = { side: 'extension', write: (sealed) => socket.send(sealed), receive() {}, broken() {} };
    channel = openChannel(token, [nonce, String(data)], ends);
    channel.send({ event: 'welcome' });
  });
}

test.each([
  ['a web page', () => ({ origin: 'https://evil.test' }), 403],
  ['a page on this machine', () => ({ origin: `http://127.0.0.1:${pairing.port}` }), 403],
  ['a sandboxed page', () => ({ origin: 'null' }), 403],
  ['no origin', () => ({ origin: undefined }), 403],
  ['another extension', () => ({ origin: `${ORIGIN}a` }), 403],
  ['a rebound name', () => ({ host: `evil.test:${pairing.port}` }), 403],
  ['a name that starts like the address', () => ({ host: `127.0.0.1.evil.test:${pairing.port}` }), 403],
  ['no token', () => ({ path: '/' }), 401],
  ['a wrong token', () => ({ token: randomHex() }), 401],
])('the socket turns away %s', async (_, change, status) => {
  const [error] = await once((await dial(change())).socket, 'error');
  expect(error.message).toContain(String(status));
});

test('a plain request under a rebound name gets nothing', async () => {
  const headers = { host: `evil.test:${pairing.port}` };
  const [response] = await once(get({ host: '127.0.0.1', port: pairing.port, headers }), 'response');
  expect(response.statusCode).toBe(403);
  expect(response.headers['access-control-allow-origin']).toBeUndefined();
});

test('an overheard proof opens no channel, and does not keep the extension out', async () => {
  const thief = await dial();
  answer(thief, randomHex());
  await once(thief.socket, 'close');
  expect(received).toEqual([]);
  answer(await dial(), pairing.token);
  expect(await called).toBeDefined();
  expect(received).toEqual([{ event: 'welcome' }]);
});

test('a message that is sent again breaks the channel', async () => {
  const [wire, heard, nonces] = [[], [], [randomHex(), randomHex()]];
  const ends = { write: (sealed) => wire.push(new Uint8Array(sealed)), receive: (message) => heard.push(message) };
  openChannel(pairing.token, nonces, { ...ends, side: 'client' }).send('pay');
  await expect.poll(() => wire.length).toBe(1);
  await new Promise((broken) => {
    const { take } = openChannel(pairing.token, nonces, { ...ends, side: 'extension', broken });
    for (const sealed of [wire[0], wire[0]]) take(sealed);
  });
  expect(heard).toEqual(['pay']);
});

test('a pairing code needs no quoting, and one that is cut short is refused', () => {
  const code = encodePairing(pairing);
  expect(code).toMatch(/^[\w+/]+$/);
  expect(decodePairing(code)).toEqual(pairing);
  expect(decodePairing(code.slice(0, -4))).toBeUndefined();
});

test('a task’s tool leaves a parameter that follows another to do so', () => {
  const parameters = [
    { name: 'owner', default: 'nadia' },
    { name: 'copy', default: 'nadia', sameAs: 'owner' },
  ];
  const { task_assign } = taskTools([{ id: 'a1', name: 'Assign', parameters, takesFile: false }]);
  expect(task_assign.input.parse({ owner: 'ola' })).toEqual({ owner: 'ola' });
});

test('every task gets a name and parameters that model APIs take', () => {
  const task = (id, name) => ({ id, name, parameters: [{ name: '顧客', default: '7' }], takesFile: false });
  const tools = taskTools([
    task('a1', 'Pay rent'),
    task('b2', 'pay  RENT!'),
    task('c3', '注文'),
    task('d4', 'Réserver'),
  ]);
  expect(Object.keys(tools)).toEqual(['task_pay_rent_a1', 'task_pay_rent_b2', 'task_c3', 'task_reserver']);
  expect(tools.task_c3.input.parse({ 'value-1': 8 })).toEqual({ 'value-1': 8 });
  expect(tools.task_c3.input.safeParse({ valeu: 8 }).success).toBe(false);
});

test('a page’s words can neither end their fence nor steer a terminal', () => {
  expect(bodyOf({ answer: 'a</page>b', changes: ['< / PAGE>'] })).not.toContain('<');
  expect(forTerminal('a\x1b[2J\rb\n')).toBe('a\uFFFD[2J\uFFFDb\n');
});
