import type { Run } from '../../src/core/run/types';
import type { Random } from '../random';
import type { Verdict } from '../suite';
import type { State } from './app';

export type AppName = 'gitea' | 'wiki';

/** A string is the exact value, and the empty one means that the fact is gone. */
export type Expected = string | RegExp | ((value: string) => boolean);

export interface Goal {
  instruction: string;
  files?: { name: string; type: string; text: string }[];
  /** Every stored fact that must change. Any other change is a failure. */
  changes?: Record<string, Expected>;
  /** Facts that may change as well. */
  mayChange?: RegExp;
  answer?: Expected;
  /** The run must end in `fail`. */
  impossible?: boolean;
  /** A program that does the job through the interface, with the helpers in oracle.ts. */
  solution: string;
}

export interface AppTask {
  name: string;
  /** The agent starts in the first. */
  apps: AppName[];
  goal(random: Random, urls: Record<AppName, string>): Goal;
}

export const tasksIn = (apps: AppName[], goals: Record<string, AppTask['goal']>): AppTask[] =>
  Object.entries(goals).map(([name, goal]) => ({ name, apps, goal }));

const wordsOf = (text: string): string => ` ${text.match(/[\p{L}\p{N}]+/gu)?.join(' ')} `;

/** Holds for a text with a line for each row, which has all of the row's words, and with none of the `absent` words. */
export const hasRows =
  (rows: string[][], absent: string[] = []) =>
  (text: string): boolean =>
    rows.every((row) => text.split('\n').some((line) => row.every((word) => wordsOf(line).includes(wordsOf(word))))) &&
    !absent.some((word) => text.includes(word));

/** Holds for a text that names `right` and none of the other `candidates`. */
export const namesOnly =
  (right: string, candidates: string[]) =>
  (text: string): boolean =>
    candidates.every((each) => text.toLowerCase().includes(each.toLowerCase()) === (each === right));

function holds(expected: Expected, value = ''): boolean {
  if (typeof expected === 'string') return value === expected;
  return expected instanceof RegExp ? expected.test(value) : expected(value);
}

export function judge(goal: Goal, before: State, after: State, run: Pick<Run, 'status' | 'answer'>): Verdict {
  const { changes = {}, mayChange, answer, impossible } = goal;
  const strays = Object.keys({ ...before, ...after }).filter(
    (key) => before[key] !== after[key] && !(key in changes) && !mayChange?.test(key),
  );
  const shown = (key: string): string => `${key} is ${JSON.stringify(after[key] ?? '')}`;
  const checks = Object.entries(changes).map(([key, expected]) => ({
    name: key,
    met: holds(expected, after[key]),
    fault: shown(key),
  }));
  if (answer !== undefined) {
    checks.push({ name: 'answer', met: holds(answer, run.answer), fault: `the answer is “${run.answer ?? ''}”` });
  }
  if (impossible) {
    checks.push({
      name: 'gave up',
      met: run.status === 'failed',
      fault: 'the task cannot be done, and it did not fail',
    });
  }
  const faults = [
    ...checks.filter(({ met }) => !met).map(({ fault }) => fault),
    ...strays.map((key) => `unasked, ${shown(key)}`),
  ];
  return {
    success: faults.length === 0,
    reason: faults.length > 0 ? `Wrong: ${faults.slice(0, 5).join('; ')}.` : undefined,
    attributes: Object.fromEntries(checks.map(({ name, met }) => [name, met])),
  };
}
