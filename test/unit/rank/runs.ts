/** The parts of a run that the planners without a model read. */
export const newRun = (instruction: string) => ({ instruction, plan: [], steps: [], remarks: [] });

/** The run once a proposed step has ended, or a question has been answered. */
export function after(run, proposal, { outcome = 'done', answer = '' } = {}) {
  const next = { ...run, plan: proposal.plan ?? run.plan, cursor: structuredClone(proposal.cursor ?? run.cursor) };
  if (proposal.kind === 'ask')
    return { ...next, remarks: [...run.remarks, { beforeStep: run.steps.length, text: answer }] };
  return { ...next, steps: [...run.steps, { ...proposal.step, outcome, commands: [] }] };
}
