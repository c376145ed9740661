import { seeded } from '../../random';

/** The ways in which one label may be worded. The first is the usual one. */
export type Wordings = readonly [string, ...string[]];

/** How a page is presented. Nothing here changes what a site means or allows. */
export interface Look {
  say(wordings: Wordings): string;
  /** For lists whose order carries no meaning. */
  order<Item>(name: string, items: readonly Item[]): Item[];
  id(name: string): string;
  /** Whether the named part of the page uses its other layout. */
  varies(name: string): boolean;
  /** Milliseconds by which the named thing is late. */
  delay(name: string): number;
}

export const usualLook: Look = {
  say: ([usual]) => usual,
  order: (_, items) => [...items],
  id: (name) => name.replace(/\W+/g, '-').toLowerCase(),
  varies: () => false,
  delay: () => 0,
};

const PAGES_PER_REDESIGN = 3;
const LONGEST_DELAY = 300;

/** The site is redesigned every few page loads, so that it also changes in the middle of a run. */
export function driftedLook(seed: number, pagesLoaded: number): Look {
  const design = Math.floor(pagesLoaded / PAGES_PER_REDESIGN);
  const choose = (...keys: string[]) => seeded('drift', seed, design, ...keys);
  return {
    say: (wordings) => choose('say', ...wordings).pick(wordings),
    order: (name, items) => choose('order', name).shuffle(items),
    id: (name) => `x${choose('id', name).int(1e8, 2e9).toString(36)}`,
    varies: (name) => choose('layout', name).chance(0.5),
    delay: (name) => choose('delay', name, String(pagesLoaded)).int(0, LONGEST_DELAY),
  };
}
