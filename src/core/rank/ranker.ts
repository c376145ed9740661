import type { Outline } from './outline';
import type { Request } from './request';

export interface Ranker {
  /** One score for each of the outline's controls; higher is likelier. */
  score(outline: Outline, request: Request): ArrayLike<number>;
  /** From 0 to 1: how surely two short texts mean the same. */
  likeness(a: string, b: string): number;
}
