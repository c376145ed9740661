import type { Content } from '../../html';
import type { Random } from '../../random';
import type { Move, Skill, State } from './journey';
import type { Look, Wordings } from './look';
import type { Drafter } from './task';

export interface Visit {
  state: Readonly<State>;
  look: Look;
  /** The query of a GET, or the form of a POST. */
  fields: URLSearchParams;
  /** The path segment that the route calls `:id`. */
  id: string;
}

export interface Page {
  title: string;
  body: Content;
}

/** `set` is the transition. Addresses are relative to the site's root. */
export type Outcome = { set?: State } & (Page | { redirect: string } | { suggestions: string[] });

/** Pure functions by method and path, such as `GET homes/:id`. `undefined` is a page that does not exist. */
export type Routes = Record<string, (visit: Visit) => Outcome | undefined>;

export interface World {
  routes: Routes;
  /** By kind of task. */
  drafters: Record<string, Drafter>;
}

export interface Site {
  /** The first segment of its addresses. */
  name: string;
  brand: string;
  description: string;
  hue: number;
  /** Links of the header, by address. */
  navigation: Record<string, Wordings>;
  /** A `dialog` blocks the page until it is answered. */
  consent: 'banner' | 'dialog' | 'none';
  /** The skill that changes each key of the state, by the key's part before any colon. */
  skills: Record<string, Skill>;
  /** Instructions to try: literal ones need no model. */
  examples: { literal: string[]; free: string[] };
  build(random: Random): World;
}

/** `view` is the page that is open; one item's page, such as `home:h12`, counts as inspecting it. */
export function moveOf(site: Site, key: string, value: string): Move {
  if (key === 'view') return { skill: value.includes(':') ? 'inspect' : 'navigate', key, value };
  const skill = site.skills[key.replace(/:.*/, '')];
  if (!skill) throw new Error(`The site ${site.name} declares no skill for ${key}.`);
  return { skill, key, value };
}

/** An address whose query holds the values that are set. */
export function addressOf(path: string, values: State): string {
  const query = new URLSearchParams(Object.entries(values).filter(([, value]) => value));
  return query.size ? `${path}?${query}` : path;
}

export const valuesOf = <Key extends string>(state: Readonly<State>, keys: readonly Key[]): Record<Key, string> =>
  Object.fromEntries(keys.map((key) => [key, state[key] ?? ''])) as Record<Key, string>;

/** The ids in keys such as `saved:h12` that are set. */
export const idsUnder = (state: Readonly<State>, prefix: string): string[] =>
  Object.keys(state)
    .filter((key) => key.startsWith(`${prefix}:`) && state[key])
    .map((key) => key.slice(prefix.length + 1));

/** A route for the item that the address names. There is no page for any other id. */
export const itemRoute =
  <Item extends { id: string }>(items: readonly Item[], handle: (visit: Visit, item: Item) => Outcome | undefined) =>
  (visit: Visit): Outcome | undefined => {
    const item = items.find(({ id }) => id === visit.id);
    return item && handle(visit, item);
  };

/** A redirect to here returns to the last page that was shown. */
export const LAST_PAGE = ':last';

/** Switches a key such as `saved:h12` on or off. */
export const toggled = (state: Readonly<State>, key: string): Outcome => ({
  set: { [key]: state[key] ? '' : 'yes' },
  redirect: LAST_PAGE,
});
