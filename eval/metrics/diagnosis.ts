import { fold } from '../../src/core/text';
import type { EpisodeRecord, StepRecord } from '../runner/results';
import { controlsIn, pageIn } from '../shown-page';
import type { Move, Skill, Transition } from '../sites/framework/journey';
import { type Bifurcation, type BifurcationKind, bifurcationOf } from './bifurcation';

export const FAILING_PARTS = ['planning', 'summary', 'program', 'execution'] as const;
export type FailingPart = (typeof FAILING_PARTS)[number];

export interface Diagnosis {
  /** The decisive step, counted from 0. */
  step: number;
  part: FailingPart;
  /** These three need a semantic log. */
  bifurcation?: BifurcationKind;
  skill?: Skill;
  expected?: Move;
}

/** Without a semantic log, the cause is looked for in this many steps at the end. */
const LAST_STEPS = 3;

export const stepOf = (steps: StepRecord[], { at }: Transition): number =>
  steps.findLastIndex(({ startedAt }) => startedAt <= at);

function faultIn({ outcome, actions }: StepRecord, isGivingUp: boolean): FailingPart | undefined {
  if (actions.some(({ failed }) => failed)) return 'execution';
  return outcome === 'invalid' || (outcome === 'failed' && !isGivingUp) ? 'program' : undefined;
}

/** Whether no prompt showed a control that leads on, or the answer when only that was left to give. */
function wasHidden(steps: StepRecord[], { expected }: Bifurcation, answer: string | undefined): boolean {
  const prompts = steps.flatMap(({ prompt }) => prompt ?? []);
  if (prompts.length === 0 || !prompts.every((prompt) => pageIn(prompt).includes('…'))) return false;
  if (!expected) return answer !== undefined && !prompts.some((prompt) => prompt.replaceAll(',', '').includes(answer));
  const names = prompts.flatMap(controlsIn).map(({ name }) => fold(name));
  const isShown = (wording: string): boolean => names.some((name) => name.startsWith(fold(wording)));
  return expected.controls.length > 0 && !expected.controls.some(isShown);
}

/** The steps from the last progress to the one that decided the failure. */
function spanOf({ steps, ending }: EpisodeRecord, fork: Bifurcation | undefined): { first: number; decisive: number } {
  const last = Math.max(steps.length - 1, 0);
  if (!fork) return { first: Math.max(steps.length - LAST_STEPS, 0), decisive: last };
  const afterProgress = Math.min(fork.lastGood ? stepOf(steps, fork.lastGood) + 1 : 0, last);
  const decisive = fork.taken ? Math.max(stepOf(steps, fork.taken), 0) : ending === 'stalled' ? afterProgress : last;
  return { first: Math.min(afterProgress, decisive), decisive };
}

/** Where and why an episode failed. */
export function diagnose(episode: EpisodeRecord): Diagnosis | undefined {
  const { success, ending, journey, steps } = episode;
  if (success || ending === 'error') return undefined;
  const fork = journey && bifurcationOf(journey, ending);
  const { first, decisive } = spanOf(episode, fork);
  const suspects = steps.slice(first, fork?.taken ? decisive + 1 : undefined);
  const faults = suspects.map((step) => faultIn(step, ending === 'fail' && step === steps.at(-1)));
  const faulty = faults.findIndex(Boolean);

  const otherwise = (): FailingPart => {
    if (ending === 'halted' && !fork?.taken) return 'execution';
    return fork && wasHidden(suspects, fork, journey.answer) ? 'summary' : 'planning';
  };
  const place = { step: faulty === -1 ? decisive : first + faulty, part: faults[faulty] ?? otherwise() };
  return fork ? { ...place, bifurcation: fork.kind, skill: fork.skill, expected: fork.expected } : place;
}

/** Whether each skill on the task's path was shown. One that a failed run never came to is left out. */
export function skillsIn({ success, ending, journey }: EpisodeRecord): Partial<Record<Skill, boolean>> {
  if (!journey) return {};
  const fork = success ? undefined : bifurcationOf(journey, ending);
  const open = new Set(fork?.remaining.map(({ skill }) => skill));
  const shown = journey.path.filter(({ skill }) => !open.has(skill)).map(({ skill }) => [skill, true]);
  // Every task ends with a commit, if only to an answer.
  return { ...Object.fromEntries(shown), ...(fork ? { [fork.skill]: false } : { commit: true }) };
}
