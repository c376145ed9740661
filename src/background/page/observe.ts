import browser from 'webextension-polyfill';
import { ProblemError, problemOf } from '../../core/problem';
import { assemble, type CaptureTree } from '../../core/tree/assemble';
import type { Capture } from '../../core/tree/capture';
import { refFromId } from '../../core/tree/ref-ranges';
import type { PageTree } from '../../core/tree/types';
import { redactor } from '../storage/vault';
import { callFrame, type Frame, framesOf, TOP_FRAME } from './frames';
import { surveyListeners, surveyOf } from './listeners';
import { within } from './patience';
import { enterDocument, type Ledger, ledgerOf, saveLedger } from './ref-ledger';
import { unlessStuck } from './stuck';

/** One stalled advertisement must not hold up the look. */
const FRAME_WAIT_MS = 3000;
const ATTEMPTS = 3;

const BLANK_PAGE = /^(about:(blank|newtab|home)|(chrome|edge|brave):\/\/(newtab|new-tab-page)\b.*|)$/;

/** What the frames of one look share. */
interface Look {
  ledger: Ledger;
  frames?: ReturnType<typeof framesOf>;
}

async function captureFrame(frame: Frame): Promise<Capture> {
  await surveyOf(frame);
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const capture = await callFrame(frame, 'capture');
    if (capture !== 'survey') return capture;
    await surveyListeners(frame);
  }
  throw new ProblemError('frame-gone', 'The page keeps loading anew. Try again when it has settled.');
}

async function captureTree(frame: Frame, look: Look): Promise<CaptureTree> {
  const capture = await captureFrame(frame);
  const tree: CaptureTree = { capture, refs: enterDocument(look.ledger, frame.frameId, capture), children: new Map() };
  if (capture.frames.length === 0) return tree;

  async function addChild(child: Frame): Promise<void> {
    const owner = await callFrame(frame, 'frameOwner', await callFrame(child, 'addressInParent'));
    const ref = owner === undefined ? undefined : refFromId(tree.refs, owner);
    if (ref === undefined) return;
    const inner = await captureTree(child, look);
    Object.assign(inner.refs, { owner: { frameId: frame.frameId, ref } });
    tree.children.set(String(owner), inner);
    if (tree.children.size === capture.frames.length) allFound.resolve();
  }

  const allFound = Promise.withResolvers<void>();
  look.frames ??= framesOf(frame.tabId);
  const children = (await look.frames).filter(({ parentFrameId }) => parentFrameId === frame.frameId);
  await within(FRAME_WAIT_MS, Promise.race<unknown>([allFound.promise, Promise.allSettled(children.map(addChild))]));
  return tree;
}

async function captureTab(tabId: number): Promise<PageTree> {
  const ledger = await ledgerOf(tabId);
  const top = await captureTree({ tabId, frameId: TOP_FRAME }, { ledger });
  await saveLedger(tabId, ledger);
  return assemble(top);
}

function blankTree(url: string): PageTree {
  const viewport = { width: 0, height: 0, scrollX: 0, scrollY: 0, pageHeight: 0 };
  return { url: url || 'about:blank', title: 'Empty tab', documentId: 'blank', viewport, nodes: [] };
}

async function look(tabId: number): Promise<PageTree> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await captureTab(tabId);
    } catch (error) {
      const { code } = problemOf(error);
      if (code === 'frame-gone' && attempt < ATTEMPTS) continue;
      const frame = code === 'restricted-page' && (await browser.webNavigation.getFrame({ tabId, frameId: TOP_FRAME }));
      if (frame !== false && BLANK_PAGE.test(frame?.url ?? '')) return blankTree(frame?.url ?? '');
      throw error;
    }
  }
}

/** One look at a tab, with secrets redacted. Throws `tab-closed`, `restricted-page`, `dialog-open` or `page-busy`. */
export async function observe(tabId: number): Promise<PageTree> {
  const tree = await unlessStuck(tabId, look(tabId));
  return (await redactor())(tree);
}
