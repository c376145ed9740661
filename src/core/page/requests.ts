/** Times are milliseconds since the epoch. */
export interface PendingRequest {
  url: string;
  startedAt: number;
  /** It is not a GET, so the page is probably saving something. */
  writes: boolean;
}

export interface FinishedRequest {
  url: string;
  startedAt: number;
  endedAt: number;
}

export interface Traffic {
  pending: PendingRequest[];
  finished: FinishedRequest[];
  /** When the action's input began and ended. */
  began: number;
  acted: number;
}

/** How long a request is waited for before it is taken for a long poll. */
const PATIENCE_MS = { read: 3000, write: 6000, whileLookingBusy: 10_000 };
const RENEWAL_MS = 100;
const MAX_REPEATS = 3;

/** Polls differ only in a cursor or a timestamp. */
const endpointOf = (url: string): string => url.replace(/#.*/, '').replace(/=[\d.]+(?=&|$)/g, '=');

/** It renews a request that was open before the action, as a long poll does. */
const renewsPoll = (request: PendingRequest, earlier: FinishedRequest[], { began }: Traffic): boolean =>
  earlier.some(
    ({ startedAt, endedAt }) =>
      startedAt < began && endedAt > began && Math.abs(request.startedAt - endedAt) < RENEWAL_MS,
  );

/** The pending requests that the action probably caused: `awaited` are worth waiting for, `overdue` no longer. */
export function sortRequests(
  traffic: Traffic,
  now: number,
  looksBusy: boolean,
): { awaited: PendingRequest[]; overdue: PendingRequest[] } {
  const caused = traffic.pending.filter((request) => {
    const earlier = traffic.finished.filter(({ url }) => endpointOf(url) === endpointOf(request.url));
    const repeats = earlier.filter(({ startedAt }) => startedAt >= traffic.acted).length;
    return !renewsPoll(request, earlier, traffic) && (looksBusy || repeats < MAX_REPEATS);
  });
  const isOverdue = ({ startedAt, writes }: PendingRequest): boolean =>
    now - startedAt > PATIENCE_MS[looksBusy ? 'whileLookingBusy' : writes ? 'write' : 'read'];
  return { awaited: caused.filter((request) => !isOverdue(request)), overdue: caused.filter(isOverdue) };
}
