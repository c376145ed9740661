import type { Json } from '../json';
import type { Fingerprint } from '../locators/schema';
import type { ActionResult, Direction, Page } from '../page/acting/actions';
import type { ListView } from '../page/lists';
import type { Action, ControlNode, PageTree, Query, Ref } from '../page/types';

interface ArgumentTypes {
  ref: Ref;
  text: string;
  /** Takes all the remaining arguments. */
  texts: string;
  flag: boolean;
  number: number;
  direction: Direction;
  url: string;
  keys: string;
  modifiers: string;
  /** The name of one of the run's files. */
  file: string;
  /** One of the run's tabs. An `openedTab` must also be one that the run opened. */
  tab: number;
  openedTab: number;
  query: Query;
  value: Json;
  /** A value that may be as long as a file. */
  content: Json;
}
export type ParameterType = keyof ArgumentTypes;

export interface Parameter {
  name: string;
  type: ParameterType;
  optional?: boolean;
}

export type ArgumentsOf<Parameters> = Parameters extends readonly [infer First extends Parameter, ...infer Rest]
  ? First['type'] extends 'texts'
    ? string[]
    : First['optional'] extends true
      ? [ArgumentTypes[First['type']]?, ...ArgumentsOf<Rest>]
      : [ArgumentTypes[First['type']], ...ArgumentsOf<Rest>]
  : [];

/** What an action does to a page, in the terms in which the gate judges its risk. */
export type Intent =
  /** It only changes what is in view. */
  | { kind: 'move' }
  /** It reaches an element without using it. */
  | { kind: 'point' }
  /** With `atPoint` it may land on anything within its target. */
  | { kind: 'activate'; atPoint?: boolean }
  | { kind: 'key'; keys: string }
  | { kind: 'enter'; text: string }
  | { kind: 'choose'; labels: string[] }
  | { kind: 'upload' }
  | { kind: 'drag' }
  /** It runs a function of the site's, of which nothing can be known beforehand. */
  | { kind: 'tool'; input: Json }
  | { kind: 'navigate'; url: string };

/** A saved step, with its parts already written as JavaScript. */
export interface PlaywrightStep {
  targets: string[];
  texts: string[];
  /** The first value as an absolute address. */
  url: string;
  values: (string | number | boolean)[];
  fingerprint?: Fingerprint;
}

export type RecorderStep = { type: string; [field: string]: unknown };

/** A saved step, with the parts from which DevTools Recorder steps are made. */
export interface RecorderParts {
  target?: { selectors: string[][]; frame?: number[] };
  /** A click in the middle of the target. */
  click: RecorderStep;
  keys(chord: string): RecorderStep[];
  values: (string | number | boolean)[];
  fingerprint?: Fingerprint;
  isFocused: boolean;
  /** Where the step led when it was recorded. */
  ledTo?: string;
}

/** How a saved step is exported. `null` says that the format has no such step. */
export interface Exports {
  playwright: ((step: PlaywrightStep) => string | undefined) | null;
  /** A string says why this step has no equivalent. */
  recorder: ((step: RecorderParts) => RecorderStep[] | string) | null;
}

interface Common {
  group: 'Pointer' | 'Input' | 'Tabs' | 'Reading' | 'Files' | 'Site' | 'Task';
  description: string;
  /** The program gets a value back. */
  returns?: 'refs' | 'data' | 'tab';
  /** For the user, from the arguments already put into words. */
  wording(args: Record<string, string | undefined>): string;
}

/** It touches the page, so it passes the gate. */
export interface ActionCommand<Args extends unknown[] = unknown[]> extends Common {
  /** The first ref must offer one of these. Without it, any element that is not blocked will do. */
  needs?: Action[];
  /** It gives a control a value and reads that back, so it counts even if the page was already so. */
  setsValue?: boolean;
  risk(...args: Args): Intent;
  perform(page: Page, ...args: Args): Promise<ActionResult>;
  /** Whether doing it twice is the same as doing it once. */
  repeatable: boolean;
  /** After a crash in mid-action: whether the page shows that it took place. */
  tookEffect?(page: { control?: ControlNode; url: string; urlBefore: string }, ...args: Args): boolean;
  /** In a recording, the commands on the same element that were only the start of this one. `null`: never recorded. */
  recorded: { replaces: string[] } | null;
  exported: Exports;
}

/** What a reading command may use. */
export interface Reader {
  tree: PageTree;
  /** Waits, and takes a fresh look. */
  lookAfter(ms: number): Promise<PageTree>;
  /** All of a text box's text, of which the tree may hold only a part. Undefined for anything else. */
  editorText(ref: Ref): Promise<string | undefined>;
  files: { read(name: string): Promise<string>; save(name: string, content: Json): Promise<undefined> };
  /** Measures a list by the rows that it has drawn, and then scrolls it. */
  list: { view(rows: Ref[]): Promise<ListView | undefined>; scroll(offset: number): Promise<void> };
  /** What a saved program's query must give, where that is fixed. */
  knownRefs(query: Query): Ref[] | undefined;
}

/** It leaves the page alone. A thrown ProblemError fails it. */
export interface ReadingCommand<Args extends unknown[] = unknown[]> extends Common {
  read(reader: Reader, ...args: Args): Json | undefined | Promise<Json | undefined>;
  /** `null` for a command that a task keeps only within a program. */
  exported: Exports | null;
}

export type RunRequest =
  | { kind: 'remember'; key: string; value: Json }
  | { kind: 'question' | 'handover'; text: string }
  | { kind: 'done'; answer?: string }
  | { kind: 'fail'; reason?: string };

/** It asks something of the run itself. */
export interface RunCommand<Args extends unknown[] = unknown[]> extends Common {
  request(...args: Args): RunRequest;
  exported: Exports | null;
}

export type Command = { parameters: readonly Parameter[] } & (
  | ({ kind: 'action' } & ActionCommand)
  | ({ kind: 'reading' } & ReadingCommand)
  | ({ kind: 'run' } & RunCommand)
);

/** `declared` only carries the type of the parameters, from which the type of a call is made. */
type Defined<Parameters> = Command & { readonly declared?: Parameters };

export const actionCommand = <const Parameters extends readonly Parameter[]>(
  parameters: Parameters,
  parts: ActionCommand<ArgumentsOf<Parameters>>,
): Defined<Parameters> => ({ kind: 'action', parameters, ...(parts as ActionCommand) });

export const readingCommand = <const Parameters extends readonly Parameter[]>(
  parameters: Parameters,
  parts: ReadingCommand<ArgumentsOf<Parameters>>,
): Defined<Parameters> => ({ kind: 'reading', parameters, ...(parts as ReadingCommand) });

export const runCommand = <const Parameters extends readonly Parameter[]>(
  parameters: Parameters,
  parts: RunCommand<ArgumentsOf<Parameters>>,
): Defined<Parameters> => ({ kind: 'run', parameters, ...(parts as RunCommand) });

export const REF = { name: 'ref', type: 'ref' } as const;
export const OPTIONAL_REF = { ...REF, optional: true } as const;

/** " in Search", or nothing for an argument that was left out. */
export const suffix = (word: string, text: string | undefined): string => (text ? ` ${word} ${text}` : '');
