import type { ReactNode } from 'react';
import { TextArea, TextField } from '../ui/fields';

/** A one-line field would drop the line breaks of a value that has them. */
export function ValueField({ value, ...field }: { label: string; name: string; value: string }): ReactNode {
  const Field = value.includes('\n') ? TextArea : TextField;
  return <Field {...field} defaultValue={value} />;
}
