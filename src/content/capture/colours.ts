export type Colour = [red: number, green: number, blue: number, alpha: number];

export const TRANSPARENT = 'rgba(0, 0, 0, 0)';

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

export function parseColour(css: string): Colour {
  let colour = colours.get(css);
  if (!colour) {
    const [red = 0, green = 0, blue = 0, alpha = 1] = css.match(/[\d.]+/g)?.map(Number) ?? [];
    colour = css.startsWith('rgb') ? [red, green, blue, alpha] : paintedColour(css);
    colours.set(css, colour);
  }
  return colour;
}

/** The colours of a gradient or a shadow. */
export const coloursIn = (css: string): Colour[] =>
  (css.match(/\b(rgba?|(ok)?l(ab|ch)|color)\([^)]*\)/g) ?? []).map(parseColour);

export function blend(over: Colour, under: Colour): Colour {
  const mix = (channel: 0 | 1 | 2): number => over[channel] * over[3] + under[channel] * (1 - over[3]);
  return [mix(0), mix(1), mix(2), 1];
}

/** The largest difference in any channel, out of 255, that painting `ink` makes. */
export const contrastOf = (ink: Colour, paper: Colour): number =>
  ink[3] * Math.max(Math.abs(ink[0] - paper[0]), Math.abs(ink[1] - paper[1]), Math.abs(ink[2] - paper[2]));
