import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { download } from '../files';
import { count } from '../format';
import { useWorker } from '../state/mirror';
import { send } from '../state/send';
import { useAttempt } from '../state/use-attempt';
import { Button } from '../ui/button';
import { Section } from '../ui/layout';
import { ProblemNotice } from '../ui/notice';
import { OffsetPager } from '../ui/pager';
import { DataTable } from '../ui/table-frame';

const PAGE = 20;

/** What a run, a batch or all runs of a task read. */
export function CollectedTable({
  of,
}: {
  of: { runId: string } | { batchId: string } | { taskId: string };
}): ReactNode {
  const [offset, setOffset] = useState(0);
  const { value: table } = useWorker('table.get', { ...of, offset, limit: PAGE });
  const { attempt, problem } = useAttempt();
  if (!table?.rowCount) return null;

  async function save(format: 'csv' | 'json'): Promise<void> {
    const { fileName, text } = await send('table.export', { ...of, format });
    download(fileName, text);
  }

  const exports = (
    <div className="row">
      {(['csv', 'json'] as const).map((format) => (
        <Button key={format} tone="quiet" icon={Download} onClick={() => attempt(() => save(format))}>
          {format.toUpperCase()}
        </Button>
      ))}
    </div>
  );
  return (
    <Section title={`Collected: ${count(table.rowCount, 'row')}`} aside={exports}>
      <ProblemNotice problem={problem} />
      <DataTable label="Collected rows" columns={table.columns} rows={table.rows} />
      <OffsetPager offset={offset} size={PAGE} total={table.rowCount} onMove={setOffset} />
    </Section>
  );
}
