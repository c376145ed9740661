import type { ReactNode } from 'react';
import type { Params, Task } from '../../core/tasks/format';
import { ValueField } from './value-field';

/** A field for each of a task's parameters, named after it. */
export function ParameterFields({ task, values }: { task: Task; values?: Params }): ReactNode {
  if (task.parameters.length === 0) return null;
  return (
    <div className="columns">
      {task.parameters.map(({ name, default: usual }) => (
        <ValueField key={name} label={name} name={name} value={values?.[name] ?? usual} />
      ))}
    </div>
  );
}
