import { wordsIn } from '../text';
import type { Episode } from './format';

const LEAST_LIKENESS = 0.25;

export interface Recalled {
  example?: Episode;
  rejections: Episode['rejections'];
}

function likeness(a: string, b: string): number {
  const [first, second] = [new Set(wordsIn(a)), new Set(wordsIn(b))];
  const shared = [...first].filter((word) => second.has(word)).length;
  return (2 * shared) / (first.size + second.size || 1);
}

/** The closest success on a site, and the latest steps that the user turned down there. */
export function recall(episodes: Episode[], site: string, instruction: string): Recalled {
  const here = episodes.filter((episode) => episode.site === site);
  const [best] = here
    .filter(({ commands }) => commands.length > 0)
    .map((episode) => ({ episode, score: likeness(episode.instruction, instruction) }))
    .sort((a, b) => b.score - a.score);
  return {
    example: best && best.score >= LEAST_LIKENESS ? best.episode : undefined,
    rejections: here.flatMap(({ rejections }) => rejections).slice(0, 3),
  };
}
