import type { Problem } from '../problem';
import type { Proposal } from './proposal';
import type { CommandRecord, Pending, Program, StepOutcome } from './types';

export type CommandResult = Pick<CommandRecord, 'value' | 'change' | 'notes' | 'error'> & {
  state: 'done' | 'failed' | 'unknown';
};

/** How a command changed the run's tabs. */
export interface TabChange {
  opened?: number[];
  closed?: number;
  current?: number;
}

/** What the user can do to a run, at any time. */
export type UserEvent =
  | { type: 'decided'; pendingId: string; approve: boolean; note?: string; allowSite?: boolean }
  | { type: 'step-edited'; pendingId: string; program: Program }
  | { type: 'plan-edited'; plan: string[] }
  | { type: 'paused'; problem?: Problem }
  | { type: 'resumed'; tabId: number; url: string; note?: string }
  | { type: 'stopped'; message: string };

/** What the runner reports. These apply only while the run is running. */
export type RunnerEvent =
  | { type: 'looked'; url: string; sites: string[] }
  | { type: 'proposed'; proposal: Proposal; documentId: string; pendingId: string }
  | { type: 'waiting'; pending: Pending }
  | { type: 'command-started'; record: CommandRecord; seal?: string }
  /** The page shows that an interrupted command did not take place, so it is tried afresh. */
  | { type: 'command-withdrawn' }
  | { type: 'dialog-answered' }
  | { type: 'step-ended'; outcome: StepOutcome; message?: string }
  | { type: 'succeeded'; answer?: string; evidence?: string[] }
  | { type: 'failed'; problem: Problem };

/** What happened in the browser, which is recorded whatever the run's status. */
export type BrowserEvent =
  | { type: 'command-finished'; result: CommandResult; tabs?: TabChange }
  | { type: 'tab-closed'; tabId: number; windowIsClosing?: boolean }
  /** The browser gives a discarded tab a new id. */
  | { type: 'tab-replaced'; tabId: number; oldTabId: number }
  | { type: 'browser-restarted' };

export type RunEvent = UserEvent | RunnerEvent | BrowserEvent;
