import type { ReactNode } from 'react';
import type { Task } from '../../../core/tasks/format';
import { send } from '../../state/send';
import { useAttempt } from '../../state/use-attempt';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { Section } from '../../ui/layout';
import { ProblemNotice } from '../../ui/notice';
import { SavedField } from '../../ui/saved-field';

export function Parameters({ task: { id: taskId, parameters } }: { task: Task }): ReactNode {
  const { attempt, problem } = useAttempt();
  async function add(name: string, form: HTMLFormElement): Promise<void> {
    await send('task.setParameter', { taskId, name: name.trim() });
    form.reset();
  }
  return (
    <Section title="Parameters">
      <p className="muted">
        In a step’s value, <code>{'{name}'}</code> stands for a parameter, which each replay can set.
      </p>
      {parameters.map(({ name, default: usual }) => (
        <fieldset key={name} className="columns" aria-label={name}>
          <SavedField
            label="Name"
            value={name}
            onSave={(rename) => send('task.setParameter', { taskId, name, rename })}
          />
          <SavedField
            label="Default"
            value={usual}
            onSave={(typed) => send('task.setParameter', { taskId, name, default: typed })}
          />
        </fieldset>
      ))}
      <Form className="row" onSubmit={({ name = '' }, form) => attempt(() => add(name, form))}>
        <input name="name" aria-label="New parameter" placeholder="Name of a new parameter" required />
        <Button type="submit">Add</Button>
      </Form>
      <ProblemNotice problem={problem} />
    </Section>
  );
}
