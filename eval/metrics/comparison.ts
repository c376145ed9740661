import type { EpisodeRecord } from '../runner/results';
import { chanceOfSplit } from './statistics';

export const isSameTask = (a: EpisodeRecord, b: EpisodeRecord): boolean =>
  a.index === b.index && a.name === b.name && a.instruction === b.instruction;

/** Compares two agents on the tasks that both of them ran. */
export function compare(first: EpisodeRecord[], second: EpisodeRecord[]) {
  const ran = (episodes: EpisodeRecord[]) => episodes.filter(({ ending }) => ending !== 'error');
  const others = ran(second);
  const pairs = ran(first).flatMap((a) => others.filter((b) => isSameTask(a, b)).map((b) => [a.success, b.success]));
  const count = (a: boolean, b: boolean): number => pairs.filter((pair) => pair[0] === a && pair[1] === b).length;
  const [onlyFirst, onlySecond] = [count(true, false), count(false, true)];
  return {
    shared: pairs.length,
    both: count(true, true),
    neither: count(false, false),
    onlyFirst,
    onlySecond,
    p: chanceOfSplit(onlyFirst, onlySecond),
  };
}
