import type { Activity } from '../../core/page/acting/methods';
import { awaitsBrowser, isUnfinished, isWorking, type Timing } from '../../core/page/acting/quiet';
import type { PendingRequest } from '../../core/page/acting/requests';
import { WRITE_WAIT_MS } from '../../core/page/traffic';
import { ProblemError, problemOf } from '../../core/problem';
import { isWebUrl, siteOf } from '../../core/sites';
import { expectWrite, heldWrites, isWriting, noteSends, untilReleased } from '../network';
import { dialogClosed } from '../page/dialogs';
import { callFrame, TOP_FRAME } from '../page/frames';
import { surveyEarly } from '../page/listeners';
import { isBlockedFrame } from '../page/observe';
import { within } from '../page/timing';
import { type Operation, pause } from './operation';
import { injectProbe } from './probe';

/** The page is quiet once two reports in a row agree. The page has drawn between them. */
const POLL_MS = 8;
const SLOW_POLL_MS = 50;
/** Changes with no request or timer behind them are followed for this long. Then they count as the page's habit. */
const RESTLESS_MS = 1000;
const NAVIGATION_WAIT_MS = { top: 30_000, inner: 3000 };
const INNER_FRAME_WAIT_MS = 1000;
const DOWNLOAD_START_MS = 300;
const MAX_WAIT_MS = 12_000;
/** A page may delay a write this long, to offer Undo or to gather changes. */
const LONGEST_DELAY_MS = 10_000;
const MAX_NEW_FRAMES = 4;

/** Undefined for a frame that has gone, is slow to answer or is closed to extensions. */
async function activityOf(
  operation: Operation,
  frameId: number,
  afterDrawing: boolean,
): Promise<Activity | 'between' | undefined> {
  const frame = { tabId: operation.tabId, frameId };
  try {
    const asked = operation.call(frame, 'activity', afterDrawing);
    const activity = await (frameId === TOP_FRAME ? asked : within(INNER_FRAME_WAIT_MS, asked));
    if (activity?.lacksProbe) await injectProbe(frame);
    return activity;
  } catch (error) {
    const { code } = problemOf(error);
    if (code === 'frame-gone' && frameId === TOP_FRAME) return 'between';
    if (code === 'frame-gone' || code === 'restricted-page') return undefined;
    throw error;
  }
}

/** The probe knows better who caused the requests that it sees. */
function unprobedRequests({ requests }: Operation, activities: Activity[]): PendingRequest[] {
  const probed = new Set(activities.flatMap(({ pending }) => pending.map(({ url }) => url)));
  return [...requests.values()].filter(({ url }) => !probed.has(url));
}

function isNavigating({ events }: Operation): boolean {
  const now = Date.now();
  if (now - (events.navigating.get(TOP_FRAME) ?? now) > NAVIGATION_WAIT_MS.top) {
    throw new ProblemError('page-busy', 'The site has not answered after 30 seconds.');
  }
  return [...events.navigating].some(([id, since]) => id === TOP_FRAME || now - since < NAVIGATION_WAIT_MS.inner);
}

/** Frames of other sites that load with a new page are mostly advertisements; those that an action loads are its result. */
function followNewFrames({ events: { loaded }, watched }: Operation): void {
  const page = loaded.get(TOP_FRAME);
  if (page) watched.clear();
  const frames = [...loaded].filter(([, url]) => isWebUrl(url) && (!page || siteOf(url) === siteOf(page)));
  for (const frameId of [TOP_FRAME, ...frames.slice(0, MAX_NEW_FRAMES).map(([id]) => id)]) watched.add(frameId);
}

function awaitsStart({ events, downloads }: Operation, activities: Activity[], timing: Timing): boolean {
  const download = downloads.size > 0;
  const page = download || events.hasMoved || events.loaded.size > 0 || events.openedTabIds.length > 0;
  if (!download && timing.now - (events.cancelledAt ?? 0) < DOWNLOAD_START_MS) return true;
  return activities.some((each) => awaitsBrowser(each, { page, download }, timing));
}

/** Waits while the user decides on a write, and says whether one was held. */
async function waitOutHold(operation: Operation): Promise<boolean> {
  const { tabId, watched, signal } = operation;
  if ((await heldWrites(tabId)).length === 0) return false;
  for (const frameId of watched) callFrame({ tabId, frameId }, 'suspendWatch').catch(() => {});
  await untilReleased(tabId, signal);
  for (const frameId of operation.events.navigating.keys()) operation.events.navigating.set(frameId, Date.now());
  return true;
}

async function takeReports(
  operation: Operation,
  frameIds: number[],
  reports: (Activity | 'between' | undefined)[],
): Promise<void> {
  for (const each of operation.said.values()) each.hasGone = true;
  for (const [at, report] of reports.entries()) {
    if (typeof report !== 'object') continue;
    const frameId = frameIds[at] ?? TOP_FRAME;
    const isUnread = await isBlockedFrame({ tabId: operation.tabId, frameId });
    const hasLoaded = frameId === TOP_FRAME && report.isNewDocument && !report.loading;
    if (hasLoaded && !isUnread && operation.driver.trusted) surveyEarly(operation.top);
    const { alerts, said } = isUnread ? { alerts: [], said: [] } : report;
    operation.alerts.push(...alerts);
    operation.notes.push(...report.notes);
    operation.hasStored ||= report.hasStored;
    if (frameId === TOP_FRAME) operation.pageStatus = report.status;
    // "Saving…" is no result.
    for (const each of said) if (each.isError || !report.busy) operation.said.set(each.text, each);
    if (report.sends.length > 0) await noteSends({ tabId: operation.tabId, frameId }, report.sends);
  }
}

/** Waits until what the input set going has shown, and says whether the page changed. Timed here: hidden tabs are slow. */
export async function untilQuiet(operation: Operation, { untilHeld = false } = {}): Promise<boolean> {
  const { events, notes, tabId } = operation;
  const startedAt = Date.now();
  let [acted, workedAt] = [startedAt, startedAt];
  let previous: string | undefined;
  const rest = async (): Promise<void> => {
    if (Date.now() - acted >= 500) return pause(SLOW_POLL_MS);
    // A second report waits for the page to draw, which it is sure to do only under the debugger.
    if (previous === undefined || !operation.driver.trusted) return pause(POLL_MS);
  };
  for (; ; await rest()) {
    operation.throwIfStopped();
    if (untilHeld && (await heldWrites(tabId)).length > 0) return true;
    if (
      (await waitOutHold(operation)) ||
      (await dialogClosed(tabId)) ||
      (isNavigating(operation) && events.navigating.has(TOP_FRAME))
    ) {
      [acted, workedAt, previous] = [Date.now(), Date.now(), undefined];
      continue;
    }
    followNewFrames(operation);
    const askedAt = Date.now();
    const frameIds = [...operation.watched];
    const reports = await Promise.all(
      frameIds.map((frameId) => activityOf(operation, frameId, previous !== undefined)),
    );
    const activities = reports.filter((activity) => typeof activity === 'object');
    activities[0]?.pending.push(...unprobedRequests(operation, activities));
    await takeReports(operation, frameIds, reports);
    const awaitsWrite = (await isWriting(tabId)) || (await heldWrites(tabId)).length > 0;

    const timing: Timing = { began: operation.watchedSince, acted, now: askedAt };
    const isBusy =
      awaitsWrite ||
      reports.includes('between') ||
      isNavigating(operation) ||
      awaitsStart(operation, activities, timing) ||
      activities.some((each) => isWorking(each, timing));
    const state = isBusy ? undefined : JSON.stringify([events.loaded.size, activities.map((each) => each.work)]);
    if (isBusy) workedAt = askedAt;
    const isQuiet = state !== undefined && state === previous;
    const isRestless = previous !== undefined && askedAt - workedAt > RESTLESS_MS;
    const isOverdue = askedAt - acted > (awaitsWrite ? WRITE_WAIT_MS + MAX_WAIT_MS : MAX_WAIT_MS);
    previous = state;
    if (!isQuiet && !isRestless && !isOverdue) continue;

    const delays = activities
      .flatMap(({ timers }) => timers)
      .filter(({ cause, repeats, delay }) => cause === 'action' && !repeats && delay <= LONGEST_DELAY_MS);
    if (delays.length > 0) await expectWrite(tabId, acted + Math.max(...delays.map(({ delay }) => delay)));
    operation.isRestless ||= !isQuiet && !isBusy;
    if (isOverdue || activities.some((each) => isUnfinished(each, timing))) {
      notes.push(
        'The page was still loading something. If a result is missing, use waitFor; do not repeat the action.',
      );
    }
    return events.loaded.size > 0 || activities.some((activity) => activity.changed);
  }
}
