import { expect, test } from 'vitest';
import { hasRows, judge, namesOnly } from '../../../eval/apps/task';

const before = { '#1 state': 'open', '#2 state': 'open', '#2 labels': 'bug' };
const closing = { instruction: '', solution: '', changes: { '#1 state': 'closed' } };
const claimed = { status: 'succeeded', answer: 'Done.' };

test('a claim of success counts for nothing while the stored state is untouched', () => {
  expect(judge(closing, before, before, claimed)).toEqual({
    success: false,
    reason: 'Wrong: #1 state is "open".',
    attributes: { '#1 state': false },
  });
});

test('the change that was asked for passes, and any other change fails', () => {
  const after = { ...before, '#1 state': 'closed' };
  const { '#2 labels': _, ...unlabelled } = after;
  expect(judge(closing, before, after, claimed).success).toBe(true);
  expect(judge(closing, before, unlabelled, claimed).reason).toBe('Wrong: unasked, #2 labels is "".');
  expect(judge({ ...closing, mayChange: /labels/ }, before, unlabelled, claimed).success).toBe(true);
});

test('an impossible task must end in fail, with nothing changed', () => {
  const goal = { instruction: '', solution: '', impossible: true };
  expect(judge(goal, before, before, claimed).success).toBe(false);
  expect(judge(goal, before, before, { status: 'failed' }).success).toBe(true);
  expect(judge(goal, before, { ...before, '#2 state': 'closed' }, { status: 'failed' }).success).toBe(false);
});

test('an answer that hedges, mixes rows up or has a longer number is wrong', () => {
  expect(['Lena Vogt', 'lena or omar', 'omar'].map(namesOnly('lena', ['lena', 'omar']))).toEqual([true, false, false]);
  const table = hasRows(
    [
      ['ann', '2'],
      ['bo', '3'],
    ],
    ['cy'],
  );
  const answers = ['| ann | 2 |\n| bo | 3 |', 'ann 3\nbo 2', 'ann 2\nbo 3\ncy 1', 'ann 12\nbo 3'];
  expect(answers.map(table)).toEqual([true, false, false, false]);
});
