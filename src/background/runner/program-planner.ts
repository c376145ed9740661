import type { Planner } from './planner';

/** A run from a program is one step, and succeeds when all its commands did. */
export const planProgram: Planner = async ({ run: { source, steps, instruction } }) => {
  const last = steps.at(-1);
  if (source.kind === 'program' && !last) {
    return { kind: 'step', step: { title: instruction, program: source.program, preapproved: source.chosen } };
  }
  if (last?.outcome === 'done' || last?.outcome === 'no-effect') {
    return { kind: 'succeed', evidence: [last.changed ?? 'Nothing changed on the page.'] };
  }
  const message = last?.outcome === 'rejected' ? `The step was rejected. ${last.message ?? ''}`.trim() : last?.message;
  return {
    kind: 'fail',
    problem: { code: `step-${last?.outcome}`, message: message ?? 'The program did not finish.' },
  };
};
