import { RotateCcw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Batch, RowStatus } from '../../../core/tasks/batch';
import { dotted } from '../../format';
import { useWorker } from '../../state/mirror';
import { IconButton } from '../../ui/button';
import { Choice } from '../../ui/fields';
import { Section } from '../../ui/layout';
import { OffsetPager } from '../../ui/pager';
import { RUN_STATUSES, type Status, StatusIcon } from '../../ui/status-icon';
import { rowCountOf } from './batch-status';

const PAGE = 25;

const ROW_STATUSES: Record<RowStatus, Status> = { ...RUN_STATUSES, waiting: { mark: 'open', label: 'Waiting' } };

export function BatchRows({ batch, onRetry }: { batch: Batch; onRetry(row: number): void }): ReactNode {
  const [{ failedOnly, offset }, setView] = useState({ failedOnly: false, offset: 0 });
  const status = failedOnly ? 'failed' : undefined;
  const { value: rows = [] } = useWorker('batch.rows', { batchId: batch.id, status, offset, limit: PAGE });
  const filter = (
    <Choice label="Only failed rows" on={failedOnly} onSwitch={(on) => setView({ failedOnly: on, offset: 0 })} />
  );
  return (
    <Section title="Rows" aside={(failedOnly || batch.counts.failed > 0) && filter}>
      {rows.length > 0 && (
        <ol className="list">
          {rows.map((row) => (
            <li key={row.number} className="item">
              <StatusIcon mark={ROW_STATUSES[row.status].mark} />
              <span className="item-text">
                <span className="clamp">{dotted(...Object.values(row.params))}</span>
                <span className="hint">
                  {row.runId ? <a href={`#/history/${row.runId}`}>Row {row.number}</a> : `Row ${row.number}`}
                  {' · '}
                  {dotted(ROW_STATUSES[row.status].label, row.mayHaveActed && 'may already have acted', row.message)}
                </span>
              </span>
              {row.status === 'failed' && (
                <IconButton icon={RotateCcw} label={`Retry row ${row.number}`} onClick={() => onRetry(row.number)} />
              )}
            </li>
          ))}
        </ol>
      )}
      <OffsetPager
        offset={offset}
        size={PAGE}
        total={failedOnly ? batch.counts.failed : rowCountOf(batch)}
        onMove={(to) => setView({ failedOnly, offset: to })}
      />
    </Section>
  );
}
