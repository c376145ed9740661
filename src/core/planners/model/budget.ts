import { renderTree } from '../../page/render';
import { estimateTokens } from '../../page/tokens';
import type { PageTree } from '../../page/types';
import { hadEffect } from '../../run/steps';
import type { Run } from '../../run/types';

/** Tokens for the parts of a prompt that grow with the run. They are ceilings: most steps use a fraction. */
export interface Budget {
  facts: number;
  steps: number;
  lastStep: number;
  experience: number;
  tools: number;
  /** What the last program found and read. */
  results: number;
}

/** What a model may reply with: any program, calls that are valid now, or one choice among a few. */
export type Freedom = 'program' | 'calls' | 'shortlist';

/** A server with less says so when it refuses a prompt, or is found out. */
export const ASSUMED_WINDOW = 32_000;
/** With a smaller window, the rules leave out their advice and example. */
export const ROOMY_WINDOW = 6000;

const PAGE_TOKENS = { whole: 4000, summary: 1800, calls: 1500, shortlist: 600, least: 300 };
const MOST_RESULTS = 8000;
/** No token is longer, so the rest of a longer text need not be counted. */
const MAX_CHARACTERS_PER_TOKEN = 16;

export const replyRoom = (window: number): number => Math.min(2000, Math.floor(window / 6));

/** `room` is what the window leaves beside the rules and the reply. Results and the page share what the log leaves. */
export const logBudget = (room: number): Budget => ({
  facts: Math.min(6000, room * 0.25),
  steps: Math.min(800, room * 0.1),
  lastStep: Math.min(700, room * 0.17),
  experience: Math.min(1800, room * 0.12),
  tools: Math.min(2000, room * 0.12),
  results: 0,
});

export const resultsBudget = (left: number): number => Math.min(MOST_RESULTS, Math.max(left * 0.6, 100));

/** The whole page when it is small. Else a summary, and a longer one after a step that got nowhere. */
export function pageWanted({ steps }: Run, tree: PageTree, freedom: Freedom): number {
  if (freedom !== 'program') return PAGE_TOKENS[freedom];
  const last = steps.at(-1);
  if (last && ['invalid', 'failed', 'no-effect'].includes(last.outcome) && !hadEffect(last)) return PAGE_TOKENS.whole;
  const start = renderTree(tree).slice(0, PAGE_TOKENS.whole * MAX_CHARACTERS_PER_TOKEN + 1);
  return estimateTokens(start) <= PAGE_TOKENS.whole ? PAGE_TOKENS.whole : PAGE_TOKENS.summary;
}

export const pageBudget = (wanted: number, left: number): number =>
  Math.floor(Math.min(wanted, Math.max(left, PAGE_TOKENS.least)));
