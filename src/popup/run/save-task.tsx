import { Bookmark, Check } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Run } from '../../core/run/types';
import { clip, oneLine } from '../../core/text';
import { send } from '../state/send';
import { Button } from '../ui/button';
import { takeFocus } from '../ui/focus';
import { NameForm } from '../ui/name-form';

const SUGGESTED_NAME_LENGTH = 60;

export function SaveTask({ run }: { run: Run }): ReactNode {
  const [naming, setNaming] = useState(false);
  const [saved, setSaved] = useState(false);
  async function save(name: string): Promise<void> {
    await send('task.save', { runId: run.id, name });
    setSaved(true);
  }

  if (saved) {
    return (
      <a className="button" href="#/tasks" ref={takeFocus}>
        <Check aria-hidden />
        Saved in Tasks
      </a>
    );
  }
  if (naming) {
    const suggested = clip(oneLine(run.instruction), SUGGESTED_NAME_LENGTH);
    return <NameForm label="Task name" name={suggested} onSave={save} onClose={() => setNaming(false)} />;
  }
  return (
    <Button icon={Bookmark} onClick={() => setNaming(true)}>
      Save task
    </Button>
  );
}
