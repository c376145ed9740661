import { createHash } from 'node:crypto';

export interface Random {
  /** Both ends included. */
  int(least: number, most: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
  sample<Item>(items: readonly Item[], count: number): Item[];
}

/** A stream of choices that the keys alone decide. */
export function seeded(...keys: (string | number)[]): Random {
  let state = createHash('sha256').update(keys.join('/')).digest().readInt32LE() || 1;

  function fraction(): number {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    // Multiplying hides the likeness between successive xorshift states.
    return (Math.imul(state, 0x2545f491) >>> 0) / 2 ** 32;
  }

  const int = (least: number, most: number): number => least + Math.floor(fraction() * (most - least + 1));
  const shuffle = <Item>(items: readonly Item[]): Item[] =>
    items
      .map((item) => ({ item, order: fraction() }))
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item);

  return {
    int,
    shuffle,
    chance: (probability) => fraction() < probability,
    sample: (items, count) => shuffle(items).slice(0, count),
    pick(items) {
      const item = items[int(0, items.length - 1)];
      if (item === undefined) throw new Error('There is nothing to pick from.');
      return item;
    },
  };
}
