import type { RunSource } from '../../core/run/types';
import { planGoal } from '../specialist/goal-planner';
import { planLiteral } from '../specialist/literal-planner';
import { planReplay } from '../tasks/planner';
import { planWithModel } from './model-planner';
import type { Planner } from './planner';
import { planProgram } from './program-planner';

export const planners: Record<RunSource['kind'], Planner> = {
  model: planWithModel,
  program: planProgram,
  literal: planLiteral,
  goal: planGoal,
  replay: planReplay,
};
