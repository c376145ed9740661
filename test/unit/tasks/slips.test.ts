import { expect, test } from 'vitest';
import { commandStep } from '../../../src/core/tasks/format';
import { asEdits } from '../../../src/core/tasks/making/amendments';
import { withoutSlips } from '../../../src/core/tasks/making/slips';

const DATE = { role: 'textbox', name: 'Date', hints: { tag: 'input', id: 'joined' } };
const SAVE = { role: 'button', name: 'Save', hints: { tag: 'input', name: 'save' } };
const SITE = { role: 'radio', name: 'Shop', hints: { tag: 'input', name: 'site' }, otherKeys: ['title'] };

const take = (element, name, fingerprint, values = [], effect = {}, wasFilled = true) => ({
  step: { ...commandStep(name, [{ fingerprint }], values), effect: { changed: true, appeared: [], ...effect } },
  element,
  wasFilled,
  at: 0,
});
const kept = (...takes) => withoutSlips(takes).map(({ step }) => [step.do, ...step.values].join(' '));

test('a form that the server sent back is filled in and sent once', () => {
  expect(
    kept(
      take('first 1', 'type', { ...DATE, key: ['joined'] }, ['2021-13-04']),
      take('first 2', 'click', SAVE),
      take('second 1', 'type', { ...DATE, key: ['enter a valid date'] }, ['2021-03-04']),
      take('second 3', 'check', SITE, [true]),
      take('second 2', 'click', SAVE, [], { url: 'https://site.test/users' }),
    ),
  ).toEqual(['type 2021-03-04', 'check true', 'click']);
});

test('a corrected field is known as it was before the page marked it', () => {
  const [{ step }] = withoutSlips([
    take('first 1', 'type', { ...DATE, key: ['joined'] }, ['2021-13-04']),
    take('second 1', 'type', { ...DATE, key: ['enter a valid date'] }, ['2021-03-04']),
  ]);
  expect(step).toMatchObject({ values: ['2021-03-04'], targets: [{ fingerprint: { key: ['joined'] } }] });
});

test('two records that are added one after the other stay two', () => {
  const add = (text) => [take('one 1', 'type', DATE, [text], {}, false), take('one 2', 'click', SAVE)];
  expect(kept(...add('May'), ...add('June'))).toEqual(['type May', 'click', 'type June', 'click']);
});

test('an idle click within a drop zone is left out', () => {
  const zone = { role: 'dropzone', name: 'Notes', hints: { tag: 'div' } };
  const idle = { ...take('one 1', 'click', zone, [], { changed: false }), change: {} };
  expect(kept(idle, take('one 2', 'type', DATE, ['May']))).toEqual(['type May']);
});

test.each([
  ['the same field', 'one 1', DATE, ['type Due in June', 'type Due in June']],
  [
    'another field',
    'one 2',
    { role: 'textbox', name: 'Note', hints: { tag: 'textarea', id: 'note' } },
    ['type Due in May', 'replaceText in May in June'],
  ],
])('a typed text is mended in %s', (_, element, field, wanted) => {
  const edit = { from: 'Due in May', to: 'Due in June' };
  const takes = asEdits([
    take('one 1', 'type', DATE, [edit.from]),
    { ...take(element, 'type', field, [edit.to]), edit },
  ]);
  expect(takes.map(({ step }) => [step.do, ...step.values].join(' '))).toEqual(wanted);
});
