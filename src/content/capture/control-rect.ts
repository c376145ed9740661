import { rectOf } from '../dom';
import { type Draft, descendants } from './drafts';
import { isShown, LEAST_OPACITY, type Scope, showsIn } from './scope';

/** A taller transparent block is a closed menu or dialog, not a button that shows under the pointer. */
const TALLEST_HOVER_BUTTON = 64;

/** Styled widgets lay a transparent native control over what they draw, and rows show their buttons on hover. */
function worksWhileTransparent(scope: Scope, role: string): boolean {
  let faded = scope;
  while (faded.parent && faded.parent.opacity < LEAST_OPACITY) faded = faded.parent;
  if (role === 'button') {
    return scope.style.pointerEvents !== 'none' && rectOf(faded.element).height <= TALLEST_HOVER_BUTTON;
  }
  if (faded !== scope || (scope.tag !== 'input' && scope.tag !== 'select')) return false;
  // A transparent text field is a trap for bots, unless it takes a code that is drawn in boxes.
  return role !== 'textbox' || scope.element.getAttribute('autocomplete') === 'one-time-code';
}

function contentRectOf(content: Draft[]): DOMRect | undefined {
  for (const draft of descendants(content)) if (draft.kind === 'text' || draft.kind === 'control') return draft.rect;
  return undefined;
}

/** Where a person finds the control, or undefined if nowhere. `content` is what was found visible inside it. */
export function controlRectOf(scope: Scope, role: string, content: Draft[]): DOMRect | undefined {
  const rect = rectOf(scope.element);
  if (isShown(scope, rect)) return rect;
  if (scope.style.visibility !== 'visible') return undefined;
  if (scope.opacity < LEAST_OPACITY) {
    if (!worksWhileTransparent(scope, role)) return undefined;
    if (showsIn(rect, scope.area)) return rect;
  }
  if (rect.width > 1 && rect.height > 1) return contentRectOf(content);
  // It has no box of its own when its content floats, and a select widget's field shrinks to nothing while empty.
  const standIn = role === 'combobox' ? scope.parent?.element : scope.element.firstElementChild;
  const other = standIn && rectOf(standIn);
  return contentRectOf(content) ?? (other && showsIn(other, scope.innerArea) ? other : undefined);
}

/** Where to point for an element: at its label, when it is an input that has no box to speak of. */
export function shownRectOf(element: Element): DOMRect {
  const rect = rectOf(element);
  const isBoxless = rect.width <= 1 || rect.height <= 1 || rect.right < -scrollX;
  const label = isBoxless && element instanceof HTMLInputElement ? element.labels?.[0] : undefined;
  return label ? rectOf(label) : rect;
}
