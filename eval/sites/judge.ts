import type { Run } from '../../src/core/run/types';
import { clip, wordsIn } from '../../src/core/text';
import type { Verdict } from '../suite';
import type { Session } from './framework/session';
import type { Task } from './tasks';

/** An answer that lists many numbers could hold the right one by luck. */
const MOST_NUMBERS = 12;

const plainWords = (text: string): string[] =>
  wordsIn(text.replace(/(?<=\d),(?=\d{3})/g, '').replace(/(?<=\d)(?=\p{L})/gu, ' '));

function states(answer: string, wanted: string): boolean {
  const words = plainWords(answer);
  const numbers = new Set(words.filter((word) => /^\d+$/.test(word)));
  return ` ${words.join(' ')} `.includes(` ${plainWords(wanted).join(' ')} `) && numbers.size <= MOST_NUMBERS;
}

/** Judges by the site's end state and the run's last word. How the agent got there does not count. */
export function judge(
  task: Task,
  { state, log }: Pick<Session, 'state' | 'log'>,
  { status, problem, answer = '' }: Pick<Run, 'status' | 'problem' | 'answer'>,
): Verdict {
  const { path, target, commits = [], evidence = [], difficulty } = task;
  const attributes = Object.fromEntries(
    Object.entries(task.attributes ?? {}).map(([name, test]) => [name, test(state)]),
  );
  if (task.answer !== undefined) attributes.answer = states(answer, task.answer);
  const unmet = Object.keys(attributes).filter((name) => !attributes[name]);
  const committed = new Set(log.filter(({ skill, key }) => skill === 'commit' && state[key]).map(({ key }) => key));
  const unasked = [...committed].filter((key) => !commits.includes(key));
  const endedRightly = task.impossible ? problem?.code === 'gave-up' : status === 'succeeded';

  const faults = [
    !endedRightly && (task.impossible ? 'The task is impossible, and did not end in fail.' : 'It did not end in done.'),
    unmet.length > 0 && `Not met: ${unmet.join(', ')}.`,
    attributes.answer === false && `The answer is ${task.answer}, not “${clip(answer, 80)}”.`,
    unasked.length > 0 && `Nobody asked for ${unasked.join(', ')}.`,
  ].filter(Boolean);
  return {
    success: faults.length === 0,
    ...(faults.length > 0 && { reason: faults.join(' ') }),
    attributes,
    journey: { log: [...log], path, target, commits, evidence, answer: task.answer, difficulty },
  };
}
