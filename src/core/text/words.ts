import { fold, wordsIn } from '.';

const FILLERS = new Set(
  `a an the this that these those it its is are be was and or of to for in into on onto at by with from as
   i me my we our you your their please then there here which what`.split(/\s+/),
);

export const isFiller = (word: string): boolean => FILLERS.has(word);

/** The words of a name, without ornaments: the sign counts in "> 50 kg" and as a whole name, but not in "Next >". */
export function wordsOf(name: string): string[] {
  const all = wordsIn(name);
  const compares = (sign: string, at: number) => /^[<>=≤≥≠±~]+$/.test(sign) && /^[-+\d\p{Sc}]/u.test(all[at + 1] ?? '');
  const words = all.filter((word, at) => /[-%\p{L}\p{N}\p{Sc}]/u.test(word) || compares(word, at));
  return words.length > 0 ? words : [fold(name)].filter(Boolean);
}

/** Any two instructions share words such as "the" and "and". A plural or a tense is the same word. */
export const tellingWordsOf = (text: string): Set<string> =>
  new Set(wordsOf(text).flatMap((word) => (isFiller(word) ? [] : word.replace(/(?<=\p{L}{3})(e?s|ed|ing|e)$/u, ''))));

export const phraseOf = (text: string): string => wordsOf(text).join(' ');

export const hasPhrase = (phrase: string, part: string): boolean => ` ${phrase} `.includes(` ${part} `);

export const hasDigit = (text: string): boolean => /\d/.test(text);

/** Dice's coefficient: 1 for equal sets, 0 for disjoint or empty ones. */
export function overlap(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  let shared = 0;
  for (const each of a) if (b.has(each)) shared++;
  return shared && (2 * shared) / (a.size + b.size);
}

export function trigramsOf(text: string): Set<string> {
  const padded = ` ${text} `;
  return new Set(Array.from({ length: text.length }, (_, at) => padded.slice(at, at + 3)));
}

const NUMBER = String.raw`\d+(?:[.,]\d+)*k?\+?`;
const NUMBERED_THING = 'order|invoice|ticket|issue|item|no|nr|number|id|page|row|room|step|version|account|user';
const COUNTER = String.raw`\p{L}{2,}s|inbox|cart|basket|bag|unread|open|closed|all|new|spam|star|fork|watch|like|total`;
const ALONE = String.raw`(?<![\p{L}\d#.,/+−-]|(?:[#<>=≤≥]|\b(?:${NUMBERED_THING}))\W{0,2})`;

const COUNT = new RegExp(
  [
    `[$€£¥] ?${NUMBER}|${NUMBER} ?[$€£¥%]`,
    String.raw`${ALONE}(?<=[(\[])${NUMBER}(?=[)\]])`,
    String.raw`${ALONE}${NUMBER}(?= \p{L})`,
    String.raw`(?<=\b(?:${COUNTER})[ :,·]{0,3})${NUMBER}$`,
  ].join('|'),
  'giu',
);

/** Drops the numbers that count something, as in "Inbox (3)", and keeps those that name it, as in "Order 1042". */
export const withoutCounts = (text: string): string => text.replace(COUNT, ' ');

const MAX_STEMS = 50_000;
const stems = new Map<string, string>();

/** A name as it is compared: "Inbox (3)" and "inbox" are one. */
export function stemOf(name: string): string {
  // Every look at a page asks for the same few thousand names again.
  if (stems.size > MAX_STEMS) stems.clear();
  const stem =
    stems.get(name) ??
    ((hasDigit(name) && withoutCounts(name).match(/\p{L}/u) && phraseOf(withoutCounts(name))) || phraseOf(name));
  stems.set(name, stem);
  return stem;
}
