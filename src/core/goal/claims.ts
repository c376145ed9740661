import type { Scene } from '../literal/verdict';
import { type ControlPlace, labelOf, type Outline } from '../rank/outline';
import type { Call } from '../run/types';

/** A control that would meet some of the goal's wishes. */
export interface Claim {
  place: ControlPlace;
  /** Positions among the goal's wishes. */
  meets: number[];
  /** None when the control is set that way already. */
  call?: Call;
  /** The text that a list of suggestions should offer next. */
  completes?: string;
}

/** From this share on, a text counts as said. */
export const SAID = 0.85;

export const callOn = (command: string, { node }: ControlPlace, ...args: (string | boolean)[]): Call => ({
  do: command,
  args: [node.ref, ...args],
});

/** The labels that say what a control's value is a value of. */
export function labelsOf({ places }: Outline, { node, section, dialog, caption }: ControlPlace): string {
  const around = [section, dialog, caption].flatMap((index) => places[index]?.node ?? []).map(labelOf);
  return [
    node.options || node.role === 'textbox' ? node.name : '',
    node.hints.placeholder,
    ...around.filter((label) => label.length < 40),
  ].join(' ');
}

/** Whether `text` holds all of `phrase`, in these words or in others. */
export const holds = ({ ranker }: Scene, text: string, phrase: string): boolean =>
  ranker.comparing(phrase)(text).recall >= SAID;

/** The claim, if no other control makes the same one. */
export function soleOf(claims: Claim[]): Claim | undefined {
  const destinations = new Set(
    claims.map(({ place: { node } }) => (node.role === 'link' && node.hints.href) || node.ref),
  );
  return destinations.size === 1 ? claims[0] : undefined;
}
