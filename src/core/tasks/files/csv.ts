import Papa from 'papaparse';
import { ProblemError } from '../../problem';
import { clip, oneLine } from '../../text';
import { MAX_VALUE_LENGTH, type Parameter, type Params } from '../format';
import { looseName, resolveParams } from '../parameters';

export const MAX_CSV_CHARACTERS = 10_000_000;
export const MAX_CSV_ROWS = 20_000;
const DELIMITERS = [',', ';', '\t', '|'];
/** The header and the delimiter are judged from this many rows. */
const OPENING_ROWS = 40;

export interface Line {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export interface Sheet {
  columns: string[];
  lines: Line[];
}

const refuse = (message: string): ProblemError => new ProblemError('invalid-csv', message);

const widthOf = ({ cells }: Line): number => cells.findLastIndex(Boolean) + 1;
const filledIn = ({ cells }: Line): number => cells.filter(Boolean).length;

function split(text: string, delimiter: string, preview = 0): { lines: Line[]; brokenRow?: number } {
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });
  const lines = data.map((cells, at) => ({ number: at + 1, cells: cells.map((cell) => cell.trim()) }));
  // A table copied from a chat comes in a code fence.
  const isFence = (line: Line): boolean => filledIn(line) === 1 && /^```\w*$/.test(line.cells[0] ?? '');
  return {
    lines: lines.filter((line) => filledIn(line) > 0 && !isFence(line)),
    brokenRow: errors.find(({ type }) => type === 'Quotes')?.row,
  };
}

const namesIn = ({ cells }: Line, names: string[]): number =>
  names.filter((name) => cells.some((cell) => looseName(cell) === name)).length;

/** The first row that names the most parameters; with none, the first that is as wide as the rows below it. */
function headerAt(lines: Line[], names: string[]): number {
  const opening = lines.slice(0, OPENING_ROWS);
  const counts = opening.map((line) => namesIn(line, names));
  const isTitle = (line: Line, at: number): boolean =>
    filledIn(line) === 1 && opening.slice(at + 1).filter((each) => filledIn(each) > 1).length > 1;
  const plain = Math.max(
    opening.findIndex((line, at) => !isTitle(line, at)),
    0,
  );
  const most = Math.max(...counts);
  return most > (counts[plain] ?? 0) ? counts.indexOf(most) : plain;
}

/** Commas inside the values of a one-column or semicolon file must not pass for its delimiter. */
function delimiterOf(text: string, names: string[]): string {
  const merits = DELIMITERS.map((delimiter) => {
    const { lines, brokenRow } = split(text, delimiter, OPENING_ROWS);
    const titles = headerAt(lines, names);
    const [header, ...rest] = lines.slice(titles);
    if (!header) return 0;
    const regular = rest.filter(({ cells }) => cells.length === header.cells.length).length / (rest.length || 1);
    const splits = header.cells.length > 1 ? 2 + regular + header.cells.length / 1000 : regular;
    return 10 * namesIn(header, names) + splits - titles / 10 - Number(brokenRow !== undefined) / 2;
  });
  return DELIMITERS[merits.indexOf(Math.max(...merits))] ?? ',';
}

function checkText(text: string): void {
  if (text.length > MAX_CSV_CHARACTERS) throw refuse('The file is over 10 MB. Split it into smaller files.');
  if (text.startsWith('PK\u0003\u0004'))
    throw refuse('This is a workbook, not a CSV file. Save the sheet as “CSV UTF-8”.');
  if (text.includes('\uFFFD') || text.includes('\0')) {
    throw refuse('The file is not UTF-8 text, so some of its letters cannot be read. Save it as “CSV UTF-8”.');
  }
}

const TOTAL = /^(?:(?:grand|sub) ?)?(?:totals?|sum|summe|gesamt|totaal|totale)\W*$/i;

/** Sheets made for people have rows that are no records, and a task must not be run for those. */
function checkRecords(lines: Line[]): void {
  const hasGap = ({ cells }: Line): boolean =>
    cells.some((cell, at) => !cell && lines.some((other) => other.cells[at]));
  const total = lines.find(
    (line) => TOTAL.test(line.cells.find(Boolean) ?? '') && (hasGap(line) || line === lines.at(-1)),
  );
  if (total) throw refuse(`Row ${total.number} looks like a total, not a record. Delete that row.`);
  const [first, ...rest] = lines;
  const isUnit = (cell: string, at: number): boolean =>
    /^\D{1,12}$/.test(cell) && rest.every(({ cells }) => /\d/.test(cells[at] ?? ''));
  if (first && rest.length > 1 && first.cells.every((cell, at) => !cell || isUnit(cell, at))) {
    throw refuse(`Row ${first.number} looks like units, not a record. Delete that row.`);
  }
}

/** Reads a file with a header row. The names of the task's parameters help to tell that row from a title. */
export function readSheet(given: string, parameters: Parameter[]): Sheet {
  checkText(given);
  const names = parameters.map(({ name }) => looseName(name));
  const whole = given.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  // Excel's own way to name the delimiter. It does not count as a row.
  const [hint = '', declared] = whole.match(/^"?sep=(.)"?\n/i) ?? [];
  const text = whole.slice(hint.length);
  const { lines: all, brokenRow } = split(text, declared ?? delimiterOf(text, names), 10 * MAX_CSV_ROWS + 1);
  if (brokenRow !== undefined)
    throw refuse(`Row ${brokenRow + 1} has a quotation mark that is not closed or not doubled.`);

  const [header, ...lines] = all.slice(headerAt(all, names));
  if (!header) throw refuse('The file is empty.');
  if (lines.length === 0) throw refuse('The file has a header and no rows.');
  if (lines.length > MAX_CSV_ROWS || text.split('\n', 10 * MAX_CSV_ROWS + 1).length > 10 * MAX_CSV_ROWS) {
    throw refuse(`The file has more than ${MAX_CSV_ROWS} rows. Split it into smaller files.`);
  }
  const wide = lines.find((line) => widthOf(line) > header.cells.length);
  if (wide) {
    throw refuse(
      `Row ${wide.number} has ${widthOf(wide)} values, but the header in row ${header.number} has ${header.cells.length}. Put quotation marks around a value that holds the delimiter.`,
    );
  }
  checkRecords(lines);
  const used = header.cells.flatMap((name, at) => (name || lines.some(({ cells }) => cells[at]) ? [at] : []));
  return {
    columns: used.map((at) => oneLine(header.cells[at] ?? '') || `Column ${at + 1}`),
    lines: lines.map(({ number, cells }) => ({ number, cells: used.map((at) => cells[at] ?? '') })),
  };
}

/** The column that bears each parameter's name. */
export function mappingFor({ columns }: Sheet, parameters: Parameter[]): Record<string, string> {
  return Object.fromEntries(
    parameters.flatMap(({ name }) => {
      const column = columns.find((each) => looseName(each) === looseName(name));
      return column === undefined ? [] : [[name, column]];
    }),
  );
}

function columnAt({ columns }: Sheet, column: string): number {
  const places = columns.flatMap((each, at) =>
    each === column || (looseName(each) && looseName(each) === looseName(column)) ? [at] : [],
  );
  if (places.length > 1) throw refuse(`Two columns are named “${clip(column, 60)}”. Rename one of them.`);
  if (places[0] === undefined)
    throw refuse(`The file has no column “${clip(column, 60)}”. It has ${clip(columns.join(', '), 200)}.`);
  return places[0];
}

/** Each row's values for all the parameters. An empty cell is an empty value, never the default. */
export function paramsOfRows(
  sheet: Sheet,
  parameters: Parameter[],
  mapping = mappingFor(sheet, parameters),
): { number: number; params: Params }[] {
  const places = Object.entries(mapping)
    .filter(([, column]) => column)
    .map(([name, column]) => [name, columnAt(sheet, column)] as const);
  if (places.length === 0) {
    const names = parameters.map(({ name }) => name).join(', ');
    throw refuse(
      names
        ? `No column is matched to a parameter (${names}). The file has ${clip(sheet.columns.join(', '), 200)}.`
        : 'The task has no parameters, so every row would do the same.',
    );
  }
  return sheet.lines.map(({ number, cells }) => {
    const given = places.map(([name, at]) => [name, cells[at] ?? ''] as const);
    if (given.some(([, value]) => value.length > MAX_VALUE_LENGTH))
      throw refuse(`Row ${number} has a value of more than ${MAX_VALUE_LENGTH} characters.`);
    if (places.every(([, at]) => looseName(cells[at] ?? '') === looseName(sheet.columns[at] ?? ''))) {
      throw refuse(`Row ${number} repeats the header. Delete that row.`);
    }
    if (given.every(([, value]) => !value))
      throw refuse(`Row ${number} has no value in any of the matched columns. Fill it in or delete it.`);
    return { number, params: resolveParams(parameters, Object.fromEntries(given)) };
  });
}
