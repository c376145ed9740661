import { type Cell, cellText } from '../../files/rows';
import { quoted } from '../../text';
import { DECIMAL_MARKS, plainNumber } from '../../text/numbers';
import { yesOrNo } from '../../text/yes-no';
import { type DateOrder, dateInWords, formatDate, isoDate, isoTime } from './dates';
import type { Field } from './fields';
import type { Questions } from './questions';

/** A value as its field will get it, or the cell's text and why it cannot be entered. */
export interface Entry {
  value: string;
  fault?: string;
}

export interface Column {
  name: string;
  parameter: string;
  cells: Cell[];
}

/** One way in which a whole column may have been written. */
interface Notation {
  id: string;
  read(cell: Cell): string | undefined;
}

const NUMBERS: Notation[] = DECIMAL_MARKS.map((mark) => ({
  id: mark === '.' ? 'decimal-point' : 'decimal-comma',
  read: (cell) => plainNumber(cellText(cell), typeof cell === 'number' ? '.' : mark),
}));

/** Two digits stand for a year that is near or past. Only one some decades ahead could be either. */
const DATES: Notation[] = [10, 40].flatMap((yearsAhead, later) =>
  (['dmy', 'mdy'] satisfies DateOrder[]).map((order) => ({
    id: later ? `${order}-later` : order,
    read: (cell: Cell) => isoDate(cellText(cell), { order, lastYear: new Date().getFullYear() + yearsAhead }),
  })),
);

const SPREADSHEET_ERROR =
  /^#(?:N\/A|NV|(?:REF|VALUE|DIV\/0|NUM|NULL|SPILL|CALC|WERT|BEZUG|ZAHL)!|NAME\?|NOT CALCULATED|#{3,})$/;
const ROUNDED_BY_EXCEL = /^\d[.,]\d+E\+[1-9]\d$/;

/**
 * Reads all cells by one notation. A cell such as "3/15/2027" rules a notation out for the whole column. If those that
 * remain disagree about a cell, the user is asked, and until then such cells are `null`.
 */
function readByNotation(
  { name, parameter, cells }: Column,
  notations: Notation[],
  inWords: (value: string) => string,
  questions: Questions,
): (string | undefined | null)[] {
  const all = notations.map(({ id, read }) => ({ id, values: cells.map(read) }));
  type Reading = (typeof all)[number];
  const readsMore = (one: Reading, other: Reading): boolean =>
    one.values.some((value, at) => value !== undefined && other.values[at] === undefined);
  const left = all
    .filter((each) => !all.some((other) => readsMore(other, each) && !readsMore(each, other)))
    .filter((each, at, kept) => kept.findIndex(({ values }) => values.join() === each.values.join()) === at);
  const meanings = cells.map((_, at) => [...new Set(left.flatMap(({ values }) => values[at] ?? []))]);
  const most = meanings.reduce((count, { length }) => Math.max(count, length), 0);
  const unclear = meanings.findIndex(({ length }) => length === most);
  if (most < 2) return meanings.map(([value]) => value);

  const answer = questions.ask(
    `column ${parameter}`,
    `In the column ${quoted(name)}, what does ${quoted(cellText(cells[unclear] ?? ''))} mean?`,
    left.flatMap(({ id, values: { [unclear]: value } }) => (value ? [{ value: id, label: inWords(value) }] : [])),
  );
  return left.find(({ id }) => id === answer)?.values ?? meanings.map(([one, other]) => (other ? null : one));
}

function numberInWords(plain: string): string {
  const [whole, fraction] = plain.split('.');
  return fraction ? `${whole} and ${fraction} thousandths` : `${whole}, a whole number`;
}

function readNumbers(column: Column, questions: Questions): (string | undefined | null)[] {
  const isPercentage = column.cells.map((cell) => cellText(cell).endsWith('%'));
  const cells = column.cells.map((cell, at) => (isPercentage[at] ? cellText(cell).slice(0, -1) : cell));
  const numbers = readByNotation({ ...column, cells }, NUMBERS, numberInWords, questions);
  if (!isPercentage.includes(true)) return numbers;
  const answer = questions.ask(
    `percent ${column.parameter}`,
    `How does the site want the percentages of ${quoted(column.name)}?`,
    [
      { value: 'percent', label: '12% as 12' },
      { value: 'fraction', label: '12% as 0.12' },
    ],
  );
  return numbers.map((plain, at) => {
    if (!plain || !isPercentage[at] || answer === 'percent') return plain;
    return answer ? String(Number(`${plain}e-2`)) : null;
  });
}

function readDates(column: Column, patterns: string[], questions: Questions): (string | undefined | null)[] {
  const [first = '', second] = patterns;
  // With the field's order unknown, dates that are written like the recorded one are best left as they are.
  const isLikeField = new RegExp(
    `^(?:${first.replace(/\W/g, '[$&]').replace(/[DM]+/g, '\\d\\d?').replace('YYYY', '\\d{4}')})?$`,
  );
  if (second && column.cells.every((cell) => isLikeField.test(cellText(cell)))) return column.cells.map(cellText);
  const dates = readByNotation(column, DATES, dateInWords, questions);
  const pattern =
    second && dates.some(Boolean)
      ? questions.ask(
          `field ${column.parameter}`,
          `How does the site want the dates of ${quoted(column.name)}?`,
          patterns.map((value) => ({ value, label: `31 January as ${formatDate('2030-01-31', value)}` })),
        )
      : first;
  return dates.map((date) => date && (pattern ? formatDate(date, pattern) : null));
}

function readCells(column: Column, field: Field, questions: Questions): (string | undefined | null)[] {
  const texts = column.cells.map(cellText);
  switch (field.takes) {
    case 'text':
      return texts;
    case 'yes-no':
      return texts.map(yesOrNo).map((yes) => (yes === undefined ? undefined : yes ? 'yes' : 'no'));
    case 'answer': {
      // The list may have other options, such as "1" or "None", so only what cannot be one is put into its words.
      const isBinary = texts.every((text) => /^[01]?$/.test(text));
      const isAnswer = (text: string): boolean =>
        isBinary ? text !== '' : /^(?:true|false|wahr|falsch|y|n|yes|no|ja|nein|oui|non)$/i.test(text);
      return texts.map((text) => (isAnswer(text) ? field.words[yesOrNo(text) ? 1 : 0] : text));
    }
    case 'number':
      return readNumbers(column, questions).map((plain) => (plain ? plain.replace('.', field.mark) : plain));
    case 'time':
      return texts.map(isoTime);
    case 'date':
      return readDates(column, field.patterns, questions);
    case 'date-time':
      return readByNotation(column, DATES, dateInWords, questions).map((date) =>
        date?.length === 10 ? `${date}T00:00` : date,
      );
  }
}

const WANTED: Partial<Record<Field['takes'], string>> = {
  'yes-no': 'is neither yes nor no',
  number: 'is not a number, or is written unlike the others',
  time: 'is not a time such as 14:30',
};

/** Each cell as the field needs it. */
export function readColumn(column: Column, field: Field, questions: Questions): Entry[] {
  return readCells(column, field, questions).map((value, at) => {
    const text = cellText(column.cells[at] ?? '');
    const faulty = (why: string): Entry => ({ value: text, fault: `${quoted(text, 60)} in ${column.name} ${why}.` });
    if (SPREADSHEET_ERROR.test(text)) return faulty('is a spreadsheet’s error');
    if (ROUNDED_BY_EXCEL.test(text))
      return faulty('has lost its last digits. Format the column as text, and enter it again');
    if (typeof value === 'string') return { value };
    if (value === null || text === '' || ('loose' in field && field.loose && !/\d/.test(text))) return { value: text };
    if (field.takes === 'number' && field.loose && NUMBERS.every(({ read }) => !read(text))) return { value: text };
    return faulty(WANTED[field.takes] ?? 'is not a date, or is written unlike the others');
  });
}
