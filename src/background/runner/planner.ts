import type { Proposal } from '../../core/run/proposal';
import type { Run } from '../../core/run/types';
import type { Settings } from '../../core/settings';
import type { PageTree } from '../../core/tree/types';

export interface PlannerInput {
  /** No step is open; the last one's outcome says how it went. */
  run: Run;
  /** The run's tab as it is now, secrets redacted. */
  tree: PageTree;
  /** Takes a fresh look, for a planner that waits for something. A proposal refers to the latest look. */
  look(): Promise<PageTree>;
  settings: Settings;
  /** Fires on Stop and Pause. */
  signal: AbortSignal;
}

/**
 * Decides a run's next move from the stored run and the page, and never acts. It may be asked again for the same
 * state after a crash. A thrown ProblemError pauses the run.
 */
export type Planner = (input: PlannerInput) => Promise<Proposal>;
