import type { Blocked } from '../../core/tree/types';
import { attributeOf, parentOf, rectOf, shadowRootOf } from '../dom';
import type { ControlDraft } from './drafts';
import { type Area, holds, intersect, type Scope, scrollerOf, showsIn, viewportArea } from './scope';
import { isPaintedOver } from './stacking';

type Target = Pick<ControlDraft, 'element' | 'scope' | 'rect' | 'label'>;

interface Overlay {
  scope: Scope;
  area: Area;
}

/** The centre, then points towards the corners, as fractions of a box. */
const PROBES = [
  [0.5, 0.5],
  [0.1, 0.2],
  [0.9, 0.2],
  [0.1, 0.8],
  [0.9, 0.8],
] as const;
/** The share of the viewport's width and height that makes an overlay a curtain over the whole page. */
const CURTAIN = 0.95;

function isWithin(scope: Scope | undefined, outer: Scope): boolean {
  return scope !== undefined && (scope === outer || isWithin(scope.parent, outer));
}

function contains(outer: Element, element: Element | undefined): boolean {
  return element !== undefined && (element === outer || contains(outer, parentOf(element)));
}

function elementAt(x: number, y: number): Element | undefined {
  let hit = document.elementFromPoint(x, y) ?? undefined;
  for (let inner = hit; inner; ) {
    hit = inner;
    const deeper: Element | null | undefined = shadowRootOf(inner)?.elementFromPoint(x, y);
    inner = deeper && deeper !== hit && contains(hit, deeper) ? deeper : undefined;
  }
  return hit;
}

/** A field's placeholder, chosen value or drawn box often lies over it, and passes clicks on. */
function isDecoration(hit: Element, { element, rect }: Target): boolean {
  if (!element.matches('input, select, textarea') || rectOf(hit).height > rect.height * 2 + 24) return false;
  const wrapper = parentOf(element);
  const widget = wrapper && wrapper !== document.body && parentOf(wrapper);
  return (
    Boolean(wrapper && widget) && contains(widget && widget !== document.body ? widget : (wrapper as Element), hit)
  );
}

function isPartOf(hit: Element, target: Target): boolean {
  const { scope, label } = target;
  // A hit on an ancestor is a gap in the control, such as the space between two lines of a link.
  if (contains(scope.element, hit) || contains(hit, scope.element)) return true;
  return (label !== undefined && contains(label.scope.element, hit)) || isDecoration(hit, target);
}

/** Judges what keeps a person from using a control: its own state, an inert ancestor, or something on top. */
export class Obstacles {
  private readonly viewport = viewportArea();
  private readonly inView: Overlay[] = [];
  private readonly curtains: Overlay[] = [];
  private readonly modal: Scope | undefined;
  private readonly inherited = new Map<Scope, Blocked | undefined>();
  private readonly marked: ReadonlySet<Element>;

  constructor(floating: Scope[], roots: (Document | ShadowRoot)[]) {
    const { viewport } = this;
    this.marked = new Set(roots.flatMap((root) => [...root.querySelectorAll('[inert], [aria-disabled=true]')]));
    const modals = floating.filter(({ tag, element }) => tag === 'dialog' && element.matches(':modal'));
    const onTop = modals.length > 1 ? elementAt(0, 0) : undefined;
    this.modal = modals.find(({ element }) => element === onTop) ?? modals.at(-1);
    for (const scope of floating) {
      const area = intersect(rectOf(scope.element), scope.area);
      if (!showsIn(area, viewport) || scope.style.pointerEvents === 'none' || scope.style.visibility !== 'visible')
        continue;
      this.inView.push({ scope, area });
      const { left, top, right, bottom } = intersect(area, viewport);
      const isCurtain = right - left >= viewport.right * CURTAIN && bottom - top >= viewport.bottom * CURTAIN;
      if (isCurtain && scope.position !== 'sticky') this.curtains.push({ scope, area });
    }
  }

  of(target: Target): Blocked | undefined {
    const { element, scope, label } = target;
    if (scope.tag !== 'a' && Element.prototype.matches.call(element, ':disabled')) return 'disabled';
    const inherited = this.marked.size > 0 ? this.inheritedBy(scope) : undefined;
    if (inherited === 'disabled') return inherited;
    if ((this.modal && !isWithin(scope, this.modal)) || this.isCovered(target)) return 'covered';
    const ignoresPointer = scope.style.pointerEvents === 'none' && !label && scope.opacity > 0;
    return inherited ?? (ignoresPointer ? 'inert' : undefined);
  }

  private inheritedBy(scope: Scope | undefined): Blocked | undefined {
    if (!scope || scope === this.modal) return undefined;
    if (this.marked.has(scope.element)) return attributeOf(scope.element, 'inert') === null ? 'disabled' : 'inert';
    if (!this.inherited.has(scope)) this.inherited.set(scope, this.inheritedBy(scope.parent));
    return this.inherited.get(scope);
  }

  private isCovered(target: Target): boolean {
    const { scope, rect } = target;
    if (this.inView.length === 0) return false;
    const scroller = scrollerOf(scope.position === 'fixed' ? undefined : scope.parent);
    const port = scroller ? intersect(rectOf(scroller.element), this.viewport) : this.viewport;
    const seen = intersect(intersect(rect, scope.area), port);
    const isOver = (overlay: Overlay): boolean => !isWithin(scope, overlay.scope) && !isWithin(overlay.scope, scope);
    if (!showsIn(seen, port)) {
      const reaches = ({ scope: { position }, area }: Overlay): boolean =>
        position === 'fixed' || holds(area, rect.x, rect.y);
      return this.curtains.some((each) => reaches(each) && isOver(each) && isPaintedOver(each.scope, scope));
    }
    // Hit tests are slow, so they are made only under something that floats.
    return PROBES.every(([across, down]) => {
      const [x, y] = [seen.left + (seen.right - seen.left) * across, seen.top + (seen.bottom - seen.top) * down];
      const overlays = this.inView.filter((overlay) => holds(overlay.area, x, y) && isOver(overlay));
      const hit = overlays.length > 0 ? elementAt(x, y) : undefined;
      if (!hit || isPartOf(hit, target)) return false;
      const around = overlays.filter((overlay) => contains(overlay.scope.element, hit));
      return around.length > 0 && !around.some((overlay) => this.canScrollFrom(overlay, target, scroller));
    });
  }

  /** A sticky header or a banner hides a control only until the page is scrolled. */
  private canScrollFrom(overlay: Overlay, { scope, rect }: Target, scroller: Scope | undefined): boolean {
    const { position } = overlay.scope;
    if (position === 'absolute' && (!scroller || isWithin(overlay.scope, scroller))) return false;
    if (this.curtains.some((curtain) => !isWithin(scope, curtain.scope) && isPaintedOver(curtain.scope, scope)))
      return false;
    let moving: Scope | undefined = scope;
    while (moving && moving !== scroller && moving.position !== 'fixed') moving = moving.parent;
    if (moving && moving !== scroller) return false;
    const { scrollTop, scrollHeight, clientHeight, scrollLeft } =
      scroller?.element ?? document.scrollingElement ?? document.documentElement;
    const port = scroller ? rectOf(scroller.element) : this.viewport;
    const middle = rect.y + rect.height / 2;
    const clearsBelow = overlay.area.bottom < port.bottom && middle + scrollTop > overlay.area.bottom;
    const clearsAbove =
      overlay.area.top > port.top && middle - (scrollHeight - clientHeight - scrollTop) < overlay.area.top;
    return clearsBelow || clearsAbove || (position === 'sticky' && scrollLeft !== 0);
  }
}
