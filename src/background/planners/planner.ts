import type { PageTree, Query, Ref } from '../../core/page/types';
import type { Problem } from '../../core/problem';
import type { Proposal } from '../../core/run/events';
import type { Run, Step } from '../../core/run/types';
import type { Settings } from '../../core/settings';

export interface PlannerInput {
  /** No step is open; the last one's outcome says how it went. */
  run: Run;
  /** The run's tab as it is now, secrets redacted. */
  tree: PageTree;
  /** Waits and takes a fresh look, for a planner that waits for something. A proposal refers to the latest look. */
  lookAfter(ms: number): Promise<PageTree>;
  settings: Settings;
  /** Fires on Stop and Pause. */
  signal: AbortSignal;
}

/** A source of steps. The runner works with this, and never asks which kind it has. */
export interface Planner {
  /**
   * Decides a run's next move from the stored run and the page, and never acts. That includes whether a step that
   * failed is tried again. It may be asked again for the same state after a crash. A thrown ProblemError pauses the run.
   */
  propose(input: PlannerInput): Promise<Proposal>;
  /** After trouble or a pause: drop the open step and propose again, go on with it, or end the run on trouble. */
  resumes: 'replan' | 'continue' | 'never';
  /** Its steps are guesses, so log-ins and CAPTCHAs are handed to the user. */
  guesses: boolean;
  /** Its steps have worked on these fields before, so plain words go in at once. */
  isRehearsed?: boolean;
  /** What of the run's input the user wrote, and so may be typed on any site. */
  userWords(run: Run): string[];
  /** Why a `done` in the step should not be believed, and what bears it out. */
  checkDone?(run: Run, step: Step, tree: PageTree): { doubts: string[]; evidence: string[] };
  /** Why a run that has come to its end with this answer has failed all the same. */
  faultAtEnd?(run: Run, answer: string | undefined): Promise<Problem | undefined>;
  /** What a query in the step must give, where the planner knows better than a search. */
  knownRefs?(step: Step, query: Query, tree: PageTree): Ref[] | undefined;
}
