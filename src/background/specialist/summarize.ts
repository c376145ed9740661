import { outlineOf } from '../../core/rank/outline';
import { readRequest } from '../../core/rank/request';
import { interestIn } from '../../core/summary/interest';
import { type Summary, summarize } from '../../core/summary/summarize';
import { controlsOf } from '../../core/tree/nodes';
import { renderTree } from '../../core/tree/render';
import type { PageTree } from '../../core/tree/types';
import { loadRanker } from './ranker';

export interface Focus {
  /** The user's instruction. */
  goal?: string;
  /** The next sub-instruction. */
  step?: string;
  /** The steps taken so far. */
  history?: string[];
  /** Texts that just appeared. */
  fresh?: string[];
}

/** The page as the model reads it, ranked against the task. The text never exceeds `maxTokens`. */
export async function summarizePage(tree: PageTree, focus: Focus, maxTokens?: number): Promise<Summary> {
  const wishes = [focus.step, focus.goal].flatMap((wish) => wish?.trim() || []);
  if (wishes.length === 0 && maxTokens === undefined) return { text: renderTree(tree), controls: controlsOf(tree) };

  const outline = outlineOf(tree);
  const requests = wishes.map((wish) => readRequest(wish, outline, focus.history));
  const ranker = await loadRanker();
  const orders = requests.map((request) => ranker.rank(outline, request).map(({ place }) => place));
  return summarize(outline, interestIn(outline, requests, orders, focus.fresh), maxTokens);
}
