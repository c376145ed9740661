import { type ReactNode, useState } from 'react';
import type { Params, Task } from '../../core/tasks/format';
import { withDefaults } from '../../core/tasks/parameters';
import { TextBoxField } from '../ui/fields';

/** A field for each of a task's parameters, named after it. One that follows another does so until it is typed into. */
export function ParameterFields({ task, values }: { task: Task; values?: Params }): ReactNode {
  const [typed, setTyped] = useState<Params>({});
  if (task.parameters.length === 0) return null;
  const shown = withDefaults(task.parameters, { ...values, ...typed });
  return (
    <div className="columns">
      {task.parameters.map(({ name }) => (
        <TextBoxField
          key={name}
          label={name}
          name={name}
          value={shown[name]}
          onChange={({ target }) => setTyped({ ...typed, [name]: target.value })}
        />
      ))}
    </div>
  );
}
