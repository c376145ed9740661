import { touchesPage } from '../../../core/commands';
import { isSelector } from '../../../core/locators/selector';
import { nodeOf } from '../../../core/page/nodes';
import type { Ref } from '../../../core/page/types';
import type { Proposal } from '../../../core/run/events';
import { actionsOf } from '../../../core/run/outcome';
import type { CommandRecord, Run, Step } from '../../../core/run/types';
import { withSeenTarget, withTarget } from '../../../core/tasks/edits';
import { answersOf, type TaskStep } from '../../../core/tasks/format';
import { tagOf } from '../../../core/tasks/replay/draft';
import { type Miss, missedEffect } from '../../../core/tasks/replay/effects';
import { didTheReverse } from '../../../core/tasks/replay/goals';
import { hasActed, stepsLostWithTab, worked } from '../../../core/tasks/replay/progress';
import { withoutEarlyWrites } from '../../../core/tasks/replay/writes';
import { requireRun } from '../../storage/runs';
import { changeTask } from '../../storage/tasks';
import type { Playback } from './playback';

const MAX_RETRIES = 2;

/** Stops the replay if the step's last action did not do what it did when it was saved. */
export async function checkEffect(playback: Playback, step: TaskStep, last: Step): Promise<Proposal | undefined> {
  const command = last.commands.findLast(touchesPage);
  if (!command || last.editedByUser) return undefined;
  const { values } = playback;
  const place = actionsOf(playback.run).indexOf(command);
  // Late requests are added to the stored run while this waits.
  let run: Run | undefined;
  async function missNow(): Promise<Miss | undefined> {
    run = run ? await requireRun(run.id) : playback.run;
    const actions = actionsOf(run);
    const given = [values.was, values.now].flatMap(Object.values);
    const due = withoutEarlyWrites(playback.task.steps, step, actions.slice(place - 1, place + 1), given);
    return missedEffect(due, actions[place] as CommandRecord, { run, tree: playback.tree, values });
  }
  const miss = await playback.poll(missNow, (found) => !found || found.isFinal === true);
  if (!miss) return undefined;
  const message = `${playback.label(step)} was done, but ${miss.reason}. Check the page; the step will not be repeated.`;
  return playback.halt({ code: 'effect-missing', message, fix: 'resume' });
}

/** Keeps what the model repaired, and what an imported file only gave a selector for. */
async function keepTargets({ task, params }: Playback, step: TaskStep, last: Step): Promise<void> {
  const used = last.commands.flatMap(({ targets }) => targets);
  for (const [at, target] of step.targets.entries()) {
    const keep = at === tagOf(last).repaired ? withTarget : isSelector(target.fingerprint) && withSeenTarget;
    const refs = last.globals?.$refs as Record<string, Ref> | undefined;
    const { fingerprint } = (refs ? used.find(({ ref }) => ref === refs[String(target.ref)]) : used[at]) ?? {};
    if (keep && fingerprint) await changeTask(task.id, (now) => keep(now, step.id, at, fingerprint, params));
  }
}

/** The runner takes a declined dialog for a rejection. Here it is what the user answered when recording. */
const declinedAsSaved = (step: TaskStep, { commands }: Step): boolean =>
  answersOf(step).at(-1)?.accepted === false && commands.at(-1)?.effect?.dialogs?.at(-1)?.accepted === false;

function judgeFailure(
  playback: Playback,
  step: TaskStep | undefined,
  last: Step,
  retries: number,
): Proposal | undefined {
  const label = step ? playback.label(step) : 'Opening the start page';
  if (last.outcome === 'rejected' && tagOf(last).repaired === undefined) {
    const message = `${label} was rejected. ${last.message ?? ''}`.trim();
    return { kind: 'fail', problem: { code: 'step-rejected', message } };
  }
  // A model is told what went wrong, and mends its own step.
  if (tagOf(last).written !== undefined) return undefined;
  const message = `${label} failed. ${last.message ?? ''}`.trim();
  // Running it again would repeat what it has already done.
  if (hasActed(last)) return { kind: 'fail', problem: { code: 'step-failed', message } };
  const wentStale = last.commands.some(({ targets }) => targets.some(({ ref }) => !nodeOf(playback.tree, ref)));
  if (last.outcome === 'rejected' || ((last.outcome === 'invalid' || wentStale) && retries < MAX_RETRIES)) {
    playback.cursor.retries = retries + 1;
    return undefined;
  }
  playback.cursor.missing = step && 0;
  return playback.halt({ code: 'step-failed', message, fix: step ? 'repair-step' : 'resume' });
}

/** Moves the cursor past the run's last step. It gives a proposal only if the replay cannot go on. */
export async function judgeLastStep(playback: Playback): Promise<Proposal | undefined> {
  const { run, task, cursor } = playback;
  const last = run.steps.at(-1);
  if (!last || cursor.judged === run.steps.length) return undefined;
  const { stepId, goesOn } = tagOf(last);
  const step = task.steps.find(({ id }) => id === stepId);
  const lost = stepsLostWithTab(run);
  const isDone = worked(last) || (step !== undefined && declinedAsSaved(step, last));
  const isReversed = step && playback.stepsFor(step).length === 1 && didTheReverse(step, last.commands[0]);
  const rest = isDone && !goesOn && !isReversed ? cursor.left.filter((id) => id !== stepId) : cursor.left;
  playback.cursor = {
    ...cursor,
    left: [...new Set([...lost, ...rest])],
    judged: run.steps.length,
    opens: cursor.opens && !isDone,
    retries: undefined,
  };
  if (!isDone) return judgeFailure(playback, step, last, cursor.retries ?? 0);
  if (!step || lost.length > 0 || goesOn || isReversed) return undefined;
  const halted = await checkEffect(playback, step, last);
  if (!halted) await keepTargets(playback, step, last);
  return halted;
}
