import { useEffect, useState } from 'react';
import type { ObservedElement } from '../../core/messages/page';
import { type Problem, problemOf } from '../../core/problem';
import { send } from '../state/send';
import type { Tab } from '../state/target';

interface Look {
  elements?: ObservedElement[];
  problem?: Problem;
}

/** A tab's controls, looked at again when its address changes, after each action, and on request. */
export function useControls({ id: tabId, url }: Tab, lastActionId: string | undefined): Look & { lookAgain(): void } {
  const [look, setLook] = useState<Look>({});
  const [requests, setRequests] = useState(0);
  // Each of the dependencies means that the page may have changed.
  useEffect(() => {
    let current = true;
    void send('page.observe', { tabId, context: true })
      .catch((error: unknown) => ({ problem: problemOf(error) }))
      .then((seen) => current && setLook(seen));
    return () => {
      current = false;
    };
  }, [tabId, url, lastActionId, requests]);
  return { ...look, lookAgain: () => setRequests(requests + 1) };
}
