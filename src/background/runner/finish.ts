import { checkDone } from '../../core/run/done-check';
import type { Call, Step } from '../../core/run/types';
import type { PageTree } from '../../core/tree/types';
import type { Turn } from './turn';

/** Handles `done` and `fail`. A model's `done` must be borne out: it is sent back once, and then put to the user. */
export async function finishRun(
  turn: Turn,
  step: Step,
  { do: name, args: [given] }: Call,
  tree: PageTree,
): Promise<void> {
  const text = given === undefined || typeof given === 'string' ? given : JSON.stringify(given);
  if (name === 'fail') {
    await turn.record({ type: 'failed', problem: { code: 'gave-up', message: text || 'The task could not be done.' } });
    return;
  }
  const { run } = turn;
  const { doubts, evidence } =
    run.source.kind === 'model' ? checkDone(run, step, tree) : { doubts: [], evidence: undefined };
  if (doubts.length === 0) {
    await turn.record({ type: 'succeeded', answer: text, evidence });
  } else if (run.steps.some(({ outcome }) => outcome === 'doubted')) {
    const question = 'The model says that the task is done, but the page does not bear all of it out. Is it done?';
    await turn.record({
      type: 'waiting',
      pending: { id: crypto.randomUUID(), kind: 'finish', text: question, answer: text ?? '', doubts },
    });
  } else {
    await turn.record({ type: 'step-ended', outcome: 'doubted', message: doubts.join(' ') });
  }
}
