import { proposeGoal } from '../../core/goal/propose';
import { outlineOf } from '../../core/rank/outline';
import type { Planner } from '../runner/planner';
import { loadRanker } from './ranker';

/** Takes a simple goal with no model, and asks before every step. */
export const planGoal: Planner = async ({ run, tree }) =>
  proposeGoal(run, { outline: outlineOf(tree), ranker: await loadRanker() });
