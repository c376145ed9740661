import type { Activity } from './methods';
import { sortRequests } from './requests';

/** The longest timer that is waited for. Longer ones take a message away again, or end a session. */
const TIMER_MS = { newDocument: 1000, changed: 1500, unchanged: 3000 };
/** How long each sign of work is believed, counted from the input. */
const PATIENCE_MS = { marked: 10_000, hinted: 2500, timers: 6000, animation: 2000, download: 2000, loading: 15_000 };

export interface Timing {
  /** When the watch began, and when the input ended or the document arrived. */
  began: number;
  acted: number;
  now: number;
}

function longestTimer({ isNewDocument, changed, busy }: Activity): number {
  if (busy) return PATIENCE_MS.timers;
  return TIMER_MS[isNewDocument ? 'newDocument' : changed ? 'changed' : 'unchanged'];
}

/** Whether a frame has work under way that the action set going, and whose result has yet to show. */
export function isWorking(activity: Activity, { began, acted, now }: Timing): boolean {
  const { loading, busy, timers, animating, awaitsSocket } = activity;
  const isEarly = (sign: keyof typeof PATIENCE_MS): boolean => now - acted < PATIENCE_MS[sign];
  return (
    (loading && isEarly('loading')) ||
    (busy !== undefined && isEarly(busy)) ||
    (animating && isEarly('animation')) ||
    (isEarly('timers') && (awaitsSocket || timers.some((delay) => delay <= longestTimer(activity)))) ||
    sortRequests({ ...activity, began, acted }, now, busy !== undefined).awaited.length > 0
  );
}

export const awaitsDownload = (activity: Activity, { acted, now }: Timing): boolean =>
  activity.awaitsDownload && now - acted < PATIENCE_MS.download;

/** Whether the page is still at something that was waited for in vain. */
export function isUnfinished(activity: Activity, { began, acted, now }: Timing): boolean {
  const { overdue } = sortRequests({ ...activity, began, acted }, now, false);
  return activity.busy === 'marked' || overdue.length > 0;
}
