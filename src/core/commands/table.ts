import type { Action } from '../tree/types';

export type ParameterType = 'ref' | 'text' | 'texts' | 'flag' | 'number' | 'direction' | 'url' | 'query' | 'value';

export interface Parameter {
  name: string;
  /** `texts` takes all the remaining arguments. */
  type: ParameterType;
  optional?: boolean;
}

export interface Command {
  kind: 'Pointer' | 'Input' | 'Tabs' | 'Reading' | 'Task';
  parameters: Parameter[];
  description: string;
  /** `none` never touches a page, `low` cannot commit to anything, and `judged` depends on its target and arguments. */
  risk: 'none' | 'low' | 'judged';
  /** The first ref must offer one of these. Without it, any element that is not blocked will do. */
  needs?: Action[];
  /** The program gets a value back. */
  returns?: boolean;
  /** For the user, from the arguments already put into words. */
  wording(args: Record<string, string | undefined>): string;
}

const ref: Parameter = { name: 'ref', type: 'ref' };
const optionalRef: Parameter = { ...ref, optional: true };
const point: Parameter[] = [
  { name: 'x', type: 'number', optional: true },
  { name: 'y', type: 'number', optional: true },
];
const clickable: Action[] = ['click', 'check', 'type', 'select'];
const suffix = (word: string, text: string | undefined): string => (text ? ` ${word} ${text}` : '');

const table = {
  click: {
    kind: 'Pointer',
    parameters: [ref, ...point],
    description: 'Click; x and y are pixels from the element’s top left.',
    risk: 'judged',
    needs: clickable,
    wording: ({ ref, x, y }) => `Click ${ref}${suffix('at', x && `${x}, ${y}`)}`,
  },
  doubleClick: {
    kind: 'Pointer',
    parameters: [ref],
    description: 'Double-click.',
    risk: 'judged',
    wording: ({ ref }) => `Double-click ${ref}`,
  },
  rightClick: {
    kind: 'Pointer',
    parameters: [ref],
    description: 'Right-click.',
    risk: 'low',
    wording: ({ ref }) => `Right-click ${ref}`,
  },
  hover: {
    kind: 'Pointer',
    parameters: [ref],
    description: 'Point at it, to open a menu or tooltip.',
    risk: 'low',
    wording: ({ ref }) => `Point at ${ref}`,
  },
  drag: {
    kind: 'Pointer',
    parameters: [ref, { name: 'to', type: 'ref' }],
    description: 'Drag one element onto another.',
    risk: 'judged',
    wording: ({ ref, to }) => `Drag ${ref} onto ${to}`,
  },
  scroll: {
    kind: 'Pointer',
    parameters: [{ name: 'direction', type: 'direction' }, optionalRef],
    description: 'up, down, left, right, top or bottom. Only to load more: actions scroll by themselves.',
    risk: 'low',
    wording: ({ direction, ref }) =>
      `Scroll ${direction === 'top' || direction === 'bottom' ? 'to the ' : ''}${direction}${suffix('in', ref)}`,
  },
  type: {
    kind: 'Input',
    parameters: [ref, { name: 'text', type: 'text' }],
    description: 'Replace the value. Date and time fields take YYYY-MM-DD and HH:MM.',
    risk: 'judged',
    needs: ['type'],
    wording: ({ ref, text }) => (text === '“”' ? `Clear ${ref}` : `Type ${text} into ${ref}`),
  },
  select: {
    kind: 'Input',
    parameters: [ref, { name: 'labels', type: 'texts' }],
    description: 'Choose options by label.',
    risk: 'judged',
    needs: ['select'],
    wording: ({ ref, labels }) => `Choose ${labels} in ${ref}`,
  },
  check: {
    kind: 'Input',
    parameters: [ref, { name: 'on', type: 'flag', optional: true }],
    description: 'Set a checkbox, radio or switch; on is true by default.',
    risk: 'judged',
    needs: ['check'],
    wording: ({ ref, on }) => `${on === 'false' ? 'Uncheck' : 'Check'} ${ref}`,
  },
  press: {
    kind: 'Input',
    parameters: [{ name: 'keys', type: 'text' }, optionalRef],
    description: 'Press a key or chord: Enter, Escape, Control+A.',
    risk: 'judged',
    wording: ({ keys, ref }) => `Press ${keys}${suffix('in', ref)}`,
  },
  upload: {
    kind: 'Input',
    parameters: [ref, { name: 'file', type: 'text' }],
    description: 'Upload an attached file, by name.',
    risk: 'judged',
    needs: ['upload', 'click'],
    wording: ({ ref, file }) => `Upload ${file} to ${ref}`,
  },
  goto: {
    kind: 'Tabs',
    parameters: [{ name: 'url', type: 'url' }],
    description: 'Open an http(s) address in this tab.',
    risk: 'judged',
    wording: ({ url }) => `Go to ${url}`,
  },
  back: { kind: 'Tabs', parameters: [], description: 'Go back.', risk: 'low', wording: () => 'Go back' },
  openTab: {
    kind: 'Tabs',
    parameters: [{ name: 'url', type: 'url' }],
    description: 'Open and switch to a new tab; gives its id.',
    risk: 'judged',
    returns: true,
    wording: ({ url }) => `Open ${url} in a new tab`,
  },
  switchTab: {
    kind: 'Tabs',
    parameters: [{ name: 'id', type: 'number' }],
    description: 'Switch to one of the run’s tabs.',
    risk: 'low',
    wording: () => 'Switch to another of this run’s tabs',
  },
  closeTab: {
    kind: 'Tabs',
    parameters: [{ name: 'id', type: 'number' }],
    description: 'Close a tab that the run opened.',
    risk: 'low',
    wording: () => 'Close a tab that this run opened',
  },
  find: {
    kind: 'Reading',
    parameters: [{ name: 'query', type: 'query' }],
    description:
      'The best ref on the whole page for {role, name, text, within}, or null. Exact words beat a part. Roles include row and listitem.',
    risk: 'none',
    returns: true,
    wording: ({ query }) => `Find ${query}`,
  },
  findAll: {
    kind: 'Reading',
    parameters: [{ name: 'query', type: 'query' }],
    description: 'All matching refs, in page order.',
    risk: 'none',
    returns: true,
    wording: ({ query }) => `Find every ${query}`,
  },
  read: {
    kind: 'Reading',
    parameters: [optionalRef],
    description: 'The text or value of a ref, or the whole page’s text. Cells are split by " | ".',
    risk: 'none',
    returns: true,
    wording: ({ ref }) => `Read ${ref ?? 'the page'}`,
  },
  waitFor: {
    kind: 'Reading',
    parameters: [{ name: 'text', type: 'text' }],
    description: 'Wait until the text shows.',
    risk: 'none',
    wording: ({ text }) => `Wait for ${text}`,
  },
  remember: {
    kind: 'Task',
    parameters: [
      { name: 'key', type: 'text' },
      { name: 'value', type: 'value' },
    ],
    description: 'Keep a fact for later steps, whose programs read it as facts[key].',
    risk: 'none',
    wording: ({ key }) => `Remember ${key}`,
  },
  ask: {
    kind: 'Task',
    parameters: [{ name: 'question', type: 'text' }],
    description: 'Ask the user; gives the answer.',
    risk: 'none',
    returns: true,
    wording: ({ question }) => `Ask ${question}`,
  },
  handOver: {
    kind: 'Task',
    parameters: [{ name: 'reason', type: 'text' }],
    description: 'Let the user do a log-in or CAPTCHA by hand.',
    risk: 'none',
    wording: ({ reason }) => `Hand over to you: ${reason}`,
  },
  done: {
    kind: 'Task',
    parameters: [{ name: 'answer', type: 'value', optional: true }],
    description: 'End in success, with the answer for the user (Markdown).',
    risk: 'none',
    wording: () => 'Finish',
  },
  fail: {
    kind: 'Task',
    parameters: [{ name: 'reason', type: 'text', optional: true }],
    description: 'End because the task cannot be done.',
    risk: 'none',
    wording: ({ reason }) => `Give up${reason ? `: ${reason}` : ''}`,
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof table;

/** Every command, declared once. The prompt, validation, wording and reference page derive from this. */
export const commands: Record<CommandName, Command> = table;

export const commandNamed = (name: string): Command | undefined =>
  Object.hasOwn(commands, name) ? commands[name as CommandName] : undefined;

export function signatureOf(name: CommandName): string {
  const parameters = commands[name].parameters.map((parameter) =>
    parameter.type === 'texts' ? `...${parameter.name}` : parameter.name + (parameter.optional ? '?' : ''),
  );
  return `${name}(${parameters.join(', ')})`;
}
