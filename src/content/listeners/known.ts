import { LISTENER_EVENTS, LISTENS, type Listening, SURVEY_GLOBAL } from '../../core/tree/listeners';
import { shadowRootOf } from '../dom';

const MOST_SELECTORS = 500;

/** A content script cannot see a page's listeners. The debugger finds the early ones, and the spy tells of the rest. */
const kinds = new WeakMap<Node, number>();
const delegations = new Map<string, Set<WeakRef<Document | Element>>>();
const closedRoots = new WeakMap<Element, ShadowRoot | null>();
let delegated = new Set<Element>();

const MAY_HOST = /^(div|span|p|section|article|aside|main|nav|header|footer|blockquote|body|h[1-6])$|-/;

/** As `shadowRootOf`, but the slow search for a closed root is made once. The spy tells of later ones. */
export function knownShadowRootOf(element: Element, tag: string): ShadowRoot | null {
  let root = closedRoots.get(element);
  if (root === undefined) {
    root = MAY_HOST.test(tag) ? shadowRootOf(element) : null;
    closedRoots.set(element, root);
  }
  return root ?? (tag.includes('-') ? element.shadowRoot : null);
}

export const listenersOf = (element: Element): number =>
  (kinds.get(element) ?? 0) | (delegated.has(element) ? LISTENS.CLICK : 0);

function note(node: unknown, listening: Listening): void {
  if (!(node instanceof Element || node instanceof Document)) return;
  kinds.set(node, (kinds.get(node) ?? 0) | (listening.kinds & ~LISTENS.HOST));
  for (const selector of listening.selectors) {
    const owners = delegations.get(selector) ?? new Set();
    if (delegations.size < MOST_SELECTORS) delegations.set(selector, owners.add(new WeakRef(node)));
  }
  if (listening.kinds & LISTENS.HOST && node instanceof Element) {
    const root = shadowRootOf(node);
    closedRoots.set(node, root);
    root?.addEventListener(LISTENER_EVENTS.tell, hear, true);
  }
}

function hear(event: Event): void {
  event.stopImmediatePropagation();
  note(event.target, JSON.parse((event as CustomEvent<string>).detail));
}

function matching(selector: string): Iterable<Element> {
  try {
    return document.querySelectorAll(selector);
  } catch {
    // jQuery has selectors of its own.
    delegations.delete(selector);
    return [];
  }
}

/** Brings what `listenersOf` knows up to date. */
export function refreshListeners(): void {
  // Added each time, because `document.open()` removes every listener.
  addEventListener(LISTENER_EVENTS.tell, hear, true);
  dispatchEvent(new Event(LISTENER_EVENTS.ask));
  delegated = new Set();
  for (const [selector, weakOwners] of delegations) {
    for (const owner of weakOwners) if (!owner.deref()) weakOwners.delete(owner);
    const owners = new Set<Node | undefined>([...weakOwners].map((owner) => owner.deref()));
    for (const element of matching(selector)) {
      let around: Node | null = element;
      while (around && !owners.has(around)) around = Reflect.get(Node.prototype, 'parentNode', around);
      if (around) delegated.add(element);
    }
  }
}

let stage: 'new' | 'wanted' | 'surveyed' = 'new';

/** Asks for the debugger's survey, unless this document has had its turn. */
export function wantsSurvey(): boolean {
  if (stage !== 'new') return false;
  stage = 'wanted';
  const survey = {
    begin(): Document | undefined {
      if (stage !== 'wanted') return undefined;
      stage = 'surveyed';
      return document;
    },
    take(found: Listening[], ...nodes: unknown[]): void {
      for (const [at, listening] of found.entries()) note(nodes[at], listening);
    },
  };
  Object.assign(globalThis, { [SURVEY_GLOBAL]: survey });
  return true;
}
