import type { PendingRequest } from '../../core/page/requests';

/** What the page has set going since one action began. */
export interface Watch {
  timers: Map<number, number>;
  /** How often a timer of each delay has fired, which gives loops away. */
  firings: Map<number, number>;
  requests: Set<PendingRequest>;
  work: number;
  sentAt: number;
  /** Present while alerts are to be noted instead of shown. */
  alerts?: string[];
  /** Choosers are held back only for an action, never for the user. */
  holdsChoosers: boolean;
  startedAt: number;
}

/** If the worker dies in mid-action, nothing ends the watch. */
const LIFETIME_MS = 30_000;

let watch: Watch | undefined;

export function beginWatch(options: Pick<Watch, 'alerts' | 'holdsChoosers'>): void {
  const startedAt = performance.now();
  watch = { timers: new Map(), firings: new Map(), requests: new Set(), work: 0, sentAt: 0, startedAt, ...options };
}

export function endWatch(): void {
  watch = undefined;
}

export function currentWatch(): Watch | undefined {
  if (watch && performance.now() - watch.startedAt > LIFETIME_MS) endWatch();
  return watch;
}
