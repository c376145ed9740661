import { type Draft, descendants } from './drafts';
import { measure, type Rect, showsIn } from './rects';
import { isShown, isVisible, LEAST_OPACITY, type Scope } from './scope';

/** A taller transparent block is a closed menu or dialog, not a button that shows under the pointer. */
const TALLEST_HOVER_BUTTON = 64;

/** Styled widgets lay a transparent native control over what they draw, and rows show their buttons on hover. */
function worksWhileTransparent(scope: Scope, role: string): boolean {
  let faded = scope;
  while (faded.parent && faded.parent.opacity < LEAST_OPACITY) faded = faded.parent;
  if (role === 'button') {
    return scope.style.pointerEvents !== 'none' && measure(faded.element).height <= TALLEST_HOVER_BUTTON;
  }
  if (faded !== scope || (scope.tag !== 'input' && scope.tag !== 'select')) return false;
  // A transparent text field is a trap for bots, unless it takes a code that is drawn in boxes.
  return role !== 'textbox' || scope.element.getAttribute('autocomplete') === 'one-time-code';
}

function contentRectOf(content: Draft[]): Rect | undefined {
  for (const draft of descendants(content)) if (draft.kind === 'text' || draft.kind === 'control') return draft.rect;
  return undefined;
}

/** Where a person finds the control, or undefined if nowhere. `content` is what was found visible inside it. */
export function controlRectOf(scope: Scope, role: string, rect: Rect, content: Draft[]): Rect | undefined {
  if (isShown(scope, rect)) return rect;
  if (!isVisible(scope)) return undefined;
  if (scope.opacity < LEAST_OPACITY) {
    if (!worksWhileTransparent(scope, role)) return undefined;
    if (showsIn(rect, scope.area)) return rect;
  }
  // A drawn slider clips its input away inside the thumb.
  const thumb = role === 'slider' && scope.tag === 'input' && scope.parent;
  if (thumb && isShown(thumb, measure(thumb.element))) return measure(thumb.element);
  if (rect.width > 1 && rect.height > 1) return contentRectOf(content);
  // It has no box of its own when its content floats, and a select widget's field shrinks to nothing while empty.
  const standIn = role === 'combobox' ? scope.parent?.element : scope.element.firstElementChild;
  const other = standIn && measure(standIn);
  return contentRectOf(content) ?? (other && showsIn(other, scope.innerArea) ? other : undefined);
}

/** Where to point for an element: at its label, when it is an input that has no box to speak of. */
export function shownRectOf(element: Element): Rect {
  const rect = measure(element);
  const isBoxless = rect.width <= 1 || rect.height <= 1 || rect.right < -scrollX;
  const label = isBoxless && element instanceof HTMLInputElement ? element.labels?.[0] : undefined;
  return label ? measure(label) : rect;
}
