import { Play } from 'lucide-react';
import type { ReactNode } from 'react';
import type { BatchPreview } from '../../../core/messages/task-batch';
import type { Task } from '../../../core/tasks/format';
import { clip } from '../../../core/text';
import { count } from '../../format';
import { requireTab } from '../../run/start';
import { navigate } from '../../state/route';
import { send } from '../../state/send';
import { useTarget } from '../../state/target';
import { useAttempt } from '../../state/use-attempt';
import { Button } from '../../ui/button';
import { SelectField } from '../../ui/fields';
import { Form } from '../../ui/form';
import { ProblemNotice } from '../../ui/notice';
import { DataTable } from '../../ui/table-frame';
import { TargetBar } from '../../ui/target-bar';
import { RiskyStepsChoice } from '../risky-steps-choice';

export interface ChosenFile {
  fileName: string;
  csv: string;
  preview: BatchPreview;
}

export function ColumnMapping({ task, file, onCancel }: { task: Task; file: ChosenFile; onCancel(): void }): ReactNode {
  const target = useTarget();
  const { attempt, problem } = useAttempt();
  const { fileName, csv, preview } = file;

  async function start(columns: Record<string, string>): Promise<void> {
    const mapping = Object.fromEntries(Object.entries(columns).filter(([, column]) => column));
    const tabId = requireTab(target).id;
    const { batchId } = await send('batch.start', { taskId: task.id, tabId, csv, fileName, mapping });
    navigate(`tasks/${task.id}/batch/${batchId}`);
  }

  return (
    <Form onSubmit={(columns) => attempt(() => start(columns))}>
      <h2>
        {fileName}: {count(preview.rowCount, 'row')}
      </h2>
      <DataTable label="The first rows" columns={preview.columns} rows={preview.sample} />
      <div className="columns">
        {task.parameters.map(({ name, default: usual }) => (
          <SelectField key={name} label={`Column for ${name}`} name={name} defaultValue={preview.mapping[name] ?? ''}>
            <option value="">None: always “{clip(usual, 40)}”</option>
            {preview.columns.map((column) => (
              <option key={column} value={column}>
                {column}
              </option>
            ))}
          </SelectField>
        ))}
      </div>
      <RiskyStepsChoice task={task} />
      <TargetBar />
      <ProblemNotice problem={problem} />
      <div className="row">
        <Button type="submit" tone="primary" icon={Play}>
          Start {count(preview.rowCount, 'row')}
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </Form>
  );
}
