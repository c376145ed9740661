import type { Scene } from '../literal/verdict';
import type { Run } from '../run/types';

/** What a step was for. The run's progress is read back from these. */
export type Tag = {
  is: 'fill' | 'follow' | 'send' | 'open' | 'clear';
  meets: number[];
  ref?: number;
  name?: string;
  completes?: string;
};

export const tagsOf = ({ steps }: Run): Tag[] => steps.map(({ tag }) => tag as Tag);

/** The fields that were filled in on this page and not yet sent. */
export function unsentIn(run: Run, { outline }: Scene): number[] {
  const since = run.steps.slice(tagsOf(run).findLastIndex(({ is }) => is === 'send') + 1);
  return since.flatMap(({ tag, documentId }) =>
    (tag as Tag).is === 'fill' && documentId === outline.tree.documentId ? ((tag as Tag).ref ?? []) : [],
  );
}
