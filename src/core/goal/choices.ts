import type { Scene } from '../literal/verdict';
import { isToggle } from '../rank/kinds';
import { keepBest } from '../rank/lists';
import type { ControlPlace } from '../rank/outline';
import { type Claim, callOn, holds, labelsOf, SAID, soleOf } from './claims';
import { type Amount, type Wish, wordsOfWish } from './wishes';

/** Something that the page offers by name: a checkbox, a radio button, an option or a link. */
export interface Choice extends Omit<Claim, 'meets'> {
  name: string;
}

const MAX_OPTIONS = 300;
/** An option such as "Price: low to high" is cut into several wishes. */
const LONGEST_RUN = 3;

export function settingsOf({ outline }: Scene): Choice[] {
  return outline.controls.flatMap((place): Choice[] => {
    const { name, options, value, state, blocked, role } = place.node;
    if (blocked === 'disabled' || place.region === 'footer') return [];
    if (isToggle(place.node)) return [{ place, name, call: state?.checked ? undefined : callOn('check', place, true) }];
    if (role === 'option') return [{ place, name, call: callOn('click', place) }];
    return (options ?? []).slice(0, MAX_OPTIONS).map((option) => ({
      place,
      name: option,
      call: option === value ? undefined : callOn('select', place, option),
    }));
  });
}

export const linksOf = ({ outline }: Scene): Choice[] =>
  outline.controls
    .filter(({ node }) => node.role === 'link' || node.role === 'tab')
    .map((place) => ({ place, name: place.node.name.replace(/^\w\//, ''), call: callOn('click', place) }));

/** `subject` holds words that need no control, such as "listings". */
function namedBy(scene: Scene, phrase: string, choices: Choice[], subject: string): Choice[] {
  const compare = scene.ranker.comparing(phrase);
  const named = choices.filter(
    ({ name, place }) =>
      compare(name).precision >= SAID && compare(`${name} ${labelsOf(scene.outline, place)} ${subject}`).recall >= SAID,
  );
  return keepBest(
    named,
    ({ name, place }) => compare(name).recall + compare(labelsOf(scene.outline, place)).recall / 2,
  );
}

/** The one choice that the wish at `start` names, alone or with the open wishes after it. */
export function claimByName(
  scene: Scene,
  open: Map<number, Wish>,
  start: number,
  choices: Choice[],
  subject: string,
): Claim | undefined {
  for (let length = LONGEST_RUN; length > 0; length--) {
    const meets = Array.from({ length }, (_, offset) => start + offset);
    const [first, ...later] = meets.flatMap((at) => (open.get(at)?.amount ? [] : (open.get(at) ?? [])));
    if (!first || later.length < length - 1) continue;
    // "on foot" and "On hold" need their first word.
    for (const opening of [first.text, wordsOfWish(first)]) {
      const phrase = [opening, ...later.map(wordsOfWish)].join(' ').replace(/\b\w\//, '');
      const claim = soleOf(namedBy(scene, phrase, choices, subject).map((choice) => ({ ...choice, meets })));
      if (
        claim &&
        later.every(({ text }) => holds(scene, claim.place.node.options?.join(' ') ?? claim.place.node.name, text))
      )
        return claim;
    }
  }
  return undefined;
}

function boundOf(name: string): Amount['bound'] {
  if (/\+|\b(?:up|more|over|above|least|min(?:imum)?|from)\b(?! to)/i.test(name)) return 'min';
  return /\b(?:up to|under|below|less|most|max(?:imum)?|to)\b/i.test(name) ? 'max' : undefined;
}

export function isAbout(scene: Scene, place: ControlPlace, name: string, { unit }: Amount): boolean {
  const labels = `${name} ${labelsOf(scene.outline, place)}`;
  return holds(scene, labels, unit) || (unit === 'price' && /[£$€]|\brent\b/i.test(labels));
}

/** The option or field for "2 bedrooms", "at least 4 stars" or "up to £900". */
export function claimByAmount(scene: Scene, amount: Amount, at: number, choices: Choice[]): Claim | undefined {
  const numberIn = (name: string): string | undefined => /^\D*(\d[\d,.]*)\D*$/.exec(name)?.[1]?.replaceAll(',', '');
  const options = choices.filter(({ name }) => numberIn(name) === amount.value);
  const fields = scene.outline.controls
    .filter(({ node }) => node.actions.includes('type'))
    .map((place) => ({ place, name: place.node.name, call: callOn('type', place, amount.value) }));
  const fitting = [...options, ...fields].filter(
    ({ name, place }) =>
      (boundOf(name) ?? boundOf(place.node.name)) === amount.bound && isAbout(scene, place, name, amount),
  );
  return soleOf(fitting.map((choice) => ({ ...choice, meets: [at] })));
}
