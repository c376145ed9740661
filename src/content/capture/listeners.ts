import type { ListenerKind } from '../../core/tree/capture';

const NONE: readonly ListenerKind[] = [];

/** What the worker's probes found. A content script cannot see a page's listeners by itself. */
const found = new WeakMap<Element, ListenerKind[]>();

export const listenersOf = (element: Element): readonly ListenerKind[] => found.get(element) ?? NONE;
