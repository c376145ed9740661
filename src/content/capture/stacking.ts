import { matches } from '../dom';
import type { Scope } from './scope';

interface Layer {
  element: Element;
  level: number;
}

/** Content in the normal flow is painted over negative levels and under everything else that is positioned. */
const IN_FLOW = -0.5;

/** The stacking contexts around an element, outermost first, and then its own place in the last of them. */
function layersOf(scope: Scope): Layer[] {
  const layers: Layer[] = [];
  for (let at: Scope | undefined = scope; at; at = at.parent) {
    const { element, position } = at;
    const { zIndex, transform, opacity } = at.style;
    const isLifted = transform !== 'none' || opacity !== '1';
    const isItem = zIndex !== 'auto' && /flex|grid/.test(at.parent?.display ?? '');
    if (position === 'static' && !isLifted && !isItem) continue;
    if (matches(element, ':modal, :popover-open')) return [{ element, level: Number.POSITIVE_INFINITY }, ...layers];
    const isContext = isLifted || zIndex !== 'auto' || position === 'fixed' || position === 'sticky';
    if (isContext || layers.length === 0) layers.unshift({ element, level: Number(zIndex) || 0 });
  }
  return layers;
}

/** Whether `upper` is painted over `lower`, going by z-index and order. For places that a hit test cannot reach. */
export function isPaintedOver(upper: Scope, lower: Scope): boolean {
  const [above, below] = [layersOf(upper), layersOf(lower)];
  const split = above.findIndex(({ element }, at) => element !== below[at]?.element);
  const [one, other] = [above[split], below[split]];
  if (!one) return false;
  if (!other) return one.level > IN_FLOW;
  if (one.level !== other.level) return one.level > other.level;
  return Boolean(
    Node.prototype.compareDocumentPosition.call(other.element, one.element) & Node.DOCUMENT_POSITION_FOLLOWING,
  );
}
