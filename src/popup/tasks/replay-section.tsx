import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Task } from '../../core/tasks/format';
import { ago } from '../format';
import { replayTask } from '../run/start';
import { useTarget } from '../state/target';
import { useAttempt } from '../state/use-attempt';
import { Button } from '../ui/button';
import { Form } from '../ui/form';
import { ProblemNotice } from '../ui/notice';
import { TargetBar } from '../ui/target-bar';
import { CollectedTable } from './collected-table';
import { ParameterFields } from './parameter-fields';
import { RiskyStepsChoice } from './risky-steps-choice';

export function ReplaySection({ task }: { task: Task }): ReactNode {
  const target = useTarget();
  const { attempt, problem } = useAttempt();
  const { id: taskId, lastRun } = task;
  return (
    <>
      <TargetBar />
      {task.instruction && task.instruction !== task.name && <blockquote>{task.instruction}</blockquote>}
      <Form onSubmit={(params) => attempt(() => replayTask(target, { taskId, params }))}>
        <ParameterFields task={task} />
        <RiskyStepsChoice task={task} />
        <ProblemNotice problem={problem} />
        <div className="row">
          <Button type="submit" tone="primary" icon={Play}>
            Replay
          </Button>
          {lastRun && (
            <a className="hint" href={`#/history/${lastRun.runId}`}>
              {lastRun.succeeded ? 'Last ran' : 'Failed'} {ago(lastRun.at)}
            </a>
          )}
        </div>
      </Form>
      <CollectedTable of={{ taskId }} />
    </>
  );
}
