import { readFileSync } from 'node:fs';

export interface Meaning {
  english: string[];
  /** In every language. */
  all: string[];
}

export const MEANINGS: Meaning[] = readFileSync(new URL('../wording/synonyms.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line && !line.startsWith('#'))
  .map((line) => ({ english: line.replace(/;.*/, '').split('|'), all: line.split(/[|;]/) }));
