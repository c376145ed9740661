import type { ReactNode } from 'react';
import { dateAndTime } from '../format';
import { useWorker } from '../state/mirror';
import { Notice } from '../ui/notice';

/** Where a run of a saved task left the last one that succeeded. */
export function Divergence({ runId }: { runId: string }): ReactNode {
  const { value: divergence } = useWorker('task.divergence', { runId });
  if (!divergence) return null;
  return (
    <Notice>
      <p className="strong">This run left the last good one at step {divergence.step + 1}</p>
      <p>
        <span className="muted">On {dateAndTime(divergence.goodRunAt)}:</span> {divergence.expected}
      </p>
      <p>
        <span className="muted">This time:</span> {divergence.actual}
      </p>
    </Notice>
  );
}
