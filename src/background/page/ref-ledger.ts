import browser from 'webextension-polyfill';
import { type DocumentRefs, extendRanges, type Series } from '../../core/tree/ref-ranges';
import type { Ref } from '../../core/tree/types';

/** A frame's place in the page: the element of the parent frame that holds it. */
export interface FrameOwner {
  frameId: number;
  ref: Ref;
}

export interface SeenDocument extends DocumentRefs {
  frameId: number;
  owner?: FrameOwner;
}

/** The refs that a tab has given out. It outlives page loads and the worker, so that none is given twice. */
export interface Ledger {
  version: 1;
  next: Record<Series, number>;
  /** The most recently seen come last. */
  documents: SeenDocument[];
}

/** Earlier documents may come back from the back-forward cache. One that was dropped simply gets new refs. */
const MAX_DOCUMENTS = 100;

const ledgers = new Map<number, Promise<Ledger>>();
const keyOf = (tabId: number): string => `refs:${tabId}`;

export function ledgerOf(tabId: number): Promise<Ledger> {
  const key = keyOf(tabId);
  const empty: Ledger = { version: 1, next: { controls: 1, groups: 1 }, documents: [] };
  const ledger =
    ledgers.get(tabId) ?? browser.storage.session.get({ [key]: empty }).then((stored) => stored[key] as Ledger);
  ledgers.set(tabId, ledger);
  return ledger;
}

/** Gives refs to the ids that a document has issued. They may be shown only after `saveLedger`. */
export function enterDocument(
  ledger: Ledger,
  frameId: number,
  { documentId, issued }: { documentId: string; issued: Record<Series, number> },
): SeenDocument {
  const known = ledger.documents.find((each) => each.documentId === documentId);
  const seen = known ?? { documentId, frameId, controls: [], groups: [] };
  for (const series of ['controls', 'groups'] as const) {
    ledger.next[series] = extendRanges(seen[series], issued[series], ledger.next[series]);
  }
  ledger.documents = [...ledger.documents.filter((each) => each !== seen), seen].slice(-MAX_DOCUMENTS);
  return seen;
}

export const saveLedger = (tabId: number, ledger: Ledger): Promise<void> =>
  browser.storage.session.set({ [keyOf(tabId)]: ledger });

export const documentIn = (ledger: Ledger, frameId: number): SeenDocument | undefined =>
  ledger.documents.findLast((each) => each.frameId === frameId);

browser.tabs.onRemoved.addListener((tabId) => {
  ledgers.delete(tabId);
  void browser.storage.session.remove(keyOf(tabId));
});
