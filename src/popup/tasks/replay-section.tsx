import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Params, Task } from '../../core/tasks/format';
import { readAttachment } from '../files';
import { ago } from '../format';
import { AttachButton, AttachedFiles, attachFiles, detachFiles, useAttachedFiles } from '../run/attachments';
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
  const files = useAttachedFiles();

  async function replay(params: Params): Promise<void> {
    await replayTask(target, { taskId, params, files: await Promise.all(files.map(readAttachment)) });
    detachFiles(files);
  }

  return (
    <>
      <TargetBar />
      {task.instruction && task.instruction !== task.name && <blockquote>{task.instruction}</blockquote>}
      <Form onSubmit={(params) => attempt(() => replay(params))}>
        <ParameterFields task={task} />
        {task.steps.some((step) => step.kind === 'command' && step.do === 'upload') && (
          <p className="row nowrap">
            <AttachButton onFiles={(chosen) => attempt(() => attachFiles(chosen))} />
            This task uploads a file. Attach it for this replay.
          </p>
        )}
        <AttachedFiles />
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
