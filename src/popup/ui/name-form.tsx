import type { ReactNode } from 'react';
import { useAttempt } from '../state/use-attempt';
import { Button } from './button';
import { Form } from './form';
import { ProblemNotice } from './notice';

interface Props {
  label: string;
  name: string;
  onSave(name: string): Promise<unknown>;
  onClose(): void;
}

/** Asks for a name in place, and closes once it is saved. */
export function NameForm({ label, name, onSave, onClose }: Props): ReactNode {
  const { attempt, problem } = useAttempt();
  return (
    <Form
      className="stack tight whole"
      onCancel={onClose}
      onSubmit={({ name: typed = '' }) => attempt(() => onSave(typed).then(onClose))}
    >
      <div className="row">
        <input
          name="name"
          aria-label={label}
          defaultValue={name}
          required
          autoComplete="off"
          // biome-ignore lint/a11y/noAutofocus: the form replaces the button that had the focus.
          autoFocus
          onFocus={(event) => event.target.select()}
        />
        <Button type="submit" tone="primary">
          Save
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
      <ProblemNotice problem={problem} />
    </Form>
  );
}
