import { checkTask } from '../../core/tasks/check';
import type { Task } from '../../core/tasks/format';
import { allTasks, writeTasks } from './store';

export const exportAllTasks = allTasks;

/**
 * Adds the tasks that are not here, all or none, and gives their number. A file can come from anyone, so its tasks
 * arrive as imported ones do: with no approvals, and no schedule that would start them unasked.
 */
export async function restoreTasks(given: unknown[]): Promise<number> {
  const present = new Set((await allTasks()).map(({ id }) => id));
  const added = given.map(checkTask).filter(({ id }) => !present.has(id));
  await writeTasks(
    added.map(
      ({ schedule: _schedule, steps, ...task }): Task => ({
        ...task,
        imported: true,
        steps: steps.map(({ approved: _approved, ...step }) => step),
      }),
    ),
  );
  return added.length;
}
