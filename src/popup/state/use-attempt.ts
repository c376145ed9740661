import { useRef, useState } from 'react';
import { type Problem, problemOf } from '../../core/problem';

export interface Attempt {
  /** Does the work unless earlier work is still going on, and keeps its failure for the view to show. */
  attempt(work: () => unknown): void;
  busy: boolean;
  problem?: Problem;
}

export function useAttempt(): Attempt {
  const [state, setState] = useState<Omit<Attempt, 'attempt'>>({ busy: false });
  const working = useRef(false);

  async function perform(work: () => unknown): Promise<void> {
    working.current = true;
    setState({ busy: true });
    try {
      await work();
      setState({ busy: false });
    } catch (error) {
      setState({ busy: false, problem: problemOf(error) });
    } finally {
      working.current = false;
    }
  }

  return {
    ...state,
    attempt(work) {
      if (!working.current) void perform(work);
    },
  };
}
