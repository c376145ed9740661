import { describe, expect, test } from 'vitest';
import { parseChord } from '../../src/core/page/acting/keys';
import type { Activity } from '../../src/core/page/acting/methods';
import { optionNamed } from '../../src/core/page/acting/options';
import { isUnfinished, isWorking } from '../../src/core/page/acting/quiet';
import { forNumberInput, readBack } from '../../src/core/page/acting/read-back';
import { spreadOver } from '../../src/core/page/acting/segments';

test.for([
  ['Leeds', 'Leeds', 'same'],
  ['a\nb', 'a\n\nb\n', 'same'],
  ['', '(___) ___-____', 'same'],
  ['7500', '$7,500.00', 'reformatted'],
  ['7500', '7.500,00 €', 'reformatted'],
  ['7700900123', '+44 (770) 090-0123', 'reformatted'],
  ['sw1a1aa', 'SW1A 1AA', 'reformatted'],
  ['abcdef', 'abc', 'truncated'],
  ['7500', '75.00', 'refused'],
  ['-1.5', '15', 'refused'],
  ['5', '15', 'refused'],
  ['0,125', '0125', 'refused'],
  ['0,125', '0.125', 'reformatted'],
  ['(80)', '80', 'refused'],
  ['(80)', '-80.00', 'reformatted'],
  ['-1', '1', 'refused'],
  ['-1', '+1', 'refused'],
  ['-5 kg', '5 kg', 'refused'],
  ['1,5 kg', '15 kg', 'refused'],
  ['123456789,50', '12345678950', 'refused'],
  ['1,250', '1250', 'refused'],
  ['1.250', '1250', 'refused'],
  ['1,250', '$1,250.00', 'reformatted'],
  ['12345', '12345-', 'reformatted'],
  ['12', '12 kg', 'reformatted'],
  ['new', 'oldnew', 'refused'],
  ['new', 'newold', 'refused'],
  ['Leeds', '', 'refused'],
  ['', 'old', 'refused'],
])('%j shown as %j is %s', ([typed, shown, outcome]) => {
  expect(readBack(typed, shown)).toBe(outcome);
});

test('a number input gets the number that was meant, or nothing', () => {
  const written = ['0,125', '(80)', '−1', '80-', '1.250', '$1,200.50', '1.200,50 €', '12,34,567', '1’200', '007', ''];
  expect(written.map(forNumberInput)).toEqual([
    '0.125',
    '-80',
    '-1',
    '-80',
    '1.250',
    '1200.50',
    '1200.50',
    '1234567',
    '1200',
    '007',
    '',
  ]);
  expect(() => forNumberInput('1,250')).toThrow('can mean 1250 or 1.250');
  for (const text of ['12%', '1-2', '1,2,3', '5k', '--1']) expect(() => forNumberInput(text)).toThrow('is not one');
});

test('an option is named by its text, value or head, and never by a part of another', () => {
  const options = [{ label: '🇨🇦 Canada (+1)' }, { label: '10 beds' }, { label: 'Île-de-France', aliases: ['IDF'] }];
  const chosen = ['canada', 'ile-de-france', 'idf'].map((label) => optionNamed(options, label).label);
  expect(chosen).toEqual(['🇨🇦 Canada (+1)', 'Île-de-France', 'Île-de-France']);
  expect(() => optionNamed(options, '1')).toThrow(/no option “1”.*“10 beds”/);
  expect(() => optionNamed([{ label: 'Paris, TX' }, { label: 'Paris, France' }], 'Paris')).toThrow(/several/);
});

test('an empty label names a list’s prompt, and never a choice', () => {
  expect(optionNamed([{ label: '- no selection -' }, { label: 'Ola' }], '').label).toBe('- no selection -');
  expect(() => optionNamed([{ label: 'Ola' }, { label: 'Other…' }], '')).toThrow(/no option/);
});

test('chords are read as people write them', () => {
  expect(parseChord('ctrl + A')).toEqual({ key: 'a', code: 'KeyA', keyCode: 65, modifiers: ['Control'] });
  expect(parseChord('Shift+1')).toMatchObject({ key: '!', text: '!' });
  expect(parseChord('Control++')).toMatchObject({ key: '+' });
  expect(() => parseChord('a+b')).toThrow(/one key at a time/);
});

test('an ISO date finds its segments in any order', () => {
  const segments = [31, 12, 9999, 23, 59].map((max) => ({ max, value: '' }));
  const spread = (first: number, text: string) => Object.fromEntries(spreadOver(segments, first, text));
  expect(spread(1, '2031-11-05T09:30')).toEqual({ 0: '05', 1: '11', 2: '2031', 3: '09', 4: '30' });
  expect(spread(3, '9:30')).toEqual({ 3: '9', 4: '30' });
});

describe('quiet', () => {
  const idle = { loading: false, animating: false, awaitsAnswer: false, timers: [], pending: [], finished: [] };
  const after = (now: number) => ({ began: 0, acted: 0, now });
  const works = (activity: Partial<Activity>, now = 50) => isWorking({ ...idle, ...activity } as Activity, after(now));
  const timers = (delay: number, more = {}) => [{ delay, cause: 'action' as const, repeats: false, ...more }];
  const request = { url: 'http://a.test/poll?t=2', startedAt: 20, cause: 'unknown' as const, writes: false };

  test('a long timer is waited for until a message shows', () => {
    expect(works({})).toBe(false);
    expect(works({ timers: timers(3000) })).toBe(true);
    expect(works({ timers: timers(3000), shown: 'message' })).toBe(false);
    expect(works({ timers: timers(3000), shown: 'message', busy: 'hinted' }, 2000)).toBe(true);
    expect(works({ timers: timers(60_000) })).toBe(false);
  });

  test('a loop that the action started is followed for a while only', () => {
    expect(works({ timers: timers(200, { repeats: true }) }, 2000)).toBe(true);
    expect(works({ timers: timers(200, { repeats: true }) }, 3500)).toBe(false);
    const focusTrap = { timers: timers(50, { repeats: true }), shown: 'text' as const, stillFor: 500 };
    expect(works(focusTrap, 600)).toBe(false);
    for (const other of [{ stillFor: 50 }, { shown: undefined }, { busy: 'hinted' as const }])
      expect(works({ ...focusTrap, ...other }, 600)).toBe(true);
  });

  test('the page’s own polls are not waited for', () => {
    expect(works({ pending: [request] })).toBe(true);
    expect(works({ pending: [{ ...request, cause: 'page' }] })).toBe(false);
    const finished = [{ url: 'http://a.test/poll?t=1', startedAt: -9000, endedAt: 10 }];
    expect(works({ pending: [request], finished })).toBe(false);
  });

  test('a request that is never answered is given up, and said to be', () => {
    expect(works({ pending: [request] }, 11_000)).toBe(false);
    expect(isUnfinished({ ...idle, pending: [request] } as Activity, after(11_000))).toBe(true);
  });
});
