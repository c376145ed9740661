import type { ContentMethods, MethodName } from '../../core/messages/content';
import type { Said } from '../../core/page/acting/methods';
import type { PendingRequest } from '../../core/page/acting/requests';
import type { Download } from '../../core/page/effect';
import type { Ref } from '../../core/page/types';
import { ProblemError } from '../../core/problem';
import { holdsWrites, openScope } from '../network';
import { onDetach, sendCommand } from '../page/debugger';
import { dialogClosed } from '../page/dialogs';
import { callFrame, type Frame, frameOf, TOP_FRAME } from '../page/frames';
import { within } from '../page/timing';
import { followDownloads } from './downloads';
import type { Driver } from './input/driver';
import { injectProbe } from './probe';
import { followTab, type TabEvents } from './tab-events';
import { followTraffic } from './traffic';

/** Nobody wants the pictures, so they are tiny and almost never sent. */
const SCREENCAST = { maxWidth: 16, maxHeight: 16, everyNthFrame: 1_000_000 };

/** The next action usually follows within this time, and starting again costs it a few milliseconds. */
const LINGER_MS = 200;

/** The tabs that are being recorded, with the latest action that needed it. */
const recorded = new Map<number, AbortSignal>();
onDetach((tabId) => recorded.delete(tabId));

/** Chrome gives a tab that nobody sees one animation frame a second, unless something records it. */
function keepDrawing(tabId: number, signal: AbortSignal): void {
  // A blocked page would not answer.
  if (!recorded.has(tabId)) sendCommand(tabId, 'Page.startScreencast', SCREENCAST).catch(() => recorded.delete(tabId));
  recorded.set(tabId, signal);
  signal.addEventListener('abort', async () => {
    await pause(LINGER_MS);
    if (recorded.get(tabId) !== signal) return;
    recorded.delete(tabId);
    sendCommand(tabId, 'Page.stopScreencast').catch(() => {});
  });
}

const ANSWER_WAIT_MS = 20_000;

export const pause = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** One action under way in one tab. */
export class Operation {
  readonly notes: string[] = [];
  readonly alerts: string[] = [];
  /** The messages that showed at any time, by their text. */
  readonly said = new Map<string, Said>();
  hasStored = false;
  /** What a field made of the text typed into it, even if that was then undone. */
  typedAs?: string;
  /** The status with which the last page came. */
  pageStatus?: number;
  readonly events: TabEvents;
  readonly requests: Map<string, PendingRequest>;
  readonly downloads: Map<unknown, Download>;
  /** The frames whose activity is followed. */
  readonly watched = new Set<number>();
  /** Input that can have an effect has been sent. */
  hasActed = false;
  watchedSince = Date.now();
  /** The page was still changing when the wait for it ran out. */
  isRestless = false;
  private readonly listening = new AbortController();

  constructor(
    readonly tabId: number,
    readonly driver: Driver,
    readonly signal?: AbortSignal,
  ) {
    this.events = followTab(tabId, this.listening.signal);
    this.downloads = followDownloads(tabId, driver.trusted, this.listening.signal);
    this.requests = followTraffic(tabId, this.listening.signal);
    if (driver.trusted) keepDrawing(tabId, this.listening.signal);
  }

  get top(): Frame {
    return { tabId: this.tabId, frameId: TOP_FRAME };
  }

  async frameOf(ref: Ref): Promise<Frame> {
    const frame = await frameOf(this.tabId, ref);
    if (!frame) throw new ProblemError('stale-ref', 'The element is no longer on the page.');
    return frame;
  }

  throwIfStopped(): void {
    if (this.signal?.aborted) throw new ProblemError('stopped', 'The run was stopped.');
  }

  /** Waits for the page's answer. The time that the user spends on a dialog does not count. */
  async answerTo<Result>(work: Promise<Result>): Promise<Result> {
    const answering = work.then((result) => ({ result }));
    do {
      const answer = await within(ANSWER_WAIT_MS, answering);
      if (answer) return answer.result;
    } while (await dialogClosed(this.tabId));
    throw new ProblemError('page-busy', 'The page does not respond. Answer any dialog on it, or reload it.');
  }

  async call<Method extends MethodName>(
    frame: Frame,
    method: Method,
    ...args: Parameters<ContentMethods[Method]>
  ): Promise<Awaited<ReturnType<ContentMethods[Method]>>> {
    return this.answerTo(callFrame(frame, method, ...args));
  }

  /** Does something to the page that must not be done twice. */
  async act<Result>(input: () => Promise<Result>): Promise<Result> {
    this.throwIfStopped();
    await openScope(this.tabId);
    this.hasActed = true;
    return this.answerTo(input());
  }

  /** Begins to follow what the frame and the top frame do. Call it just before the input. */
  async watch(frame: Frame, { wantsChooser = false, claimsAll = false } = {}): Promise<void> {
    const options = {
      trusted: this.driver.trusted,
      wantsChooser,
      claimsAll,
      holdsFrames: await holdsWrites(this.tabId),
    };
    const begin = async (frameId: number): Promise<void> => {
      const each = { ...frame, frameId };
      this.watched.add(frameId);
      if (await this.call(each, 'beginWatch', options)) return;
      await this.answerTo(injectProbe(each));
      await this.call(each, 'beginWatch', options);
    };
    await Promise.all([...new Set([frame.frameId, TOP_FRAME])].map(begin));
    await openScope(this.tabId);
    this.watchedSince = Date.now();
    this.requests.clear();
  }

  /** Gives the page back. Nothing waits for the answers: a frame takes its messages in order. */
  end(): void {
    this.listening.abort();
    for (const frameId of this.watched) {
      callFrame({ tabId: this.tabId, frameId }, 'endWatch', this.isRestless).catch(() => {});
    }
  }
}
