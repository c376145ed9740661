import { Download, Upload } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { download, readText } from '../files';
import { count } from '../format';
import { send } from '../state/send';
import { useAttempt } from '../state/use-attempt';
import { Button } from '../ui/button';
import { FileButton } from '../ui/file-button';
import { Section } from '../ui/layout';
import { FileNotice, ProblemNotice } from '../ui/notice';

export function BackupSection(): ReactNode {
  const { attempt, busy, problem } = useAttempt();
  const [result, setResult] = useState<{ text: string; notes: string[] }>();

  async function backUp(): Promise<void> {
    const { fileName, text, notes } = await send('backup.export', {});
    download(fileName, text);
    setResult({ text: `Saved ${fileName}.`, notes });
  }
  async function restore(file: File): Promise<void> {
    const { tasks, runs, episodes, notes } = await send('backup.restore', { text: await readText(file) });
    const counts = `${count(tasks, 'task')}, ${count(runs, 'run')} and experience from ${count(episodes, 'run')}`;
    setResult({ text: `Restored the settings, ${counts}.`, notes });
  }

  return (
    <>
      <Section title="Back up">
        <p className="muted">
          One file holds your settings, tasks, history and experience. Secrets and the API key are left out; text from
          the pages of your runs is in it.
        </p>
        <Button tone="primary" icon={Download} onClick={() => attempt(backUp)}>
          Save a backup
        </Button>
      </Section>
      <Section title="Restore">
        <p className="muted">
          The file’s tasks, runs and experience are added to yours. Its settings replace yours, so restore only a file
          that you made.
        </p>
        <FileButton icon={Upload} accept=".json" onFiles={([file]) => attempt(() => restore(file))}>
          Restore from a file
        </FileButton>
      </Section>
      <ProblemNotice problem={problem} />
      {result && !busy && !problem && <FileNotice {...result} />}
    </>
  );
}
