/** A control as a prompt shows it. */
export interface ShownControl {
  ref: number;
  role: string;
  name: string;
  /** What follows the name: value, states, options. */
  details: string;
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const CONTROL = new RegExp(String.raw`\[(\d+) (\w+)(?: (${QUOTED})((?:${QUOTED}|[^"\]])*)| ([^\]]*))?\]`, 'g');

/** The summary of the page, without the task and the log around it. */
export const pageIn = (prompt: string): string => prompt.match(/^<page>$(.*)^<\/page>$/ms)?.[1] ?? '';

export const controlsIn = (prompt: string): ShownControl[] =>
  [...pageIn(prompt).matchAll(CONTROL)].map(([, ref, role = '', quoted, details = '', bare = '']) => ({
    ref: Number(ref),
    role,
    name: quoted ? JSON.parse(quoted) : bare,
    details,
  }));

/** The details without the page's own words, so that only states and flags are left. */
export const flagsOf = ({ details }: ShownControl): string[] => details.replace(new RegExp(QUOTED, 'g'), '').split(' ');

export const isUsable = (control: ShownControl): boolean =>
  !flagsOf(control).some((flag) => ['disabled', 'readonly', 'inert', 'covered'].includes(flag));

export function optionsOf({ details }: ShownControl): string[] {
  const quoted = details.match(new RegExp(`options=(${QUOTED})`))?.[1];
  return quoted ? JSON.parse(quoted).split('|') : [];
}
