import { ArrowDown, ArrowUp, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Task, TaskStep } from '../../../core/tasks/format';
import { wordingOfStep } from '../../../core/tasks/wording';
import { sentence } from '../../format';
import { send } from '../../state/send';
import { useAttempt } from '../../state/use-attempt';
import { IconButton } from '../../ui/button';
import { ConfirmButton } from '../../ui/confirm-button';
import { ProblemNotice } from '../../ui/notice';
import { StepFields } from './step-fields';

export function StepItem({ task, step, position }: { task: Task; step: TaskStep; position: number }): ReactNode {
  const [open, setOpen] = useState(false);
  const { attempt, problem } = useAttempt();
  const which = { taskId: task.id, stepId: step.id };
  const number = position + 1;
  const move = (to: number) => (): void => attempt(() => send('task.moveStep', { ...which, to }));
  return (
    <li>
      <div className="item">
        <span className="tag">{number}</span>
        <span className="item-text">
          {sentence(wordingOfStep(step))}
          {step.approved && <span className="hint">Runs without asking</span>}
        </span>
        <div className="tools">
          <IconButton
            icon={ArrowUp}
            label={`Move step ${number} up`}
            disabled={position === 0}
            onClick={move(position - 1)}
          />
          <IconButton
            icon={ArrowDown}
            label={`Move step ${number} down`}
            disabled={number === task.steps.length}
            onClick={move(position + 1)}
          />
          <IconButton icon={Pencil} label={`Edit step ${number}`} aria-expanded={open} onClick={() => setOpen(!open)} />
          <ConfirmButton
            iconOnly
            label={`Delete step ${number}`}
            question={`Delete step ${number}? ${sentence(wordingOfStep(step))}`}
            onConfirm={() => attempt(() => send('task.deleteStep', which))}
          />
        </div>
      </div>
      {(open || problem) && (
        <div className="item-body stack">
          <ProblemNotice problem={problem} />
          {open && <StepFields taskId={task.id} step={step} />}
        </div>
      )}
    </li>
  );
}
