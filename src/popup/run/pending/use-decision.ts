import type { MouseEvent } from 'react';
import type { Fields } from '../../../core/messages';
import type { Problem } from '../../../core/problem';
import type { Pending, Run } from '../../../core/run/types';
import { send } from '../../state/send';
import { comeBackFor } from '../../state/surface';
import { useAttempt } from '../../state/use-attempt';
import { useBrowserShortcut, useShortcut } from '../../state/use-shortcut';

export interface RequestProps<Kind extends Pending['kind']> {
  run: Run;
  pending: Extract<Pending, { kind: Kind }>;
}

type Decision = Omit<Fields<'run.decide'>, 'runId' | 'pendingId'>;

export function useDecision(run: Run, pending: Pending): { decide(decision: Decision): void; problem?: Problem } {
  const { attempt, problem } = useAttempt();
  return {
    problem,
    decide: (decision) =>
      attempt(async () => {
        await comeBackFor(run.tabId);
        await send('run.decide', { runId: run.id, pendingId: pending.id, ...decision });
      }),
  };
}

export function useDecisionKeys(approve: () => void, reject: () => void): void {
  useShortcut('Enter', approve);
  useShortcut('Backspace', reject);
  useBrowserShortcut('approve', approve);
  useBrowserShortcut('reject', reject);
}

/** The second half of a double click would land on the next request, which the user has not seen. */
export const singleClick =
  (handle: () => void) =>
  (event: MouseEvent): void => {
    if (event.detail < 2) handle();
  };
