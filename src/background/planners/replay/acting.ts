import { setsValue } from '../../../core/commands';
import type { Ref } from '../../../core/page/types';
import type { Proposal } from '../../../core/run/events';
import { actionsOf, mayHaveStored } from '../../../core/run/outcome';
import type { CommandStep, ProgramStep, TaskStep } from '../../../core/tasks/format';
import { isStillApproved } from '../../../core/tasks/replay/approval';
import { draftOf, tagOf } from '../../../core/tasks/replay/draft';
import { stepsUndone } from '../../../core/tasks/replay/entries';
import { isSwitchedAlready, showsAlready } from '../../../core/tasks/replay/goals';
import { stepsLeft, subjectMayDiffer } from '../../../core/tasks/replay/progress';
import { answersCookieNotice, type Search, searchFor } from '../../../core/tasks/replay/targets';
import { importedRef, withOptionLabel } from './imported';
import { type Playback, replayOf, SHORT_WAIT_MS } from './playback';
import { askModelFor } from './repair';

/** A page that is still loading can show a look-alike before the target itself. */
const SECOND_LOOK_MS = 250;
const MAX_REFILLS = 2;

type Given = (Ref | undefined)[];

export async function searchOnce(playback: Playback, step: TaskStep, given: Given = []): Promise<Search> {
  const { run, tree, params, varied } = playback;
  const known = await Promise.all(step.targets.map((target, at) => given[at] ?? importedRef(playback, target)));
  return searchFor(step, tree, { params, subjectMayDiffer: subjectMayDiffer(run, varied) }, known);
}

const isFound = (search: Search): boolean => 'refs' in search;

async function search(playback: Playback, step: TaskStep, given: Given = []): Promise<Search> {
  const attempt = (): Promise<Search> => searchOnce(playback, step, given);
  const found = await playback.poll(attempt, isFound);
  if (!('refs' in found) || !found.healed) return found;
  await playback.lookAfter(SECOND_LOOK_MS);
  return playback.poll(attempt, isFound);
}

/** An optional step, or one whose result shows already, is passed over once the page is ready for the step after it. */
export async function isNeedless(playback: Playback, step: TaskStep): Promise<boolean> {
  const [, next] = stepsLeft(playback.task, playback.cursor);
  const isOptional = step.optional ?? (next !== undefined && answersCookieNotice(step));
  if (!isOptional && !(next && showsAlready(step, playback.tree))) return false;
  const isAbsent = async (): Promise<boolean> => {
    const found = await searchOnce(playback, step);
    return 'code' in found && found.code !== 'target-tied';
  };
  const isSettled = async (): Promise<boolean> =>
    !(await isAbsent()) || (next !== undefined && isFound(await searchOnce(playback, next)));
  await playback.poll(isSettled, Boolean, next ? undefined : SHORT_WAIT_MS);
  if (!(await isAbsent())) return false;
  await playback.lookAfter(SECOND_LOOK_MS);
  return isAbsent();
}

/** Puts back on the list the steps whose entries the page has dropped. `false` says that there are none. */
function refill(playback: Playback, step: TaskStep): Proposal | undefined | false {
  const { run, tree, cursor } = playback;
  const undone = stepsUndone(run, cursor.left, tree);
  const ids = undone.flatMap((each) => tagOf(each).stepId ?? []);
  if (ids.length === 0) return false;
  const { refills = 0 } = cursor;
  if (
    refills === MAX_REFILLS ||
    undone.some(({ commands }) => commands.some((each) => !setsValue(each) && mayHaveStored(each)))
  ) {
    const message = `${playback.label(step)} was not done, because the page has dropped what was entered before it. Fill that in again, and resume.`;
    return playback.halt({ code: 'effect-missing', message, fix: 'resume' });
  }
  playback.cursor = { ...cursor, left: [...ids, ...cursor.left], refills: refills + 1 };
  return undefined;
}

/** A step that went back to where an earlier one had led goes to where that has led now, which may be another record. */
function withPresentAddress<Saved extends TaskStep>(playback: Playback, step: Saved): Saved {
  if (step.kind !== 'command' || step.do !== 'goto') return step;
  const { steps } = playback.task;
  const earlier = steps.slice(0, steps.indexOf(step)).findLast(({ effect }) => effect?.url === step.values[0]);
  const url = earlier && actionsOf({ steps: playback.stepsFor(earlier) }).at(-1)?.effect?.url;
  return url ? { ...step, values: [url] } : step;
}

/** Proposes a command or a program. `repaired` is the target that the user wants the model to find. */
export async function proposeAction(
  playback: Playback,
  step: CommandStep | ProgramStep,
  repaired?: number,
): Promise<Proposal | undefined> {
  const { run, params, values, varied } = playback;
  const given: Given = [];
  const proposed = repaired === undefined ? undefined : await askModelFor(step, repaired, params, playback.input);
  if (repaired !== undefined) given[repaired] = proposed?.ref;
  const found = await search(playback, step, given);
  const usage = proposed?.usage;
  const refilled = refill(playback, step);
  if (refilled !== false) return refilled;
  if (!('refs' in found)) {
    const reason = `${found.reason}${proposed ? '. The model found no stand-in either' : ''}`;
    return { ...playback.haltAt(step, found.code, reason, found.target), usage };
  }
  const { tree } = playback;
  if (isSwitchedAlready(step, found.refs[0], tree)) return playback.finish(step);

  const isPicked = step.targets.some(({ pickedBy }) => pickedBy && params[pickedBy.parameter] !== pickedBy.text);
  const isOtherSubject = isPicked || (varied && subjectMayDiffer(run, varied));
  const isBatch = replayOf(run).batchId !== undefined;
  const approved = isStillApproved(step, found.refs, { tree, values, isOtherSubject, isBatch });
  const draft = draftOf(
    await withOptionLabel(playback, withPresentAddress(playback, step), found.refs[0]),
    found.refs,
    {
      run,
      tree,
      values,
      varied,
      approved,
      repaired: proposed?.ref === undefined ? undefined : repaired,
    },
  );
  return { kind: 'step', step: draft, usage };
}
