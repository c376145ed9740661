import { hasDigit, wordsOf } from '../text/words';
import type { Fingerprint, Traits } from './schema';

/** Ids with digits are mostly generated, or count rows; either way they pass from one element to another. */
export const isStable = (id: string): boolean => id !== '' && !hasDigit(id) && !/^[:«_]r/i.test(id);

/** Where a link leads, without the host; empty for a link that a script handles. */
export function destinationOf({ hints }: Traits): string {
  const href = hints?.href?.trim() ?? '';
  if (/^(?:#!?|javascript:.*|)$/i.test(href) || href.endsWith('#')) return '';
  const local = href.replace(/^(?:https?:)?\/\/(?:www\.)?/i, '//').replace(/^\/\/[^/]+(?=\/[^?#])/, '');
  return local.replace(/(?<=[^/])(?:\.html?|\/)(?=$|[?#])/, '');
}

/** The markup by which a site's own code knows the element. */
export function marksOf(traits: Traits): string[] {
  const { id = '', testId = '', name = '' } = traits.hints ?? {};
  // The buttons of a radio group share one name, as do a form's submit buttons.
  const field = ['radio', 'checkbox', 'button'].includes(traits.role) ? '' : name;
  const destination = destinationOf(traits);
  const names = Object.entries({ id, testId, field }).filter(([, value]) => isStable(value));
  return [...names.map(([kind, value]) => `${kind}:${value}`), ...(destination ? [`href:${destination}`] : [])];
}

export const sharedMarks = (a: Traits, b: Traits): string[] => marksOf(a).filter((mark) => marksOf(b).includes(mark));

export const classesOf = ({ hints }: Traits): Set<string> => new Set(hints?.className?.split(/\s+/).filter(Boolean));

/** The words in its markup, which often stay when the text or the kind of attribute changes. */
export function markupWordsOf({ hints = {} }: Traits): Set<string> {
  const markup = [hints.id, hints.testId, hints.name, hints.className, hints.title, hints.placeholder].join(' ');
  return new Set(wordsOf(markup.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')).filter((word) => word.length > 2));
}

const FAMILIES: Record<string, string> = {
  textbox: 'field',
  searchbox: 'field',
  combobox: 'field',
  spinbutton: 'field',
  listbox: 'field',
  slider: 'field',
  checkbox: 'toggle',
  switch: 'toggle',
  radio: 'toggle',
  menuitemcheckbox: 'toggle',
  menuitemradio: 'toggle',
};

/** A redesign may turn a link into a button, but not a button into a text field. */
export const familyOf = (role: string): string => (Object.hasOwn(FAMILIES, role) && FAMILIES[role]) || 'pressable';

/** A form that is laid out as a table has rows too, and they are no records. */
export const hasLayoutRow = ({ role, name, item = [], alone, submits, cell }: Fingerprint): boolean =>
  alone === true &&
  name !== '' &&
  !cell?.header &&
  (familyOf(role) === 'field' || submits !== undefined) &&
  !item.some((text) => name.includes(text));
