import type { Json } from '../json';
import type { Problem } from '../problem';
import type { Choice, StepDraft, Usage } from './types';

/** What a planner wants to happen next. The runner stores it in one transition. */
export type Proposal = {
  /** The items still open, the current one first. */
  plan?: string[];
  /** Replaces `run.cursor`. */
  cursor?: Json;
  usage?: Usage;
} & (
  | { kind: 'step'; step: StepDraft }
  /** A reply that cannot run. It is recorded as an invalid step, and the planner is asked again. */
  | { kind: 'invalid'; title: string; reason: string }
  /** The answer arrives as the last of `run.remarks`. */
  | { kind: 'ask'; question: string; choices?: Choice[] }
  | { kind: 'handover'; reason: string }
  | { kind: 'succeed'; answer?: string; evidence?: string[] }
  | { kind: 'fail'; problem: Problem }
  /** Resuming asks the planner again. */
  | { kind: 'pause'; problem: Problem }
);
