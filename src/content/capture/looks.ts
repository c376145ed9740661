import { attributeOf, firstElementOf, nextElementOf, tagOf } from '../dom';
import { type Colour, parseColour } from './colours';
import { measure } from './rects';

const EXACT_NAMES = new Map(
  Object.entries({
    '0,255,0': 'lime',
    '0,128,0': 'green',
    '128,128,0': 'olive',
    '0,128,128': 'teal',
    '0,0,128': 'navy',
    '128,0,0': 'maroon',
    '128,0,128': 'purple',
    '165,42,42': 'brown',
    '255,192,203': 'pink',
    '192,192,192': 'silver',
  }),
);

/** Each name with the hue, in degrees, at which it ends. */
const HUES = Object.entries({
  red: 15,
  orange: 45,
  yellow: 70,
  green: 165,
  cyan: 195,
  blue: 260,
  purple: 290,
  magenta: 320,
  pink: 345,
});
const SHAPES = /^(circle|ellipse|rect|polygon|text)$/;
const IMAGE_FILE = /url\("(?!data:)[^"?]{0,300}\/([\w-]{1,24})\.\w{3,4}["?]/;
/** A smaller drawing is an icon or a bullet. */
const SMALLEST_PICTURE = 40;

function colourName([red, green, blue]: Colour): string {
  const exact = EXACT_NAMES.get(`${red},${green},${blue}`);
  if (exact) return exact;
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const lightness = (most + least) / 510;
  if (most - least < 20) return lightness < 0.15 ? 'black' : lightness > 0.92 ? 'white' : 'grey';
  const hue = ((Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue) * 180) / Math.PI + 360) % 360;
  const name = HUES.find(([, end]) => hue < end)?.[0] ?? 'red';
  return lightness < 0.3 ? `dark ${name}` : lightness > 0.7 ? `light ${name}` : name;
}

function shapeOf(element: Element, style: CSSStyleDeclaration, width: number, height: number): string {
  const tag = tagOf(element);
  if (tag === 'text') return 'text';
  if (element instanceof SVGPolygonElement) return element.points.length === 3 ? 'triangle' : 'polygon';
  const radius = style.borderTopLeftRadius;
  const half = radius.endsWith('%') ? 50 : Math.min(width, height) / 2;
  const isRound = tag === 'circle' || tag === 'ellipse' || Number.parseFloat(radius) >= half;
  const isEven = Math.abs(width - height) <= 1;
  return isRound ? (isEven ? 'circle' : 'oval') : isEven ? 'square' : 'rectangle';
}

function onlyChildOf(element: Element): Element | undefined {
  const child = firstElementOf(element);
  return child && !nextElementOf(child) ? child : undefined;
}

/** Among other shapes, such as seats on a plan or points on a chart, only its place tells one from the next. */
function placeOf(shape: Element): string {
  const drawing = shape instanceof SVGElement && shape.ownerSVGElement;
  if (!drawing || onlyChildOf(drawing) === shape) return '';
  const [frame, { left, top, width, height }] = [measure(drawing), measure(shape)];
  return ` at ${Math.round(left + width / 2 - frame.left)},${Math.round(top + height / 2 - frame.top)}`;
}

/** "red circle 20x20", for a swatch or a simple shape, or a wrapper around one; "image star" for a CSS picture. Undefined for anything else. */
export function looksOf(element: Element): string | undefined {
  const style = getComputedStyle(element);
  const image = IMAGE_FILE.exec(`${style.content} ${style.backgroundImage}`)?.[1];
  if (image) return `image ${image}`;
  const isShape = element instanceof SVGElement && SHAPES.test(tagOf(element));
  const paint = isShape ? style.fill : style.backgroundColor;
  if (!isShape && firstElementOf(element)) {
    const inner = onlyChildOf(element);
    return inner && looksOf(inner);
  }
  if (/^(none|url)/.test(paint) || parseColour(paint)[3] < 0.5 || style.backgroundImage !== 'none') return undefined;
  const { width, height } = measure(element);
  const shape = shapeOf(element, style, width, height);
  const size = shape === 'text' ? style.fontSize : `${Math.round(width)}x${Math.round(height)}`;
  return `${colourName(parseColour(paint))} ${shape} ${size}${placeOf(element)}`;
}

/** What a drawing of a single shape shows. */
export function pictureOf(svg: Element): string | undefined {
  const shape = onlyChildOf(svg);
  if (!shape || !SHAPES.test(tagOf(shape)) || attributeOf(svg, 'aria-hidden') === 'true') return undefined;
  return tagOf(shape) !== 'text' && svg.clientHeight >= SMALLEST_PICTURE ? looksOf(shape) : undefined;
}
