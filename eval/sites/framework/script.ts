import type { State } from './journey';

/** A control as a person would point it out. */
export interface Target {
  role: string;
  /** Its whole name is one of these; which one depends on drift. */
  names: readonly string[];
  /** Text of the list item or row that tells it from its twins. */
  within?: string;
}

/** One step of the reference path through a task. `say` is its sub-instruction; `sets` is the move that it makes. */
export type ScriptStep = { say: string; sets?: State } & (
  | { do: 'click' | 'check'; target: Target }
  | { do: 'type' | 'select'; target: Target; text: string }
  | { do: 'back' }
  /** The answer is the first group of `pattern` in the page's text. */
  | { do: 'done'; pattern?: string }
  | { do: 'fail' }
);

type Names = string | readonly string[];

export const control = (role: string, names: Names, within?: string): Target => ({
  role,
  names: [names].flat(),
  within,
});

export const click = (say: string, target: Target, sets?: State): ScriptStep => ({ do: 'click', say, target, sets });

export const follow = (say: string, names: Names, sets?: State): ScriptStep => click(say, control('link', names), sets);

export const push = (say: string, names: Names, sets?: State): ScriptStep => click(say, control('button', names), sets);

export const tick = (role: 'radio' | 'checkbox', names: Names, sets?: State): ScriptStep => {
  const target = control(role, names);
  return { do: 'check', say: `${role === 'radio' ? 'choose' : 'tick'} ${target.names[0]}`, target, sets };
};

export const fill = (names: Names, text: string, role = 'textbox'): ScriptStep => {
  const target = control(role, names);
  return { do: 'type', say: `type ${text} into ${target.names[0]}`, target, text };
};

export const choose = (names: Names, text: string, sets?: State): ScriptStep => {
  const target = control('combobox', names);
  return { do: 'select', say: `set ${target.names[0]} to ${text}`, target, text, sets };
};

/** Types the start of a value into an autocomplete, and takes its suggestion. */
export const complete = (names: Names, value: string): ScriptStep[] => [
  fill(names, value.slice(0, -1), 'combobox'),
  click(`take the suggestion ${value}`, control('option', value)),
];

export const goBack = (sets: State): ScriptStep => ({ do: 'back', say: 'go back to the list', sets });

export const finish = (pattern?: string): ScriptStep => ({
  do: 'done',
  say: pattern ? 'read the answer off the page' : 'report that the task is done',
  pattern,
});

export const giveUp = (reason: string): ScriptStep => ({ do: 'fail', say: reason });
