import { firstChildOf, shadowRootOf } from '../dom';

/** Every element that a look has met, with its shadow root. */
const met = new WeakMap<Element, ShadowRoot | null>();

const SHADOW_HOSTS = /^(div|span|p|section|article|aside|main|nav|header|footer|blockquote|body|h[1-6])$/;

/** The elements that this look is the first to meet. */
export class Newcomers {
  readonly elements: Element[] = [];

  /** Gives the element's shadow root. Asking for a closed one is slow, so it is done again only where one is likely. */
  meet(element: Element, tag: string): ShadowRoot | null {
    const known = met.get(element);
    if (known) return known;
    if (known === undefined) this.elements.push(element);
    const mayHaveOne = tag.includes('-') || ((known === undefined || !firstChildOf(element)) && SHADOW_HOSTS.test(tag));
    const root = mayHaveOne ? shadowRootOf(element) : null;
    if (root !== known) met.set(element, root);
    return root;
  }
}
