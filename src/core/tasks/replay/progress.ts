import { intentOf, touchesPage } from '../../commands';
import { commits } from '../../run/steps';
import type { Run, Step } from '../../run/types';
import type { Task, TaskStep } from '../format';
import { tagOf } from './draft';

/** A replay's own state, kept as the run's cursor. */
export interface Cursor {
  /** The ids of the steps still to do, the current one first. Reordering the task does not disturb a replay. */
  left: string[];
  /** How many of the run's steps have been dealt with. */
  judged: number;
  /** The start page has still to be opened. */
  opens?: boolean;
  /** How often the current step's target went stale before it could be used. */
  retries?: number;
  /** Which of the current step's targets the replay paused at. */
  missing?: number;
  /** How often a form was filled in again because the page had dropped its values. */
  refills?: number;
  /** While a list is read: a digest of each page so far, and how the next was called up. */
  list?: { pages: string[]; turned?: 'click' | 'hover' };
  /** What the run will answer. */
  answer?: string;
}

export const cursorOf = (run: Run): Cursor => run.cursor as unknown as Cursor;

export const stepsLeft = (task: Task, { left }: Cursor): TaskStep[] =>
  left.flatMap((id) => task.steps.find((step) => step.id === id) ?? []);

export const worked = ({ outcome }: Step): boolean => outcome === 'done' || outcome === 'no-effect';

export const hasActed = ({ commands }: Step): boolean =>
  commands.some((each) => touchesPage(each) && each.state !== 'failed');

/** Earlier steps may have led to a record other than the recorded one: a new one, or one that a parameter chose. */
export const subjectMayDiffer = ({ steps }: Run, varied: boolean): boolean =>
  steps.some(
    (step) =>
      tagOf(step).stepId &&
      step.commands.some(
        (each) => commits(each) || each.effect?.url || (varied && intentOf(each.call)?.kind !== 'enter'),
      ),
  );

/** What was typed and chosen on the last page is gone with its tab. These are the steps that bring it back. */
export function stepsLostWithTab({ steps, tabIds }: Run): string[] {
  const last = steps.at(-1);
  if (!last || tabIds.includes(last.tabId) || last.commands.some(({ effect }) => effect?.tab?.how === 'closed'))
    return [];
  // A pop-up window closes itself when it has handed its choice to the page that opened it.
  if (worked(last) && steps.some(({ tabId }) => tabIds.includes(tabId))) return [];
  const lasting = steps.findLastIndex(({ commands }) => commands.some((each) => commits(each) || each.effect?.url));
  const lost = steps.slice(lasting + 1).filter((step) => worked(step) && hasActed(step));
  return [...new Set(lost.flatMap((step) => tagOf(step).stepId ?? []))];
}
