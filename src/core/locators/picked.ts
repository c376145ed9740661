import { keepBest } from '../lists';
import { escapeForPattern, fold, oneLine } from '../text';
import { kindOf } from '../text/lexicon';
import { compareNames, termsOf } from '../text/meaning';
import { hasDigit, hasPhrase, phraseOf } from '../text/words';
import { areInterchangeable } from './agreement';
import type { Candidate, PageIndex } from './candidates';
import { isInColumn, LEAST_IN_GROUP, partsOf, SEPARATOR } from './items';
import { found, type Located, locate, tied } from './locate';
import { familyOf, marksOf } from './markup';
import { quote } from './objections';
import type { Fingerprint, Traits } from './schema';

/** A parameter's value when the target was recorded, and now. */
export interface Picking {
  text: string;
  value: string;
}

export const [NONE, PREFIX, WORDS, WHOLE] = [0, 1, 2, 3];

/** How well some texts hold a value: as a cell or part of its own, as whole words, or as the start of a word. */
export function fitOf(texts: string[], value: string): number {
  const wanted = phraseOf(value);
  const whole = phraseOf(texts.join(' '));
  if (!wanted) return NONE;
  if (partsOf(texts).includes(wanted) || texts.some((text) => phraseOf(text) === wanted)) return WHOLE;
  if (hasPhrase(whole, wanted)) return WORDS;
  return !hasDigit(wanted) && ` ${whole}`.includes(` ${wanted}`) ? PREFIX : NONE;
}

/**
 * Whether a control bears a record's name within its own, as "Quantity of Blue mug" and "Delete Blue mug" do. A menu's
 * entries and the options of a list are the same for every record.
 */
export function isNamedAfter({ role, name, region }: Fingerprint, record: string): boolean {
  const isOwn = !['option', 'radio'].includes(role) && ['dialog', 'menu', undefined].includes(region);
  const within = new RegExp(`(?:^|[\\s#(‘“«„'"])${escapeForPattern(record)}(?:$|[\\s):?’”»“'"])`, 'u');
  return isOwn && record.length > 2 && name !== record && within.test(name);
}

/** A value apart from case and typography. Accents and punctuation stay: "Holm-Berg" and "Holm Berg" are two people. */
export const spellingOf = (value: string): string =>
  oneLine(value.normalize('NFKC').replace(/\p{Cf}|(?<=\d)(?<!\b0),(?=\d{3}\b)/gu, ''))
    .replace(/[‘’]/g, "'")
    .replace(/[‐–−]/g, '-')
    .toLowerCase();

/** What stands around a value in a text. `left` and `right` reach as far as the nearest comma or the like. */
function framesOf(text: string, value: string) {
  const pieces = value ? text.split(value) : [];
  return pieces.slice(1).map((_, at) => {
    const [before, after] = [pieces.slice(0, at + 1).join(value), pieces.slice(at + 1).join(value)];
    const parts = before.split(SEPARATOR);
    const [left = '', right = ''] = [parts.at(-1), after.split(SEPARATOR)[0]];
    const [prefix, suffix] = [left.split(' ').at(-1), right.split(' ')[0] ?? ''];
    return { before, after, part: parts.length, left: left.trim(), right: right.trim(), prefix, suffix };
  });
}

type Frame = ReturnType<typeof framesOf>[number];

const isWordBegun = ({ suffix }: Frame): boolean => /^\p{L}/u.test(suffix);

/** A value may be only part of a text in the way that the recorded one was: "Lund" in "Anna Lund", "41" in "INV-41". */
function isLikeFrame(was: Frame, now: Frame, value: string): boolean {
  const isBounded = now.prefix === was.prefix && (now.suffix === was.suffix || (isWordBegun(was) && !hasDigit(value)));
  const gainsWords = (['left', 'right', 'after'] as const).some((side) => now[side] && !was[side]);
  return isBounded && !gainsWords && now.part === was.part && (!hasDigit(value) || now.left === was.left);
}

/** Gives 0 for a text that does not hold the value as `recorded` held the old one, and the most for the value alone. */
function matcherOf(recorded: string, { text, value }: Picking, isLike = isLikeFrame): (present: string) => number {
  const spell = spellingOf(recorded).includes(spellingOf(text)) ? spellingOf : (each: string) => fold(spellingOf(each));
  const [was] = keepBest(framesOf(spell(recorded), spell(text)), ({ prefix, suffix }) => +!prefix + +!suffix);
  const wanted = spell(value);
  return (present) => {
    const frames = framesOf(spell(present), wanted).filter((now) => was && isLike(was, now, wanted));
    if (frames.length === 0) return 0;
    return oneLine(present) === oneLine(value) ? 3 : frames.some(({ left, right }) => !left && !right) ? 2 : 1;
  };
}

const matching = (pool: Candidate[], matchOf: (each: Candidate) => number): Candidate[] =>
  keepBest(pool, matchOf).filter(matchOf);

/** An item that holds only a title and many like links, as a day in a timeline does, is a group of records and not one. */
function standsInGroup({ item = [], hints }: Fingerprint, kin: Candidate[]): boolean {
  const names = new Set(
    kin.filter(({ plain }) => plain.hints?.className === hints?.className).map(({ plain }) => plain.name),
  );
  return item.length >= LEAST_IN_GROUP && item.filter((text) => names.has(text)).length >= item.length * 0.75;
}

/** The controls that are to other records what the target was to its own. */
function peersOf(target: Fingerprint, page: PageIndex): Candidate[] {
  const placeOf = ({ slot }: Traits) => slot?.split('.')[1];
  const isChoice = familyOf(target.role) === 'toggle';
  const kin = page.candidates.filter((each) => {
    if (each.plain.role !== target.role) return false;
    const { region, cell, cells } = each.traits();
    return region === target.region && (!cell || !target.cell || isInColumn(cell, target.cell, cells, target.cells));
  });
  const isGrouped = standsInGroup(target, kin);
  const tests: ((present: Traits) => boolean)[] = [
    ({ hints }) => isChoice && hints?.name === target.hints?.name,
    ({ section }) => isChoice && section === target.section,
    ({ listed }) => listed === target.listed,
    (present) => !isChoice && !target.cell && !!target.item && !isGrouped && placeOf(present) === placeOf(target),
  ];
  // A test that nothing passes is about markup that the page no longer has.
  return tests.reduce((peers, passes) => keepBest(peers, (each) => +passes(each.traits())), kin);
}

function namedFor(target: Fingerprint, page: PageIndex, pick: Picking): Candidate[] {
  const actionsIn = ({ before, after }: Frame) =>
    termsOf(`${before} ${after}`).filter((term) => ['action', 'reversal'].includes(kindOf(term) ?? ''));
  // The rest of a link's name is mostly data. The rest of a button's says what it does.
  const doesTheSame = (was: Frame, now: Frame) =>
    ['link', 'option', 'clickable'].includes(target.role)
      ? actionsIn(was).join() === actionsIn(now).join()
      : ['same', 'synonym'].includes(compareNames(`${was.before} ${was.after}`, `${now.before} ${now.after}`)) ||
        (familyOf(target.role) === 'toggle' && was.before === now.before);
  const match = matcherOf(
    target.name,
    pick,
    (was, now, value) => isLikeFrame(was, now, value) && doesTheSame(was, now),
  );
  return matching(peersOf(target, page), ({ plain }) => match(plain.name));
}

/** A row's texts that stand where the recorded row had its text number `at`. */
function counterpartsOf({ item = [], cells, title }: Fingerprint, at: number, candidate: Candidate): number[] {
  const [row, present] = [candidate.row(), candidate.traits()];
  const recorded = cells?.[at];
  if (recorded && present.cells) {
    return present.cells.flatMap((cell, place) => (isInColumn(cell, recorded, present.cells, cells) ? place : []));
  }
  if (title === item[at] && present.title) return [row.indexOf(present.title)];
  // In a row of another length, only numbers that come first leave no doubt about which text is which.
  return row.length === item.length || [...item.slice(0, at), ...row.slice(0, at)].every(hasDigit) ? [at] : [];
}

function inRowsFor(target: Fingerprint, page: PageIndex, pick: Picking): Candidate[] {
  const { item } = target;
  if (!item) {
    const match = matcherOf(target.section ?? '', pick);
    return matching(page.candidates, (each) => match(each.traits().section ?? ''));
  }
  // A full name may lie in a column for the first name and one for the last.
  const width = item.some((text) => fitOf([text], pick.text) > NONE) ? 1 : 2;
  const textAt = (row: string[], at: number) => row.slice(at, at + width).join(' ');
  const [at = 0] = keepBest([...item.keys()], (place) => {
    const text = textAt(item, place);
    return fitOf([text], pick.text) + (spellingOf(text).includes(spellingOf(pick.text)) ? 0.5 : 0);
  });
  const match = matcherOf(textAt(item, at), pick);
  const holders = matching(page.candidates, (each) =>
    Math.max(0, ...counterpartsOf(target, at, each).map((place) => match(textAt(each.row(), place)))),
  );
  // A card's title may also stand in a list of the open cards, with a like button beside it.
  return target.title === item[at] ? keepBest(holders, (each) => +(each.traits().title !== undefined)) : holders;
}

const isPickedByName = ({ name, item = [] }: Fingerprint, { text }: Picking): boolean =>
  fitOf([name], text) >= Math.min(Math.max(fitOf(item, text), PREFIX), WORDS);

/** What bears the new value as the target bore the old one: whole, and in the same column. */
export const holdersOf = (target: Fingerprint, page: PageIndex, pick: Picking): Candidate[] =>
  (isPickedByName(target, pick) ? namedFor : inRowsFor)(target, page, pick);

const isTwinOf = (own: Candidate, other: Candidate): boolean =>
  other.plain.role === own.plain.role && other.plain.name === own.plain.name && other.row().join() !== own.row().join();

/** A control's name without what it repeats of its row, as "Select ticket #3" does of the row's number. */
const withoutRow = (name: string, row: string[] = []): string =>
  phraseOf(row.toSorted((a, b) => b.length - a.length).reduce((rest, text) => rest.replace(text, ' '), name));

/** The one control in the target's column whose name differs only because it stands in another row. */
function counterpartIn(holders: Candidate[], target: Fingerprint): Located | undefined {
  const { role, name, hints, cell, item } = target;
  const [only, ...more] = holders.filter((each) => {
    const now = each.traits();
    if (!cell || !now.cell || !isInColumn(now.cell, cell, now.cells) || now.role !== role) return false;
    // A field with no label is named after the text nearest to it, which in a table's first row is a header.
    if (!name || !now.name) return familyOf(role) !== 'pressable' && !!hints?.name && now.hints?.name === hints.name;
    // A cell that is edited in place is named by what it holds.
    const isValue = !termsOf(`${name} ${now.name}`).some((term) => ['action', 'reversal'].includes(kindOf(term) ?? ''));
    if (isValue && marksOf(target).some((mark) => !mark.startsWith('href:') && marksOf(now).includes(mark)))
      return true;
    const own = withoutRow(name, item);
    return own !== phraseOf(name) && own === withoutRow(now.name, now.item);
  });
  return only && more.length === 0 ? found(only) : undefined;
}

/** Finds the target for another value of the parameter that picks it: "Edit in the row for {customer}". */
export function locatePicked(
  target: Fingerprint,
  page: PageIndex,
  pick: Picking,
  find: typeof locate = locate,
): Located {
  const holders = holdersOf(target, page, pick);
  const [first] = holders;
  if (!first) return { refusal: 'gone', reason: `nothing there matches ${quote(pick.value)}` };
  if (isPickedByName(target, pick)) {
    const isOne = holders.every((each) => each === first || areInterchangeable(each.traits(), first.traits()));
    return isOne ? found(first) : tied({ ...target, name: pick.value }, holders.length);
  }

  // What the recorded row said, or where it led, is nothing to go by in another row.
  const { href: _href, id: _id, ...hints } = target.hints ?? {};
  const general = { ...target, hints: target.hints && hints, key: undefined, namesakes: undefined, among: undefined };
  const located =
    counterpartIn(holders, target) ?? find(general, { ...page, candidates: holders }, { subjectMayDiffer: true });
  if (!('ref' in located) && located.refusal !== 'tied') return located;
  // Two records of one name are two, even if only one of them offers the target.
  // The same name in a side list, such as one of open or recent records, is no second record.
  const isRecord = (each: Candidate): boolean =>
    !('ref' in located) || each.traits().cells !== undefined || each.list?.() === located.candidate.list?.();
  const rows = new Set(holders.filter(isRecord).flatMap(({ item }) => item?.() ?? []));
  const twins = 'ref' in located ? holders.filter((each) => isTwinOf(located.candidate, each)) : [];
  const count = Math.max(rows.size, twins.length + 1);
  return count > 1 ? { refusal: 'tied', reason: `${count} rows match ${quote(pick.value)}` } : located;
}
