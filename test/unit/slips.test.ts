import { expect, test } from 'vitest';
import { withoutSlips } from '../../src/core/tasks/making/slips';

const take = (name, role, element, change, url?) => ({
  element,
  change,
  step: {
    kind: 'command',
    do: name,
    values: [],
    targets: [{ fingerprint: { role, name: role, hints: { id: role } } }],
    effect: { changed: true, url },
  },
});

test.each([
  ['button', ['check', 'click']],
  ['textbox', ['click', 'check', 'click']],
])('a form that comes back with an empty %s is sent as %j', (role, kept) => {
  const takes = [
    take('click', 'button', 'first 3', { loaded: true, values: [{ name: 'Any', role, value: '' }] }),
    take('check', 'radio', 'second 1', {}),
    take('click', 'button', 'second 3', undefined, 'https://site.test/list'),
  ];
  expect(withoutSlips(takes).map(({ step }) => step.do)).toEqual(kept);
});
