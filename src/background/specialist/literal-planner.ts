import { proposeLiteral } from '../../core/literal/propose';
import { outlineOf } from '../../core/rank/outline';
import type { Proposal } from '../../core/run/proposal';
import type { Planner } from '../runner/planner';
import { loadRanker } from './ranker';

/** A page can be quiet and still bring its next control on a timer. */
const SECOND_LOOKS_MS = [200, 400, 800, 1200];

const missesTarget = (proposal: Proposal): boolean =>
  proposal.kind === 'fail' && proposal.problem.code.startsWith('target-');

/** Takes written-out steps one at a time, with no model. */
export const planLiteral: Planner = async ({ run, tree, look, signal }) => {
  const ranker = await loadRanker();
  let proposal = proposeLiteral(run, { outline: outlineOf(tree), ranker });
  for (const ms of SECOND_LOOKS_MS) {
    if (!missesTarget(proposal)) break;
    await new Promise((resolve) => setTimeout(resolve, ms));
    signal.throwIfAborted();
    proposal = proposeLiteral(run, { outline: outlineOf(await look()), ranker });
  }
  return proposal;
};
