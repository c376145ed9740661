import type { Operation } from './kinds';
import type { ControlPlace, Outline } from './outline';
import type { Overlap } from './phrase';
import type { Request } from './request';

export interface Ranked {
  place: ControlPlace;
  /** The model's score, and what it would do with the control next. Only the shortlist has them. */
  score?: number;
  operation?: Operation;
}

export interface Ranker {
  /** All of the outline's controls, the likeliest first. */
  rank(outline: Outline, request: Request): Ranked[];
  /** Prepares a short text for comparison by meaning with others. */
  comparing(phrase: string): (text: string) => Overlap;
}

/** From 0 to 1: how surely a text means the same as the phrase. */
export function likenessTo(ranker: Ranker, phrase: string): (text: string) => number {
  const compare = ranker.comparing(phrase);
  return (text) => Math.min(...Object.values(compare(text)));
}
