import { commands } from '../../commands';
import { fingerprintOf } from '../../locators/fingerprint';
import { diffTrees } from '../../page/diff';
import { isEmpty, type PageChange } from '../../page/effect';
import { controlsOf, nodeOf } from '../../page/nodes';
import type { PageTree, Ref } from '../../page/types';
import { ProblemError } from '../../problem';
import { placeholderOf } from '../../safety/secrets';
import { clip, fold } from '../../text';
import {
  commandStep,
  type ExpectedEffect,
  MAX_STEPS,
  MAX_VALUE_LENGTH,
  type TaskDefinition,
  type TaskStep,
} from '../format';
import type { UserAction } from '../recording';
import { asEdits } from './amendments';
import { listsChanged, withFilters } from './filters';
import { parameterize } from './parameterize';
import { withoutSlips } from './slips';
import { type SeenAnswer, type SeenWrite, withAnswers, withWrites } from './traffic';

/** A step as it was recorded, with what is needed to tell a slip from the job. */
export interface Take {
  step: TaskStep;
  at: number;
  /** Its element, and the tab's address before it. */
  element?: string;
  url?: string;
  /** Whether the field had something in it before. */
  wasFilled?: boolean;
  /** The text that it amended, and what came of it. */
  edit?: { from: string; to: string };
  /** The server turned down a write that it made. */
  wasRefused?: boolean;
  /** Absent until the next thing happens, and where the page could not be read. */
  change?: PageChange;
  /** The lists whose options it changed. */
  lists?: Ref[];
  /** It chose in a list of commands, such as "Add a field…", which then showed its prompt again. */
  wasCommand?: boolean;
}

/** What the user has done so far. */
export interface Demonstration {
  startUrl?: string;
  takes: Take[];
  /** The last step's effect is not known yet. */
  isOpen?: boolean;
  /** Absent where requests cannot be watched. */
  writes?: SeenWrite[];
  answers?: SeenAnswer[];
}

const elementOf = ({ documentId, targets }: UserAction): string => `${documentId} ${targets[0]}`;

/** Adds to what is known of the last step's effect. */
export function withLastEffect(shown: Demonstration, more: Partial<ExpectedEffect>): Demonstration {
  const last = shown.takes.at(-1);
  if (!last) return shown;
  const effect = { changed: true, appeared: [], ...last.step.effect, ...more };
  return { ...shown, takes: shown.takes.with(-1, { ...last, step: { ...last.step, effect } }) };
}

function dropsChoice({ step, element }: Take, after: PageTree): boolean {
  if (step.kind !== 'command' || step.do !== 'select') return false;
  const list = controlsOf(after).find(({ ref }) => `${after.documentId} ${ref}` === element);
  return list !== undefined && !fold(list.value ?? '').includes(fold(String(step.values[0])));
}

/** Notes what the last step did, from the tab's address and its frame's content at the next thing that happens. */
export function withEffect(shown: Demonstration, url: string, before?: PageTree, after?: PageTree): Demonstration {
  const last = shown.takes.at(-1);
  if (!shown.isOpen || !last) return shown;
  const change = before && after && diffTrees(before, { ...after, viewport: before.viewport });
  const lists = before && after && listsChanged(before, after);
  const wasCommand = after && change?.offered && dropsChoice(last, after);
  const moved = url !== last.url;
  return withLastEffect(
    { ...shown, isOpen: false, takes: shown.takes.with(-1, { ...last, change, lists, wasCommand }) },
    {
      changed: moved || !isEmpty(change),
      url: moved ? clip(url, 8000) : undefined,
      appeared: change?.appeared?.texts ?? [],
    },
  );
}

export const withStep = (shown: Demonstration, step: TaskStep, at: number): Demonstration => ({
  ...shown,
  isOpen: false,
  takes: [...shown.takes, { step, at }],
});

/** Whether the last step was only the start of this action: a click into a field, or half of a double click. */
export function continues(action: UserAction, { takes, isOpen }: Demonstration): boolean {
  const { step, element } = takes.at(-1) ?? {};
  if (step?.kind !== 'command') return false;
  // The first click may have redrawn its element, and a file is chosen for a field that does not show.
  if (action.do === 'doubleClick' || (action.do === 'upload' && action.targets.length === 0))
    return step.do === 'click';
  const command = commands[action.do];
  const replaces = command.kind === 'action' && command.recorded?.replaces.includes(step.do);
  return Boolean(isOpen && element === elementOf(action) && replaces);
}

/** Adds an action, done while the tab was at `url`. A lasting secret is typed by its `secretName`. */
export function withUserAction(shown: Demonstration, action: UserAction, url: string, secretName = ''): Demonstration {
  const { tree, frames, at } = action;
  const replaced = continues(action, shown) ? shown.takes.at(-1) : undefined;
  const own = action.targets.flatMap((ref) => {
    const fingerprint = tree && fingerprintOf(tree, ref);
    return fingerprint ? [{ fingerprint: frames.length > 0 ? { ...fingerprint, frames } : fingerprint }] : [];
  });
  const targets = replaced?.step.targets ?? own;
  if (targets.length === 0 && action.do !== 'press' && action.secret !== 'one-time') return shown;
  const values = action.secret
    ? [placeholderOf(secretName)]
    : action.values.map((value) => (typeof value === 'string' ? value.slice(0, MAX_VALUE_LENGTH) : value));
  const step =
    action.secret === 'one-time'
      ? commandStep('handOver', [], ['Enter the one-time code.'])
      : commandStep(action.do, targets, values);
  const node = tree && nodeOf(tree, action.targets[0] ?? '');
  const wasFilled = node?.kind === 'control' && (Boolean(node.value) || node.state?.secret === 'filled');
  // Typing that goes on after a pause amends the user's own text, and so what that had amended, if anything.
  const from = replaced?.step.kind === 'command' && replaced.step.do === 'type' ? replaced.edit?.from : action.amends;
  const edit = action.amends && from ? { from, to: String(action.values[0]) } : undefined;
  const take: Take = { at, url, wasFilled, ...replaced, step, edit, element: elementOf(action) };
  return { ...shown, isOpen: true, takes: [...shown.takes.slice(0, replaced ? -1 : undefined), take] };
}

/** The job as the user meant it. */
function takesOf({ takes, writes, answers = [] }: Demonstration): Take[] {
  const answered = withAnswers(takes, answers);
  return asEdits(withoutSlips(writes ? withWrites(answered, writes) : answered));
}

export const stepsOf = (shown: Demonstration): TaskStep[] => takesOf(shown).map(({ step }) => step);

export function definitionFromDemonstration(shown: Demonstration, name: string): TaskDefinition {
  const steps = withFilters(takesOf(shown));
  if (steps.length === 0)
    throw new ProblemError('nothing-recorded', 'Nothing has been recorded yet. Do the task on the page first.');
  if (steps.length > MAX_STEPS)
    throw new ProblemError(
      'invalid-task',
      `A task may have ${MAX_STEPS} steps, and this recording has ${steps.length}.`,
    );
  return { name, startUrl: shown.startUrl, ...parameterize(steps) };
}
