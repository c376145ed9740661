import type { Random } from '../../random';

const MOST_NEAR_MISSES = 3;

/**
 * Picks the item that a fact on its detail page singles out: no item before it has the same fact.
 * Those before it are the near misses, which have to be opened and ruled out.
 */
export function shortlist<Item>(
  random: Random,
  sorted: readonly Item[],
  factOf: (item: Item) => string,
): { target: Item; nearMisses: Item[] } | undefined {
  const nearMisses = sorted.slice(0, random.int(0, MOST_NEAR_MISSES));
  const target = sorted[nearMisses.length];
  if (!target || nearMisses.some((item) => factOf(item) === factOf(target))) return undefined;
  return { target, nearMisses };
}
