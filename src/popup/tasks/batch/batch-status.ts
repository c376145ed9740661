import type { Batch } from '../../../core/tasks/batch';
import { count, dotted } from '../../format';
import type { Status } from '../../ui/status-icon';

export const rowCountOf = ({ counts }: Batch): number => Object.values(counts).reduce((sum, each) => sum + each, 0);

export function statusOf({ status, counts }: Batch): Status {
  if (status === 'running') return { mark: 'working', label: 'Working' };
  if (status === 'paused') return { mark: 'paused', label: 'Paused' };
  return { mark: counts.failed > 0 ? 'warn' : 'good', label: 'Finished' };
}

export const progressOf = (batch: Batch): string =>
  dotted(
    `${batch.counts.succeeded} of ${count(rowCountOf(batch), 'row')} done`,
    batch.counts.failed > 0 && `${batch.counts.failed} failed`,
  );
