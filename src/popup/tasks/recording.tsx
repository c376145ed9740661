import { CircleDot } from 'lucide-react';
import type { ReactNode } from 'react';
import type { RecordingState } from '../../core/messages/task';
import { navigate } from '../state/route';
import { send } from '../state/send';
import { useAttempt } from '../state/use-attempt';
import { Button } from '../ui/button';
import { ConfirmButton } from '../ui/confirm-button';
import { TextField } from '../ui/fields';
import { Form } from '../ui/form';
import { Empty, Screen } from '../ui/layout';
import { ProblemNotice } from '../ui/notice';

/** The recording in progress, with what it has caught so far. */
export function Recording({ recording }: { recording: RecordingState }): ReactNode {
  const { attempt, problem } = useAttempt();
  async function save(name: string): Promise<void> {
    navigate(`tasks/${(await send('recording.save', { name })).taskId}`);
  }

  const dock = (
    <Form onSubmit={({ name = '' }) => attempt(() => save(name))}>
      <ProblemNotice problem={problem} />
      <div className="row bottom">
        <TextField label="Task name" name="name" required />
        <Button type="submit" tone="primary">
          Save task
        </Button>
      </div>
    </Form>
  );
  return (
    <Screen title="Recording" dock={dock}>
      <Empty icon={CircleDot} title="Recording">
        <p>Do the task on the page, then come back here to save it. Passwords become secrets, never recorded text.</p>
      </Empty>
      {recording.steps.length > 0 && (
        <ol className="list">
          {recording.steps.map((wording, at) => (
            <li key={at} className="item">
              <span className="tag">{at + 1}</span>
              {wording}
            </li>
          ))}
        </ol>
      )}
      <div className="row">
        <ConfirmButton
          label="Discard recording"
          verb="Discard"
          question="End the recording without saving it?"
          onConfirm={() => attempt(() => send('recording.discard', {}))}
        />
      </div>
    </Screen>
  );
}
