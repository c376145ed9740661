import { fold } from '../../../src/core/text';
import type { Random } from '../../random';
import { holds, type State } from './journey';
import type { ScriptStep } from './script';

/** The things that an instruction asks for, each as a test of the end state. */
export type Attributes = Record<string, (state: State) => boolean>;

export interface Draft {
  instruction: string;
  /** Ends in `fail` when the task is impossible. */
  script: ScriptStep[];
  attributes?: Attributes;
  /** What the agent's answer must state. */
  answer?: string;
  /** The state in which the agent is ready to commit. */
  target?: State;
  /** The keys that may be committed to. A commit to any other fails the episode. */
  commits?: string[];
  /** The views that hold a deciding fact which no list shows. */
  evidence?: string[];
  /** Items that look right until they are read closely. */
  nearMisses: number;
}

/** Gives nothing when its draw would not make a fair task, and is then asked again. */
export type Drafter = (random: Random) => Draft | undefined;

/** One attribute for each value that is asked for, and one for all that must stay unset. */
export function stateAttributes(wanted: State): Attributes {
  const entries = Object.entries(wanted);
  const unset = Object.fromEntries(entries.filter(([, value]) => !value));
  const attributes: Attributes = Object.fromEntries(
    entries.filter(([, value]) => value).map(([key, value]) => [key, (state: State) => state[key] === value]),
  );
  return Object.keys(unset).length ? { ...attributes, 'nothing else': (state) => holds(state, unset) } : attributes;
}

/** Tests of whichever item the agent settled on. */
export function itemAttributes<Item>(
  chosen: (state: State) => Item | undefined,
  conditions: Record<string, (item: Item) => boolean>,
): Attributes {
  const tests = Object.entries(conditions).map(([name, condition]) => [
    name,
    (state: State) => {
      const item = chosen(state);
      return item !== undefined && condition(item);
    },
  ]);
  return Object.fromEntries(tests);
}

/** The first of the items that has a key under `prefix`, such as the saved one. */
export const itemUnder =
  <Item extends { id: string }>(items: readonly Item[], prefix: string) =>
  (state: State): Item | undefined =>
    items.find(({ id }) => state[`${prefix}:${id}`]);

const loosely = (text: string): string => fold(text).replace(/[.!]$/, '');

/** Tests of a form that was stored under `key` as JSON. Case and a closing full stop do not matter. */
export const formAttributes = (key: string, wanted: State): Attributes =>
  itemAttributes<State>(
    (state) => (state[key] ? JSON.parse(state[key]) : undefined),
    Object.fromEntries(
      Object.entries(wanted).map(([name, value]) => [
        name,
        (form: State) => loosely(form[name] ?? '') === loosely(value),
      ]),
    ),
  );

/** Gives each kind of task the site's data. */
export const draftersOver = <Data>(
  data: Data,
  kinds: Record<string, (random: Random, data: Data) => Draft | undefined>,
): Record<string, Drafter> =>
  Object.fromEntries(Object.entries(kinds).map(([kind, draft]) => [kind, (random: Random) => draft(random, data)]));
