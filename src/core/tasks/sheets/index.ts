import { cellText, type Worksheet } from '../../files/rows';
import { secretNamesIn } from '../../safety/secrets';
import { clip, quoted } from '../../text';
import { MAX_VALUE_LENGTH, type Parameter, type Params, type TaskDefinition } from '../format';
import { looseName, parameterNamed, withDefaults } from '../parameters';
import { type Column, type Entry, readColumn } from './columns';
import { linesOfCsv } from './csv';
import { fieldOf } from './fields';
import type { Questions } from './questions';
import { headerAt, type Line, linesOf, namesIn, refuse, type Sheet, sheetOf } from './sheet';

/** The column of each parameter that has one. */
export type Mapping = Record<string, string>;

/** A row's values for all the parameters, as their fields need them. */
export interface ReadRow {
  number: number;
  params: Params;
  /** Why it cannot be run as it stands. */
  fault?: string;
}

/** The sheet that names the most parameters. Of several that name as many, the user chooses. */
function linesOfWorkbook(workbook: Worksheet[], names: string[], questions: Questions): Line[] {
  const sheets = workbook.flatMap(({ name, rows, hidden, hiddenRows }) => {
    const unseen = new Set(hiddenRows);
    const lines = linesOf(rows).map((line) => ({ ...line, hidden: unseen.has(line.number) }));
    return hidden || lines.length < 2 ? [] : [{ name, lines, named: namesIn(lines[headerAt(lines, names)], names) }];
  });
  const most = Math.max(...sheets.map(({ named }) => named));
  const [first, ...others] = sheets.filter(({ named }) => named === most);
  if (!first) throw refuse('No sheet of the workbook has a header and rows.');
  if (others.length === 0) return first.lines;
  const choices = [first, ...others].map(({ name }) => ({ value: name, label: name }));
  const chosen = questions.ask('sheet', 'Which sheet holds the rows?', choices);
  return (others.find(({ name }) => name === chosen) ?? first).lines;
}

/** Reads the text of a CSV file, or a workbook. */
export function readSheet(source: string | Worksheet[], parameters: Parameter[], questions: Questions): Sheet {
  const names = parameters.map(({ name }) => looseName(name));
  const lines = typeof source === 'string' ? linesOfCsv(source, names) : linesOfWorkbook(source, names, questions);
  return sheetOf(lines, names, questions);
}

/** The column that bears each parameter's name. */
export function mappingFor({ columns }: Sheet, parameters: Parameter[]): Mapping {
  return Object.fromEntries(
    parameters.flatMap(({ name }) => {
      const column = columns.find((each) => looseName(each) === looseName(name));
      return column === undefined ? [] : [[name, column]];
    }),
  );
}

export function columnAt({ columns }: Sheet, column: string): number {
  const places = columns.flatMap((each, at) =>
    each === column || (looseName(each) && looseName(each) === looseName(column)) ? [at] : [],
  );
  if (places.length > 1) throw refuse(`Two columns are named “${clip(column, 60)}”. Rename one of them.`);
  if (places[0] === undefined)
    throw refuse(`The file has no column “${clip(column, 60)}”. It has ${clip(columns.join(', '), 200)}.`);
  return places[0];
}

/** A column's cells as its parameter's field needs them. */
function entriesOf(task: TaskDefinition, column: Column, questions: Questions): Entry[] {
  const parameter = parameterNamed(task.parameters, column.parameter);
  return readColumn(column, fieldOf(task, parameter), questions).map((entry) => {
    const { value } = entry;
    if (value.length > MAX_VALUE_LENGTH)
      return { value: clip(value, 200), fault: `${column.name} has more than ${MAX_VALUE_LENGTH} characters.` };
    // Otherwise a row of someone else's file could have a password typed into a public field.
    if (value !== parameter.default && secretNamesIn(value).length > 0)
      throw refuse(`${quoted(value)} in ${column.name} names a secret. Only a step may do that.`);
    return entry;
  });
}

/** An empty cell is an empty value, never the default. */
export function readRows(sheet: Sheet, task: TaskDefinition, mapping: Mapping, questions: Questions): ReadRow[] {
  const columns = Object.entries(mapping)
    .filter(([, name]) => name)
    .map(([given, name]) => {
      const at = columnAt(sheet, name);
      const parameter = parameterNamed(task.parameters, given).name;
      const column = { name, parameter, cells: sheet.lines.map(({ cells }) => cells[at] ?? '') };
      return { ...column, entries: entriesOf(task, column, questions) };
    });
  if (columns.length === 0) {
    const names = task.parameters.map(({ name }) => name).join(', ');
    throw refuse(
      names
        ? `No column is matched to a parameter (${names}). The file has ${clip(sheet.columns.join(', '), 200)}.`
        : 'The task has no parameters, so every row would do the same.',
    );
  }
  return sheet.lines.map(({ number }, at) => {
    const entries = columns.map(({ parameter, entries }) => ({ parameter, value: '', ...entries[at] }));
    const given = Object.fromEntries(entries.map(({ parameter, value }) => [parameter, value]));
    const fault = columns.every(({ cells }) => !cellText(cells[at] ?? ''))
      ? 'The row has no value in any of the matched columns.'
      : entries.flatMap(({ fault }) => fault ?? []).join(' ');
    return { number, params: withDefaults(task.parameters, given), ...(fault && { fault }) };
  });
}
