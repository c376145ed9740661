import { fitOf, isNamedAfter, PREFIX, WHOLE, WORDS } from '../../locators/picked';
import type { Fingerprint } from '../../locators/schema';
import { hasPhrase, phraseOf, wordsOf } from '../../text/words';
import type { Target, TaskStep } from '../format';
import { looseName } from '../parameters';
import { onlyFilters } from './filters';
import { canVary, isTellingText, type Known, type Parameters, TELLING_LENGTH } from './known-parameters';

const CHOICE_ROLES = ['option', 'radio', 'menuitemradio'];

/** An earlier value that brought the target up: a suggestion, a search result or its row. */
export function earlierPick(fingerprint: Fingerprint, known: Known[]): Target['pickedBy'] {
  const { name, role, listed, title, key = [], item = [] } = fingerprint;
  const fitting = known.filter(({ default: value, field, isYesOrNo, hasPicked }) => {
    if (value.length < TELLING_LENGTH || isYesOrNo) return false;
    if (role === 'option') return fitOf([name], value) >= PREFIX;
    // A short list shows the record before the search too. Any other link that was there already is no result.
    const isFound = !field?.others?.includes(name) || (listed && onlyFilters(field) && fitOf([name], value) === WHOLE);
    const isResult = ['link', 'clickable', 'menuitem'].includes(role) && isFound;
    if ((hasPicked || fitOf(item, value) === WHOLE) && isNamedAfter(fingerprint, value)) return true;
    // A search's only result has no other rows to be told from, so its key may lack the value.
    const isOnlyResult = fingerprint.alone && fingerprint.cell && field && (onlyFilters(field) || !field.cell);
    if (isOnlyResult && fitOf(item, value) >= (onlyFilters(field) ? PREFIX : WHOLE)) return true;
    return (isResult && fitOf([name], value) >= WORDS) || fitOf(key, value) >= WORDS;
  });
  // A record's card also shows what was just entered into it, such as a tag.
  const parameter = fitting.findLast((each) => each.hasPicked && each.default === title) ?? fitting.at(-1);
  if (parameter) parameter.hasPicked ||= role !== 'option';
  return parameter && { parameter: parameter.name, text: parameter.default };
}

export const isAskedFor = (text: string, wishes: string[]): boolean =>
  text.length >= TELLING_LENGTH && wishes.some((wish) => hasPhrase(phraseOf(wish), phraseOf(text)));

/** The text of the target's row by which the user asked for it. */
function rowAskedFor(
  { role, name, listed, item = [], key = [], otherKeys = [] }: Fingerprint,
  wishes: string[],
): string | undefined {
  const isAsked = (text: string): boolean => isAskedFor(text, wishes);
  // A link that opens its row names a record, and not something to do with it.
  if (role === 'link' && listed && key.length === 0 && otherKeys.length > 0 && isAsked(name)) return name;
  const texts = [...item, ...wishes].filter((text) => text.length >= TELLING_LENGTH && wordsOf(text).length > 0);
  return texts.find((text) => isAsked(text) && fitOf(key, text) >= WORDS);
}

/** The name of the target's record, if the user goes on to type that name somewhere. */
function rowTypedLater(
  { role, name, listed, item = [], key = [] }: Fingerprint,
  later: TaskStep[],
): string | undefined {
  const names = (text: string): boolean =>
    (role === 'link' && listed && text === name) || (item.includes(text) && fitOf(key, text) === WHOLE);
  return later
    .flatMap((step) => (step.kind === 'command' && step.do === 'type' ? String(step.values[0]) : []))
    .find((text) => isTellingText(text) && names(text));
}

/** Radio buttons with no legend lie under the page's heading. A text beside them that their markup repeats names them better. */
function groupNameOf({ section, hints: { name = '' } = {}, near = [] }: Fingerprint): string | undefined {
  const isRepeated = (text: string): boolean => looseName(name) !== '' && looseName(text) === looseName(name);
  return near.find(isRepeated) ?? section ?? name;
}

/** The parameter that picks a target, if any. `opener` is the target of the step before it. */
export function pickOf(
  fingerprint: Fingerprint,
  parameters: Parameters,
  wishes: string[],
  opener: Fingerprint | undefined,
  later: TaskStep[],
): Target['pickedBy'] {
  const earlier = earlierPick(fingerprint, parameters.all);
  if (earlier) return earlier;
  const { name, role } = fingerprint;
  if (CHOICE_ROLES.includes(role) && canVary(name)) {
    const label = (role === 'option' ? opener?.name : groupNameOf(fingerprint)) || 'choice';
    return { parameter: parameters.add(label, name), text: name };
  }
  const row = rowAskedFor(fingerprint, wishes) ?? rowTypedLater(fingerprint, later);
  return canVary(row) ? { parameter: parameters.forRow(row), text: row } : undefined;
}
