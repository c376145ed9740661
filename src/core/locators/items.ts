import { hasDigit, hasPhrase, phraseOf, stemOf, withoutCounts } from '../text/words';
import type { Cell, Fingerprint } from './schema';

const MAX_KEY_PARTS = 3;
/** An item with this many like links, and little else, is a group of records. */
export const LEAST_IN_GROUP = 5;

const MONTH = '(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\\.?';
/** What changes about a row while it stays the same row: times, ages, ratings, its rank and its status. */
const PASSING = new RegExp(
  [
    String.raw`\b\d{1,2}:\d\d(?::\d\d)?(?: ?[ap]m)?\b`,
    String.raw`\b(?:\d+|an?) ?[a-z]+ ago\b|\b(?:just now|now|today|yesterday|last (?:week|month|year))\b`,
    String.raw`^\d{1,2}[.)]?$|^\d{1,3}[.)] |\b\d+[.,]\d{1,2}\b(?![.,]\d)`,
    '^(?:status:? )?(?:new|open|closed|pending|processing|shipped|delivered|paid|unpaid|overdue|done|active|inactive|' +
      'online|offline|read|unread|draft|approved|completed?|in progress|in stock|out of stock|sold out|sale)$',
  ].join('|'),
  'gi',
);
const DATE = new RegExp(String.raw`\d{1,4}[-/.]\d\d?[-/.]\d{1,4}|\b\d\d? ${MONTH}(?: \d{4})?|\b${MONTH} \d\d?\b`, 'i');
export const SEPARATOR = /\s[-–—|·•/]\s|[,;:]\s|[()]/;

/** A row's texts as comparable phrases. */
export const partsOf = (texts: string[]): string[] =>
  texts.flatMap((text) => text.split(SEPARATOR).map(phraseOf)).filter(Boolean);

/** The parts that say which thing a row is about. A number that starts a longer text is an address, not a count. */
function lastingPartsOf(texts: string[]): string[] {
  const parts = texts.flatMap((text) => text.split(SEPARATOR)).filter((part) => !DATE.test(part));
  return parts
    .map((part) => part.trim().replace(PASSING, ' '))
    .map((part) => (/^\d+ \p{Lu}/u.test(part) ? part : withoutCounts(part).trim() === part.trim() ? part : ''))
    .map(phraseOf)
    .filter((part) => /[\p{L}\p{N}]/u.test(part));
}

/** The parts of a row that tell it from the other rows; passing ones only where a row with a twin control needs them. */
export function keyOf(item: string[], otherItems: string[][], twinItems: string[][]): string[] {
  const setOf = (texts: string[]) => new Set([...partsOf(texts), ...lastingPartsOf(texts)]);
  const others = otherItems.map(setOf);
  const sharing = (part: string) => others.filter((other) => other.has(part)).length;
  const telling = (parts: string[]) => [...new Set(parts)].filter((part) => sharing(part) < (others.length || 1));

  const lasting = telling(lastingPartsOf(item));
  const unique = lasting.filter((part) => sharing(part) === 0);
  // The first part is the row's subject even where another row shares it.
  const key = [...new Set([...lasting.slice(0, 1), ...unique])].slice(0, MAX_KEY_PARTS);
  let alike = twinItems.map(setOf).filter((other) => key.every((part) => other.has(part)));
  for (const part of [...lasting, ...telling(partsOf(item))]) {
    if (alike.every((other) => other.has(part))) continue;
    key.push(part);
    alike = alike.filter((other) => other.has(part));
  }
  return key;
}

/**
 * A stored key in today's words. Releases and browsers cut a text differently, so each part is read again from the
 * row's own texts.
 */
export function keyIn({ key = [], item = [] }: Fingerprint): string[] {
  const lettersOf = (part: string) => part.normalize('NFKD').replace(/[^\p{L}\p{N}]/gu, '');
  const parts = [...lastingPartsOf(item), ...partsOf(item)];
  return key.map((part) =>
    parts.includes(part) ? part : (parts.find((each) => lettersOf(each) === lettersOf(part)) ?? part),
  );
}

/** Whether a cell is in a recorded cell's column: under its header, wherever that has moved, or else in its place. */
export function isInColumn(cell: Cell, recorded: Cell, rowNow: Cell[] = [], rowThen: Cell[] = []): boolean {
  const sharesHeader = (a: Cell) => (b: Cell) => !!a.header && !!b.header && stemOf(a.header) === stemOf(b.header);
  if ([cell, ...rowNow].some(sharesHeader(recorded))) return sharesHeader(recorded)(cell);
  return cell.column === recorded.column && !rowThen.some(sharesHeader(cell));
}

const numbersIn = (phrases: string[]): string[] => phrases.join(' ').split(' ').filter(hasDigit);

/** An order number or the like, which names the row whatever else in it changes. */
export const isIdentifier = (word: string): boolean => /\d{3}/.test(word) && !/^(?:19|20)\d\d$/.test(word);

/**
 * Whether a row is the recorded one. A part of the key may be missing, as after a redesign, but not replaced:
 * "Blue mug, large" is not "Blue mug, small", nor is "Blue mug XL" "Blue mug".
 */
export function isSameItem({ key = [], item = [], otherKeys = [] }: Fingerprint, present: string[]): boolean {
  const recorded = new Set(partsOf(item).join(' ').split(' '));
  const lasting = lastingPartsOf(present);
  const parts = [...lasting, ...partsOf(present)];
  const whole = phraseOf(present.join(' '));
  const isFamiliar = (part: string) => part.split(' ').every((word) => recorded.has(word));
  const holds = (wanted: string) =>
    hasPhrase(whole, wanted) &&
    parts.some((part) => isFamiliar(part) && (hasPhrase(part, wanted) || hasPhrase(wanted, part)));

  const missing = key.filter((part) => !lasting.includes(part) && !holds(part));
  const isAnother = otherKeys.some((other) => lasting.includes(other) && !isFamiliar(other));
  if (isAnother || !numbersIn(key).every((number) => hasPhrase(whole, number))) return false;
  if (missing.length === 0) return true;
  if (numbersIn(key.slice(0, 1)).some(isIdentifier)) return true;
  return !missing.includes(key[0] ?? '') && lasting.every(isFamiliar);
}

/**
 * Whether a row on a translated page can be the recorded one: its figures are the same, and so are those words of its
 * key that the other rows did not share.
 */
export function isTranslatedItem(
  { key = [], item = [], otherKeys = [] }: Fingerprint,
  present: string[],
  page: string,
) {
  const whole = phraseOf(present.join(' '));
  const common = otherKeys.join(' ');
  const subject = (key[0] ?? '').split(' ').filter((word) => !hasPhrase(common, word));
  const hasFigures = (texts: string[]) => numbersIn(partsOf(texts)).every((number) => hasPhrase(whole, number));
  if (subject.length > 0 && subject.every((word) => hasPhrase(whole, word))) return hasFigures(key);
  // Rows keep their names in translation unless all of them lose them.
  const namesLast = [key[0] ?? '', ...otherKeys].some((name) => hasPhrase(page, name));
  return !namesLast && hasDigit(item.join()) && hasFigures(item);
}
