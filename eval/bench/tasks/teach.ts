import type { Extension, Tab } from '../../harness/extension';
import { serveScriptedModel } from '../../harness/scripted-model';
import { supervise } from '../../runner/supervise';
import { oracleFor } from '../../sites/oracle';
import { type Task, taskAt } from '../../sites/tasks';

export const PATIENCE_SECONDS = 120;

/** The practice tasks that can be done, in order. */
export function* possibleTasks(seed: number): Generator<Task> {
  for (let index = 0; ; index++) {
    const task = taskAt(seed, index);
    if (!task.impossible) yield task;
  }
}

/** Has the oracle do a practice task once, and saves that run with all its steps approved. No model is left set. */
export async function teach(extension: Extension, { tabId }: Tab, task: Task): Promise<string> {
  const model = await serveScriptedModel(oracleFor(task));
  try {
    await extension.send('settings.update', {
      model: { ...model.settings, constrain: 'never' },
      approval: 'risky-steps',
    });
    const { runId } = await extension.send('run.start', { tabId, instruction: task.instruction });
    const { run } = await supervise(extension, runId, PATIENCE_SECONDS);
    if (run.status !== 'succeeded') throw new Error(`The oracle failed at ${task.site}/${task.kind}: ${run.message}`);
    const { taskId } = await extension.send('task.save', { runId, name: `${task.site} ${task.kind}` });
    await extension.send('task.approve', { taskId, approved: true });
    return taskId;
  } finally {
    await extension.send('settings.update', { model: null });
    model.close();
  }
}
