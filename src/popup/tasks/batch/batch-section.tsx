import { ChevronRight, FileSpreadsheet, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Task } from '../../../core/tasks/format';
import { readText } from '../../files';
import { ago, dotted } from '../../format';
import { useWorker } from '../../state/mirror';
import { send } from '../../state/send';
import { useAttempt } from '../../state/use-attempt';
import { FileButton } from '../../ui/file-button';
import { Empty, Section } from '../../ui/layout';
import { ProblemNotice } from '../../ui/notice';
import { StatusIcon } from '../../ui/status-icon';
import { progressOf, statusOf } from './batch-status';
import { type ChosenFile, ColumnMapping } from './column-mapping';

export function BatchSection({ task }: { task: Task }): ReactNode {
  const { value: batches = [] } = useWorker('batch.list', { taskId: task.id });
  const [chosen, setChosen] = useState<ChosenFile>();
  const { attempt, problem } = useAttempt();

  async function choose(file: File): Promise<void> {
    const csv = await readText(file);
    setChosen({ csv, fileName: file.name, preview: await send('batch.preview', { taskId: task.id, csv }) });
  }

  if (chosen) return <ColumnMapping task={task} file={chosen} onCancel={() => setChosen(undefined)} />;
  return (
    <>
      <Empty icon={FileSpreadsheet} title="Run it for each row of a spreadsheet">
        <p>Save the sheet as CSV, with a header row. You then match its columns to this task’s parameters.</p>
        <FileButton
          tone="primary"
          icon={Upload}
          accept=".csv,.tsv,.txt"
          onFiles={([file]) => attempt(() => choose(file))}
        >
          Choose a CSV file
        </FileButton>
      </Empty>
      <ProblemNotice problem={problem} />
      {batches.length > 0 && (
        <Section title="Batches">
          <ul className="list">
            {batches.map((batch) => (
              <li key={batch.id}>
                <a className="item" href={`#/tasks/${task.id}/batch/${batch.id}`}>
                  <StatusIcon mark={statusOf(batch).mark} />
                  <span className="item-text">
                    {batch.fileName}
                    <span className="hint">
                      {dotted(statusOf(batch).label, progressOf(batch), ago(batch.createdAt))}
                    </span>
                  </span>
                  <ChevronRight aria-hidden className="chevron" />
                </a>
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}
