import type { ReactNode } from 'react';
import type { Task } from '../../core/tasks/format';
import { send } from '../state/send';
import { useAttempt } from '../state/use-attempt';
import { Choice } from '../ui/fields';
import { ProblemNotice } from '../ui/notice';

export function RiskyStepsChoice({ task }: { task: Task }): ReactNode {
  const { attempt, problem } = useAttempt();
  return (
    <>
      <Choice
        label="Take this task’s risky steps without asking"
        hint="Otherwise each replay waits for you before it sends, buys or deletes."
        on={task.steps.every((step) => step.approved)}
        onSwitch={(approved) => attempt(() => send('task.approve', { taskId: task.id, approved }))}
      />
      <ProblemNotice problem={problem} />
    </>
  );
}
