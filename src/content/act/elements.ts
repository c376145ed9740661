import { attributeOf, parentOf, rectOf, shadowRootOf, tagOf } from '../dom';

export const matches = (element: Element, selector: string): boolean =>
  Element.prototype.matches.call(element, selector);

export const textOf = (element: Element): string =>
  element instanceof HTMLElement
    ? Reflect.get(HTMLElement.prototype, 'innerText', element)
    : (element.textContent ?? '');

export const hasRole = (element: Element, ...roles: string[]): boolean =>
  roles.includes(attributeOf(element, 'role') ?? '');

/** The slot of a closed root that shows the element, which `assignedSlot` keeps secret. */
function closedSlotOf(element: Element, parent: Element): Element | undefined {
  const root = tagOf(parent).includes('-') && element.parentNode === parent ? shadowRootOf(parent) : null;
  return [...(root?.querySelectorAll('slot') ?? [])].find((slot) => slot.assignedElements().includes(element));
}

/** The element and its ancestors as laid out, innermost first. */
export function lineageOf(element: Element): Element[] {
  const lineage = [];
  for (let at: Element | undefined = element; at; ) {
    lineage.push(at);
    const parent: Element | undefined = parentOf(at);
    at = parent && (closedSlotOf(at, parent) ?? parent);
  }
  return lineage;
}

export const closest = (element: Element, selector: string): Element | undefined =>
  lineageOf(element).find((each) => matches(each, selector));

export const liesIn = (element: Element, container: Element): boolean => lineageOf(element).includes(container);

/** Every element below `root`, those in the shadow roots of custom elements included. */
export function* descendantsOf(root: Element | ShadowRoot): Generator<Element> {
  const isElement = root instanceof Element;
  const shadow = isElement && shadowRootOf(root);
  if (shadow) yield* descendantsOf(shadow);
  for (const element of isElement ? Element.prototype.querySelectorAll.call(root, '*') : root.querySelectorAll('*')) {
    yield element;
    const inner = tagOf(element).includes('-') ? shadowRootOf(element) : element.shadowRoot;
    if (inner instanceof ShadowRoot) yield* descendantsOf(inner);
  }
}

export const findAllIn = (root: Element, selector: string): Element[] =>
  [...descendantsOf(root)].filter((element) => matches(element, selector));

export function isShown(element: Element): boolean {
  const { width, height } = rectOf(element);
  return width > 0 && height > 0 && Element.prototype.checkVisibility.call(element, { visibilityProperty: true });
}

/** The focused element, within shadow roots too. */
export function focusedElement(): Element | undefined {
  let focused = document.activeElement;
  for (let inner = focused; inner; inner = shadowRootOf(inner)?.activeElement ?? null) focused = inner;
  return focused === document.body && !document.body?.isContentEditable ? undefined : (focused ?? undefined);
}

/** The innermost element on top at a point of the viewport. */
export function elementAt(x: number, y: number): Element | undefined {
  let found = document.elementFromPoint(x, y);
  while (found) {
    const root = shadowRootOf(found);
    // Over slotted text, `elementFromPoint` gives the host and not the element around the slot.
    const inner = root?.elementsFromPoint(x, y).find((each) => each.getRootNode() === root);
    if (!inner) break;
    found = inner;
  }
  return found ?? undefined;
}

const NOT_FOR_TEXT = ['button', 'checkbox', 'file', 'hidden', 'image', 'radio', 'reset', 'submit'];

export const isTextControl = (element: unknown): element is HTMLInputElement | HTMLTextAreaElement =>
  element instanceof HTMLTextAreaElement ||
  (element instanceof HTMLInputElement && !NOT_FOR_TEXT.includes(element.type));

export const isEditable = (element: unknown): element is HTMLElement =>
  isTextControl(element) || (element instanceof HTMLElement && element.isContentEditable === true);

/** The form control that a label stands for, else the element itself. */
export const controlOf = (element: Element): Element =>
  (element instanceof HTMLLabelElement && element.control) || element;

export const isSecretField = (element: Element): boolean =>
  matches(element, 'input[type=password], [autocomplete*=password i], [autocomplete*=cc- i]');
