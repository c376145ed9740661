import { CircleDot, Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { hasEnded, type Run } from '../../core/run/types';
import { sentence } from '../format';
import { send } from '../state/send';
import { useAttempt } from '../state/use-attempt';
import { Button, IconButton } from '../ui/button';
import { TextArea } from '../ui/fields';
import { Form } from '../ui/form';
import { Section } from '../ui/layout';
import { ProblemNotice } from '../ui/notice';
import { StatusIcon } from '../ui/status-icon';

/** Older finished items give way, so that the current one stays in view. */
const DONE_SHOWN = 2;

function PlanEditor({ run, onClose }: { run: Run; onClose(): void }): ReactNode {
  const { attempt, problem } = useAttempt();
  async function save(lines: string): Promise<void> {
    const plan = lines.split('\n').map((line) => line.trim());
    await send('run.editPlan', { runId: run.id, plan: plan.filter(Boolean) });
    onClose();
  }
  return (
    <Form onSubmit={({ lines = '' }) => attempt(() => save(lines))} onCancel={onClose}>
      <TextArea
        label="What is left to do"
        hint="One item a line."
        name="lines"
        rows={5}
        defaultValue={run.plan.join('\n')}
        autoFocus
      />
      <ProblemNotice problem={problem} />
      <div className="row">
        <Button type="submit" tone="primary">
          Save plan
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Form>
  );
}

export function Plan({ run }: { run: Run }): ReactNode {
  const [editing, setEditing] = useState(false);
  const { plan, planDone } = run;
  const total = plan.length + planDone.length;
  if (total === 0) return null;
  const editable = !hasEnded(run.status) && run.source.kind === 'model';
  const aside = (
    <span className="row hint">
      {planDone.length} of {total} done
      {editable && <IconButton icon={Pencil} label="Change plan" onClick={() => setEditing(!editing)} />}
    </span>
  );
  return (
    <Section title="Plan" aside={aside}>
      <progress aria-label="Plan progress" value={planDone.length} max={total} />
      {editing && editable ? (
        <PlanEditor run={run} onClose={() => setEditing(false)} />
      ) : (
        <ol className="plan">
          {planDone.slice(-DONE_SHOWN).map((item, at) => (
            <li key={`done ${at}`} className="muted">
              <StatusIcon mark="good" />
              <span className="unseen">Done: </span>
              {sentence(item)}
            </li>
          ))}
          {plan.map((item, at) => (
            <li key={at} aria-current={at === 0 ? 'step' : undefined}>
              {at === 0 ? <CircleDot aria-hidden /> : <StatusIcon mark="open" />}
              {sentence(item)}
            </li>
          ))}
        </ol>
      )}
    </Section>
  );
}
