import browser from 'webextension-polyfill';
import spyScript from '../../content/listeners/spy?iife';
import { borrow } from './debugger';
import { frameSessions } from './frame-sessions';
import { callFrame, type Frame, TOP_FRAME } from './frames';
import { surveySession } from './listener-survey';
import { within } from './timing';

const SURVEY_WAIT_MS = 5000;

/** The survey that has not begun yet, which the frames of one look share. */
const queued = new Map<number, { hasFrames: boolean; done: Promise<unknown> }>();

function surveyTab(tabId: number, hasFrames: boolean): Promise<unknown> {
  const next = queued.get(tabId) ?? { hasFrames, done: borrow(tabId, run).finally(dequeue) };
  function dequeue(): void {
    if (queued.get(tabId) === next) queued.delete(tabId);
  }
  function run(): Promise<unknown> {
    dequeue();
    const all = async (): Promise<unknown> =>
      Promise.allSettled([tabId, ...(next.hasFrames ? await frameSessions(tabId) : [])].map(surveySession));
    return within(SURVEY_WAIT_MS, all());
  }
  next.hasFrames ||= hasFrames;
  queued.set(tabId, next);
  return next.done;
}

const underWay = new Map<string, Promise<unknown>>();

/** The frame's survey, if another look has one under way. */
export const surveyOf = ({ tabId, frameId }: Frame): Promise<unknown> | undefined =>
  underWay.get(`${tabId}:${frameId}`);

function track(frame: Frame, work: Promise<unknown>): Promise<unknown> {
  const key = `${frame.tabId}:${frame.frameId}`;
  const tracked: Promise<unknown> = work.finally(() => underWay.get(key) === tracked && underWay.delete(key));
  underWay.set(key, tracked);
  return tracked;
}

function survey({ tabId, frameId }: Frame): Promise<unknown> {
  const target = { tabId, frameIds: [frameId] };
  return Promise.allSettled([
    browser.scripting.executeScript({ target, files: [spyScript], world: 'MAIN', injectImmediately: true }),
    surveyTab(tabId, frameId !== TOP_FRAME),
  ]);
}

/**
 * Tells a new document's content script which elements listen to the pointer: the spy watches from now on, and the
 * debugger lists what was there before. Without either, the look goes by markup and cursors alone.
 */
export const surveyListeners = (frame: Frame): Promise<unknown> => track(frame, survey(frame));

/** Does that ahead of the first look, in the time that a new page takes to settle. */
export function surveyEarly(frame: Frame): void {
  if (surveyOf(frame)) return;
  const asked = within(SURVEY_WAIT_MS, callFrame(frame, 'wantsSurvey')).catch(() => false);
  void track(
    frame,
    asked.then((isWanted) => isWanted && survey(frame)),
  );
}
