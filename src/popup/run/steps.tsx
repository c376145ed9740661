import { type ReactNode, useState } from 'react';
import type { Run, StepOutcome } from '../../core/run/types';
import { count, dotted, duration, sentence, spending } from '../format';
import { Button } from '../ui/button';
import { Disclosure, Section } from '../ui/layout';
import { type Status, StatusIcon } from '../ui/status-icon';
import { StepDetails } from './step-details';

const OUTCOMES: Record<StepOutcome, Status> = {
  open: { mark: 'open', label: 'In progress' },
  done: { mark: 'good', label: 'Done' },
  'no-effect': { mark: 'warn', label: 'Changed nothing' },
  failed: { mark: 'bad', label: 'Failed' },
  invalid: { mark: 'dropped', label: 'Not valid, never ran' },
  rejected: { mark: 'dropped', label: 'Rejected' },
  doubted: { mark: 'warn', label: 'Not borne out by the page' },
  interrupted: { mark: 'warn', label: 'Interrupted' },
};

const PAGE = 20;

/** What a run has done, the latest step first. */
export function Steps({ run }: { run: Run }): ReactNode {
  const [limit, setLimit] = useState(PAGE);
  // A step that has done nothing yet is shown by its approval.
  const begun = [...run.steps.entries()].filter(([, step]) => step.outcome !== 'open' || step.commands.length > 0);
  if (begun.length === 0) return null;
  const shown = begun.slice(-limit).reverse();
  return (
    <Section title="Steps">
      <ol className="list">
        {shown.map(([number, step]) => {
          const { mark, label } = OUTCOMES[step.outcome];
          const summary = (
            <>
              <StatusIcon mark={mark} />
              <span className="item-text">
                <span className="clamp">
                  <span className="muted">{number + 1}.</span> {sentence(step.title)}
                </span>
                <span className="hint">{dotted(label, step.ms > 0 && duration(step.ms), spending(step.usage))}</span>
                <span className="hint clamp while-closed">{step.message ?? step.changed}</span>
              </span>
            </>
          );
          return (
            <li key={number}>
              <Disclosure className="item-details" summary={summary}>
                <StepDetails runId={run.id} number={number} step={step} />
              </Disclosure>
            </li>
          );
        })}
      </ol>
      {begun.length > limit && (
        <Button onClick={() => setLimit(limit + PAGE)}>
          Show {count(Math.min(PAGE, begun.length - limit), 'earlier step')}
        </Button>
      )}
    </Section>
  );
}
