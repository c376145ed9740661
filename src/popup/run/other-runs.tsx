import type { ReactNode } from 'react';
import { RunList } from '../history/run-list';
import { useWorker } from '../state/mirror';
import { Section } from '../ui/layout';

const SHOWN = 3;

/** Runs in other tabs that are waiting for the user. */
export function OtherRuns({ exceptRunId }: { exceptRunId?: string }): ReactNode {
  const { value: waiting = [] } = useWorker('attention.waiting', {});
  const others = waiting.filter(({ id }) => id !== exceptRunId);
  if (others.length === 0) return null;
  const more = others.length > SHOWN && <a href="#/history">{others.length - SHOWN} more</a>;
  return (
    <Section title="Waiting in other tabs" aside={more}>
      <RunList runs={others.slice(0, SHOWN)} />
    </Section>
  );
}
