import { lexicalScores } from '../../core/rank/lexical';
import { interleave, orderBy } from '../../core/rank/order';
import { outlineOf } from '../../core/rank/outline';
import { phraseOf } from '../../core/rank/phrase';
import { readRequest } from '../../core/rank/request';
import { tokenize } from '../../core/rank/words';
import { type Summary, summarize } from '../../core/summary/summarize';
import { controlsOf } from '../../core/tree/nodes';
import { renderTree } from '../../core/tree/render';
import type { PageTree } from '../../core/tree/types';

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
  const orders = requests.map((request) => orderBy(outline, lexicalScores(outline, request)));
  const interest = {
    ranked: orders.length > 0 ? orders.reduce(interleave) : outline.controls,
    compare: phraseOf(tokenize(requests.map(({ text }) => text).join(' ')), outline.weigh),
    fresh: focus.fresh ?? [],
    isStep: requests.length === 1 && requests[0]?.operation !== undefined,
  };
  return summarize(outline, interest, maxTokens);
}
