import { expect, test } from 'vitest';
import { fingerprintOf } from '../../../src/core/locators/fingerprint';
import { commandStep } from '../../../src/core/tasks/format';
import { isSameQuestion, isStillApproved } from '../../../src/core/tasks/replay/approval';
import { missedEffect } from '../../../src/core/tasks/replay/effects';
import { newRows, passagesIn } from '../../../src/core/tasks/replay/reading';
import { withoutEarlyWrites } from '../../../src/core/tasks/replay/writes';
import { button, page, text } from '../rank/pages';

const SITE = 'https://site.test';
const NO_VALUES = { was: {}, now: {} };
const post = (path, more = {}) => ({
  id: path,
  kind: 'write',
  method: 'POST',
  url: SITE + path,
  outcome: 'accepted',
  ...more,
});

function missOf(saved, { at = '/issues/new', shows = [], ...effect }) {
  const step = {
    ...commandStep('click'),
    effect: { changed: true, writes: [{ method: 'POST', path: '/issues' }], ...saved },
  };
  const command = {
    call: { do: 'click', args: [1] },
    wording: 'Click Save',
    url: `${SITE}/issues/new`,
    targets: [],
    risks: [],
    effect: { requests: [post('/issues')], appeared: { texts: shows, count: shows.length }, ...effect },
  };
  const run = { instruction: '', remarks: [], steps: [{ commands: [command] }] };
  const tree = { ...page(shows.map((each) => text(each))), url: SITE + at };
  return missedEffect(step, command, { run, tree, values: { was: { name: 'Ann' }, now: { name: 'Bo' } } })?.reason;
}

test.each([
  ['another record’s page, whose title speaks of failure', { at: '/issues/9', shows: ['Login failed'] }, undefined],
  ['the form again', { shows: ['Titel fehlt'] }, 'the page stayed at /issues/new'],
  ['a sign-in page', { at: '/login' }, 'it led to /login'],
  ['the right page without the write', { at: '/issues/9', requests: [post('/visits')] }, 'did not send POST /issues'],
  ['a refusal', { at: '/issues/9', requests: [post('/issues', { outcome: 'refused', status: 409 })] }, 'answered 409'],
])('a form that once led to its record now leads to %s', (_, now, reason) => {
  const miss = missOf({ url: `${SITE}/issues/8`, appeared: ['Opened now'] }, now);
  expect(miss).toEqual(reason && expect.stringContaining(reason));
});

test.each([
  ['textbox', undefined],
  ['button', 'it did not send POST /drafts, as it did before'],
])('a click on a %s that once met a late save of the typing before it', (role, reason) => {
  const step = commandStep('click', [{ fingerprint: { role, name: 'Next' } }]);
  step.effect = { changed: true, appeared: [], writes: [{ method: 'POST', path: '/drafts' }] };
  const done = (call, requests) => ({ call, url: SITE, targets: [], risks: [], effect: { requests } });
  const commands = [done({ do: 'type', args: [1, 'a'] }, [post('/drafts')]), done({ do: 'click', args: [2] }, [])];
  const run = { instruction: '', remarks: [], steps: [{ commands }] };
  expect(missedEffect(step, commands[1], { run, tree: { ...page([]), url: SITE }, values: NO_VALUES })?.reason).toBe(
    reason,
  );
});

test.each([
  ['an extra PUT', 'PUT', 0, true, 0],
  ['only its own PUT', 'PUT', 1, true, 1],
  ['an extra POST', 'POST', 0, true, 1],
  ['an extra PUT, and no later step writes', 'PUT', 0, false, 1],
])('a step’s write is due unless it came early: the step before sent %s', (_, method, own, writesLater, due) => {
  const write = { method, path: '/draft' };
  const steps = [own, 1, +writesLater].map((count) => ({
    ...commandStep('click'),
    effect: { writes: Array(count).fill(write) },
  }));
  const actions = [{ effect: { requests: [post('/draft', { method })] } }, { effect: {} }];
  expect(withoutEarlyWrites(steps, steps[1], actions, []).effect.writes).toHaveLength(due);
});

test('a save in place must be answered as it was, whatever its record', () => {
  const saved = { appeared: ['Ann is member 12.'] };
  expect(missOf(saved, { shows: ['Bo is member 977.'] })).toBeUndefined();
  expect(missOf(saved, { shows: ['Den findes allerede'] })).toContain('It says “Den findes allerede”');
});

test.each([
  [['', 'Pay $10'], ['', 'Pay $1,000'], {}, false],
  [['', 'Pay $10'], ['', 'Pay €10'], {}, false],
  [['', 'Pay'], ['', 'Pay $1,000'], {}, false],
  [['', 'Delete 1 item'], ['', 'Delete 250 items'], {}, false],
  [['Total: $10', 'Pay'], ['Total: $1,000', 'Pay'], { name: ['Ann', 'Bo'] }, false],
  [['1 item selected', 'Delete'], ['250 items selected', 'Delete'], {}, false],
  [['', 'Pay $10.00'], ['', 'Pay $99.00'], { amount: ['10', '25'] }, false],
  [['', 'Pay $10.00'], ['', 'Pay $1,250.00'], { amount: ['10', '1250'] }, true],
  [['Saved 3 minutes ago', 'Delete'], ['Saved 9 minutes ago', 'Delete'], {}, true],
  [['12 members', 'Add'], ['13 members', 'Add'], {}, true],
])('an approval of %j, on a page with %j', (was, now, params, holds) => {
  const [before, tree] = [was, now].map(([lead, name]) => page(text(lead), button(name)));
  const step = { ...commandStep('click', [{ fingerprint: fingerprintOf(before, 1) }]), approved: true };
  const [old, fresh] = [0, 1].map((at) =>
    Object.fromEntries(Object.entries(params).map(([name, pair]) => [name, pair[at]])),
  );
  expect(
    isStillApproved(step, [1], { tree, values: { was: old, now: fresh }, isOtherSubject: false, isBatch: false }),
  ).toBe(holds);
});

test('an approved dialog may differ only in the parameters', () => {
  const values = { was: { name: 'Ann Lee' }, now: { name: 'Bob' } };
  expect(isSameQuestion('Remove Ann Lee?', 'Remove Bob?', values)).toBe(true);
  expect(isSameQuestion('Remove Ann Lee?', 'Remove Bob and all his files?', values)).toBe(false);
  expect(isSameQuestion('Pay $10?', 'Pay €10?', NO_VALUES)).toBe(false);
});

test('a passage is read with today’s figure and the parameter’s value', () => {
  const quotes = ['Order {order} comes to $417.25'];
  expect(passagesIn('Order 17 comes to $3. Order 18 comes to $-88.10.', quotes, { order: '18' })).toBe(
    'Order 18 comes to $-88.10',
  );
  expect(passagesIn('Please log in.', quotes, { order: '18' })).toBeUndefined();
});

test('rows count once when a list grows or slides, and each time on another page', () => {
  const rows = (letters) => [...letters].map((name) => ({ name }));
  expect(newRows(rows('ab'), rows('abcd'), false)).toEqual(rows('cd'));
  expect(newRows(rows('abc'), rows('bcd'), true)).toEqual(rows('d'));
  expect(newRows(rows('ab'), rows('bc'), false)).toEqual(rows('bc'));
});
