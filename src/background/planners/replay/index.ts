import type { Json } from '../../../core/json';
import type { Problem } from '../../../core/problem';
import type { Proposal } from '../../../core/run/events';
import { mayHaveWritten } from '../../../core/run/outcome';
import type { Run } from '../../../core/run/types';
import type { TaskStep } from '../../../core/tasks/format';
import { fillUrl } from '../../../core/tasks/parameters';
import { findAgain } from '../../../core/tasks/replay/findings';
import { stepsLeft } from '../../../core/tasks/replay/progress';
import { foundNothing } from '../../../core/tasks/table';
import { wordingOfStep } from '../../../core/tasks/wording';
import { requireTask } from '../../storage/tasks';
import type { Planner } from '../planner';
import { isNeedless, proposeAction } from './acting';
import { proposeWait } from './imported';
import { judgeLastStep } from './judge';
import { proposeModelStep } from './model-step';
import { Playback, replayOf } from './playback';
import { proposeReading } from './reading';
import { takeRepair } from './repair';

/** The page is always loaded afresh, so that nothing left in it is submitted. */
function openStartPage({ task, tree }: Playback, url: string): Proposal {
  const [wanted, present] = [new URL(url), URL.parse(tree.url)];
  const isMoveWithin = wanted.hash !== '' && wanted.href.split('#')[0] === present?.href.split('#')[0];
  const program = [
    ...(isMoveWithin && wanted.href === present?.href ? [] : [{ do: 'goto', args: [url] }]),
    ...(isMoveWithin ? [{ do: 'reload', args: [] }] : []),
  ];
  const preapproved = !task.imported || task.steps.some(({ approved }) => approved);
  return { kind: 'step', step: { title: 'Open the start page', program, preapproved } };
}

/** Nothing is proposed for a step that turns out to need no action. */
async function proposeFor(playback: Playback, step: TaskStep): Promise<Proposal | undefined> {
  const { missing } = playback.cursor;
  const repair = missing === undefined ? undefined : await takeRepair(playback.run.id);
  playback.cursor = { ...playback.cursor, missing: undefined };
  if (repair === 'skip') return playback.finish(step);
  if (step.kind === 'model') return proposeModelStep(playback, step);
  if (step.kind === 'read') return proposeReading(playback, step);
  if (step.kind === 'wait') return proposeWait(playback, step);
  if (await isNeedless(playback, step)) return playback.finish(step);
  return proposeAction(playback, step, repair === 'model' ? missing : undefined);
}

/** Nobody looks at a scheduled run, so an empty reading must not pass for an uneventful one. */
async function faultAtEnd(run: Run, answer: string | undefined): Promise<Problem | undefined> {
  const { scheduled, taskId } = replayOf(run);
  if (!scheduled || mayHaveWritten(run) || !foundNothing(await requireTask(taskId), { ...run, answer }))
    return undefined;
  const message = 'It found nothing to read. Check that you are logged in, and that the page still shows it.';
  return { code: 'not-shown', message };
}

async function nextStep(playback: Playback): Promise<Proposal> {
  const { task, run, params } = playback;
  if (playback.cursor.opens && task.startUrl) return openStartPage(playback, fillUrl(task.startUrl, params));
  for (;;) {
    const [step] = stepsLeft(task, playback.cursor);
    if (!step) break;
    const proposal = await proposeFor(playback, step);
    if (proposal) return proposal;
  }
  const problem = await faultAtEnd(run, playback.cursor.answer);
  if (problem) return { kind: 'fail', problem };
  const evidence = [run.steps.findLast(({ changed }) => changed)?.changed ?? 'Every step was done.'];
  return { kind: 'succeed', answer: playback.cursor.answer, evidence };
}

/** Takes a saved task's steps one at a time. It calls a model only for a step or a repair that is left to one. */
export const replayPlanner: Planner = {
  async propose(input) {
    const playback = new Playback(input, await requireTask(replayOf(input.run).taskId));
    const proposal = (await judgeLastStep(playback)) ?? (await nextStep(playback));
    const { task, cursor, params } = playback;
    const plan = stepsLeft(task, cursor).map((step) => wordingOfStep(step, params));
    return { ...proposal, plan, cursor: cursor as unknown as Json };
  },
  resumes: 'continue',
  guesses: false,
  isRehearsed: true,
  userWords: (run) => [run.instruction, ...Object.values(replayOf(run).params)],
  faultAtEnd,
  knownRefs: findAgain,
};
