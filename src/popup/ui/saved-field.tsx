import { type ReactNode, useState } from 'react';
import { useAttempt } from '../state/use-attempt';
import { Button } from './button';
import { TextArea, TextField } from './fields';
import { Form } from './form';
import { ProblemNotice } from './notice';

interface Props {
  label: string;
  /** What is stored now. */
  value: string;
  placeholder?: string;
  onSave(value: string): Promise<unknown>;
}

/** One stored text, edited in place. Its Save button shows while the field differs from what is stored. */
export function SavedField({ value, onSave, ...labels }: Props): ReactNode {
  const [edit, setEdit] = useState<{ of: string; text: string }>();
  const { attempt, problem } = useAttempt();
  const text = edit?.of === value ? edit.text : value;
  const Field = value.includes('\n') ? TextArea : TextField;
  return (
    <Form className="stack tight grow" onSubmit={() => attempt(() => onSave(text))}>
      <div className="row bottom">
        <Field {...labels} value={text} onChange={({ target }) => setEdit({ of: value, text: target.value })} />
        {text !== value && (
          <Button type="submit" tone="primary">
            Save
          </Button>
        )}
      </div>
      <ProblemNotice problem={problem} />
    </Form>
  );
}
