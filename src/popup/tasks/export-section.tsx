import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ExportedFile } from '../../core/messages/task';
import type { Task } from '../../core/tasks/format';
import { download } from '../files';
import { send } from '../state/send';
import { useAttempt } from '../state/use-attempt';
import { FileNotice, ProblemNotice } from '../ui/notice';

const FORMATS = [
  { format: 'surefoot', label: 'Surefoot file', hint: 'To share or keep. It carries no secrets and no approvals.' },
  { format: 'recorder', label: 'Chrome DevTools Recorder', hint: 'Opens in the Recorder panel and Puppeteer Replay.' },
  { format: 'playwright', label: 'Playwright test', hint: 'To run the task in CI or on a grid.' },
] as const;

export function ExportSection({ task }: { task: Task }): ReactNode {
  const { attempt, problem } = useAttempt();
  const [written, setWritten] = useState<ExportedFile>();

  async function save({ format }: (typeof FORMATS)[number]): Promise<void> {
    setWritten(undefined);
    const file = await send('task.export', { taskId: task.id, format });
    download(file.fileName, file.text);
    setWritten(file);
  }

  return (
    <>
      <ul className="list">
        {FORMATS.map((each) => (
          <li key={each.format}>
            <button type="button" className="item" onClick={() => attempt(() => save(each))}>
              <span className="item-text">
                <span className="strong">{each.label}</span>
                <span className="hint">{each.hint}</span>
              </span>
              <Download aria-hidden className="muted" />
            </button>
          </li>
        ))}
      </ul>
      <ProblemNotice problem={problem} />
      {written && <FileNotice text={`Saved ${written.fileName}.`} notes={written.notes} />}
    </>
  );
}
