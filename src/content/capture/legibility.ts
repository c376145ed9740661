import { rectOf } from '../dom';
import { holds, LEAST_OPACITY, type Scope, showsIn } from './scope';

type Colour = [red: number, green: number, blue: number, alpha: number];

/** Lower lines cannot be read, whether a font size or a transform made them so. */
const LEAST_LINE_HEIGHT = 5;
/** The least difference in some channel, out of 255, at which text stands out. */
const LEAST_CONTRAST = 14;
const SIBLINGS_SEARCHED = 30;
const TRANSPARENT = 'rgba(0, 0, 0, 0)';

const colours = new Map<string, Colour>();

/** A canvas converts every colour space that CSS has. */
function paintedColour(css: string): Colour {
  const context = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true });
  if (!context) return [0, 0, 0, 1];
  context.fillStyle = css;
  context.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = context.getImageData(0, 0, 1, 1).data;
  return [red, green, blue, alpha / 255];
}

function parseColour(css: string): Colour {
  let colour = colours.get(css);
  if (!colour) {
    const [red = 0, green = 0, blue = 0, alpha = 1] = css.match(/[\d.]+/g)?.map(Number) ?? [];
    colour = css.startsWith('rgb') ? [red, green, blue, alpha] : paintedColour(css);
    colours.set(css, colour);
  }
  return colour;
}

function blend([red, green, blue, alpha]: Colour, under: Colour): string {
  const mix = (own: number, below: number): number => Math.round(own * alpha + below * (1 - alpha));
  return `rgb(${mix(red, under[0])}, ${mix(green, under[1])}, ${mix(blue, under[2])})`;
}

function canvasColour({ colorScheme }: CSSStyleDeclaration): string {
  const isDark = /dark/.test(colorScheme) && (!/light/.test(colorScheme) || matchMedia(DARK).matches);
  return isDark ? 'rgb(18, 18, 18)' : 'rgb(255, 255, 255)';
}
const DARK = '(prefers-color-scheme: dark)';

function backdropOf(scope: Scope): string {
  if (scope.backdrop) return scope.backdrop;
  const own = scope.style.backgroundColor;
  if (own.startsWith('rgb(')) scope.backdrop = own;
  else {
    const under = scope.parent ? backdropOf(scope.parent) : canvasColour(scope.style);
    scope.backdrop = own === TRANSPARENT ? under : blend(parseColour(own), parseColour(under));
  }
  return scope.backdrop;
}

const paints = (style: CSSStyleDeclaration, backdrop: string): boolean =>
  style.backgroundImage !== 'none' || (style.backgroundColor !== TRANSPARENT && style.backgroundColor !== backdrop);

function paintsAt(element: Element, x: number, y: number, backdrop: string): boolean {
  const rect = rectOf(element);
  if (rect.height > 0 && !holds(rect, x, y)) return false;
  if (rect.height > 0 && element.matches('img, video, canvas, svg, iframe')) return true;
  if (rect.height > 0 && paints(getComputedStyle(element), backdrop)) return true;
  return childrenOf(element).some((child) => paintsAt(child, x, y, backdrop));
}

const childrenOf = (element: Element): Element[] =>
  Array.prototype.slice.call(Reflect.get(Element.prototype, 'children', element), 0, SIBLINGS_SEARCHED);

/** White text on a white page is common, and usually lies on a picture or a shape that is not its ancestor's colour. */
function hasOtherBackdrop(scope: Scope, rect: DOMRect): boolean {
  const backdrop = backdropOf(scope);
  const [x, y] = [rect.x + rect.width / 2, rect.y + rect.height / 2];
  for (let at: Scope | undefined = scope, inner = scope; at; inner = at, at = at.parent) {
    const { element, style } = at;
    if (style.backgroundImage !== 'none') return true;
    const shapes = ['::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo));
    if (shapes.some((shape) => shape.content !== 'none' && paints(shape, backdrop))) return true;
    const others = childrenOf(element).filter((child) => child !== inner.element);
    if (others.some((other) => paintsAt(other, x, y, backdrop))) return true;
    if (style.backgroundColor.startsWith('rgb(') && holds(rectOf(element), x, y)) return false;
  }
  return false;
}

function isClippedToText(scope: Scope | undefined): boolean {
  return scope !== undefined && (scope.style.backgroundClip === 'text' || isClippedToText(scope.parent));
}

function standsOut(scope: Scope, rect: DOMRect): boolean {
  const { style, element } = scope;
  const css = element instanceof SVGElement ? style.fill : style.webkitTextFillColor;
  if (css.startsWith('url')) return true;
  const ink = parseColour(css === 'none' ? TRANSPARENT : css);
  const paper = parseColour(backdropOf(scope));
  const strength = ink[3] * scope.opacity;
  const difference = Math.max(Math.abs(ink[0] - paper[0]), Math.abs(ink[1] - paper[1]), Math.abs(ink[2] - paper[2]));
  if (difference * strength >= LEAST_CONTRAST) return true;
  if (style.textShadow !== 'none' || parseFloat(style.webkitTextStrokeWidth) > 0) return true;
  return strength < LEAST_OPACITY ? isClippedToText(scope) : hasOtherBackdrop(scope, rect);
}

/** Whether a person could read text that is laid out at `rect`, directly in the scope's element. */
export const isLegible = (scope: Scope, rect: DOMRect): boolean =>
  scope.opacity >= LEAST_OPACITY &&
  rect.height >= LEAST_LINE_HEIGHT &&
  showsIn(rect, scope.innerArea) &&
  standsOut(scope, rect);
