import { holdsCardNumber } from '../../core/safety/secrets/fields';
import type { List } from '../../core/tasks/format';
import type { ShownList } from '../../core/tasks/recording';
import { clip, oneLine } from '../../core/text';
import { isSecretField } from '../capture/secret-fields';
import { attributeOf, tagOf } from '../dom';
import { refOf } from '../refs';
import { framePath } from './observation';
import { nextPageControl } from './pager';
import { deepMatches, isShown, pathOf, refsAround } from './path';

const ROW = 'tr, [role=row]';
const CELL = 'td, th, [role=cell], [role=gridcell], [role=rowheader], [role=columnheader]';
const TABLE = 'table, [role=table], [role=grid], [role=treegrid]';
const FIELD = 'input:not([type=hidden], [type=button], [type=submit]), select, textarea';
const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading]';
const PATH_LENGTH = 4;
const MAX_COLUMNS = 100;
const MAX_CELL_LENGTH = 20_000;

type Cells = Map<string, string>;

function fieldText(field: HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement): string {
  if (field instanceof HTMLSelectElement) return [...field.selectedOptions].map(({ label }) => label).join(', ');
  if (field instanceof HTMLInputElement && ['checkbox', 'radio'].includes(field.type))
    return field.checked ? 'yes' : 'no';
  return isSecretField(field) || holdsCardNumber(field.value) ? '' : field.value;
}

/** What a person reads in an element: its text, else what its field holds or its picture stands for. */
export function shownText(element: Element): string {
  const field = element.matches(FIELD) ? element : element.querySelector(FIELD);
  const value = field && isShown(field) ? fieldText(field as HTMLInputElement) : '';
  // biome-ignore lint/performance/useDomNodeTextContent: hidden text must not be read.
  const text = field?.matches('select, textarea') || !(element instanceof HTMLElement) ? '' : element.innerText;
  const picture = element.querySelector('img[alt], [aria-label], [title]');
  const caption = picture && ['alt', 'aria-label', 'title'].map((name) => attributeOf(picture, name)).find(Boolean);
  return clip(oneLine(text) || value || (caption ?? ''), MAX_CELL_LENGTH);
}

/** Classes with digits are mostly generated, or count the row. */
const classesOf = (element: Element): string[] =>
  [...element.classList].filter((name) => /^[a-z][a-z_-]*$/i.test(name));

const cssOf = (element: Element, classes = classesOf(element).slice(0, 1)): string =>
  [CSS.escape(tagOf(element)), ...classes].join('.');

/** By the place of their first column. A cell that spans rows stands in each of them. */
function gridOf(table: Element): Map<Element, Element[]> {
  const rows = [...table.querySelectorAll(ROW)].filter((row) => row.closest(TABLE) === table && isShown(row));
  const grid: Element[][] = rows.map(() => []);
  for (const [top, row] of rows.entries()) {
    let left = 0;
    for (const cell of [...row.querySelectorAll(CELL)].filter((each) => each.closest(ROW) === row && isShown(each))) {
      while (grid[top]?.[left]) left++;
      const { colSpan = 1, rowSpan = 1 } = cell as Partial<HTMLTableCellElement>;
      for (const line of grid.slice(top, top + (rowSpan || 1)))
        for (let at = left; at < left + colSpan; at++) line[at] = cell;
    }
  }
  return new Map(rows.map((row, at) => [row, grid[at] ?? []]));
}

/** The box that ticks all rows, or a filter's field, is no heading. */
const headingOf = (cell: Element | undefined): string =>
  cell && (cell.textContent.trim() || !cell.querySelector(FIELD)) ? shownText(cell) : '';

function tableRows(table: Element): { headings: string[]; rows: Map<Element, Cells> } {
  const grid = [...gridOf(table)];
  const isHeader = ([row, cells]: (typeof grid)[number]): boolean =>
    row.closest('thead') !== null || cells.every((cell) => cell.matches('th, [role=columnheader]') || !shownText(cell));
  const width = Math.max(0, ...grid.map(([, cells]) => cells.length));
  const body = grid.findIndex((line) => !isHeader(line));
  // One cell across the table is its title, a group's, or a notice.
  const isAcross = ([, cells]: (typeof grid)[number]): boolean => width > 1 && new Set(cells).size <= 1;
  const headers = grid.slice(0, body === -1 ? undefined : body).filter((line) => !isAcross(line));
  const named = Array.from({ length: width }, (_, at) =>
    [...new Set(headers.map(([, cells]) => headingOf(cells[at])))]
      .join(' ')
      .replace(/[▲▼△▽↑↓]/g, '')
      .trim(),
  );
  // A column with no heading beside others that have one holds the row's buttons or its tick box.
  const headings = named.map((name, at) =>
    named.some(Boolean) ? (name && named.indexOf(name) < at ? `${name} ${at + 1}` : name) : `Column ${at + 1}`,
  );
  const records = grid.filter((line) => !isHeader(line) && !line[0].closest('tfoot') && !isAcross(line));
  const cellsOf = (cells: Element[]): Cells =>
    new Map(cells.flatMap((cell, at) => (headings[at] ? [[headings[at], shownText(cell)]] : [])));
  return { headings: headings.filter(Boolean), rows: new Map(records.map(([row, cells]) => [row, cellsOf(cells)])) };
}

/** The texts of a card or list item, each by the way that leads to it. Buttons say what can be done, not what is. */
function cardCells(element: Element, way = '', cells: Cells = new Map()): Cells {
  const hasOwnText = [...element.childNodes].some((node) => node instanceof Text && node.data.trim());
  if (hasOwnText || element.matches(FIELD)) {
    let key = way || 'text';
    for (let count = 2; cells.has(key); count++) key = `${way} ${count}`;
    return cells.set(key, shownText(element));
  }
  for (const child of element.children) {
    if (isShown(child) && !child.matches('button, svg')) cardCells(child, `${way}/${cssOf(child)}`, cells);
  }
  return cells;
}

function columnNameOf(key: string, taken: string[]): string {
  const parts = key.replace(/ \d+$/, '').split('/').reverse();
  const byClass = parts
    .find((part) => part.includes('.'))
    ?.split(/[.]|__/)
    .at(-1);
  const stem = /\/h\d/.test(key) ? 'title' : (byClass?.replace(/[-_]+/g, ' ') ?? 'text');
  let name = stem;
  for (let count = 2; taken.includes(name); count++) name = `${stem} ${count}`;
  return name;
}

function headingBefore(element: Element): string | undefined {
  const heading = [...document.querySelectorAll(HEADING)].findLast(
    (each) => element.compareDocumentPosition(each) === Node.DOCUMENT_POSITION_PRECEDING && isShown(each),
  );
  return heading && clip(shownText(heading), 200).replace(/\d+/g, '');
}

/** The row and its like siblings, with the classes that most of them share. */
function likeRows(row: Element): { css: string; count: number } {
  const siblings = [...(row.parentElement?.children ?? [])].filter(
    (each) => tagOf(each) === tagOf(row) && isShown(each),
  );
  const sharing = (name: string): number => siblings.filter(({ classList }) => classList.contains(name)).length;
  const [common] = classesOf(row).sort((a, b) => sharing(b) - sharing(a));
  const isStripe = /^(odd|even|active|selected|first|last|unread)$/.test(common ?? '');
  const css = cssOf(row, common && !isStripe && !row.matches('li') ? [common] : []);
  const ways = new Set(cardCells(row).keys());
  const isLike = (each: Element): boolean =>
    each.matches(css) && [...cardCells(each).keys()].some((way) => ways.has(way));
  return { css, count: siblings.slice(0, 200).filter(isLike).length };
}

function rowAround(element: Element): Element | undefined {
  const path = pathOf(element).filter((each) => !each.matches('html, body'));
  const repeated = path.filter((each) => each.matches(ROW) || likeRows(each).count > 1);
  const isRecord = (each: Element): boolean => each.matches(`${ROW}, li, article, [role=listitem]`);
  // Two lines of a card are alike too, so a row with several texts goes first.
  return (
    repeated.find((each) => !each.matches(CELL) && (isRecord(each) || cardCells(each).size > 1)) ??
    repeated[0] ??
    path.find(isRecord)
  );
}

/** Of the lists that match, the one under the heading. Where only one matches, the heading may say anything. */
function underHeading(holders: Element[], heading: string | undefined): Element[] {
  return heading === undefined || holders.length < 2
    ? holders
    : holders.filter((each) => headingBefore(each) === heading);
}

function rowsOf({ path, heading, columns }: List): { holder: Element; rows: Map<Element, Cells> } | undefined {
  if (path[0] === TABLE) {
    const tables = deepMatches(document, TABLE)
      .filter(isShown)
      .map((holder) => ({ holder, ...tableRows(holder) }));
    const fits = tables.map(({ headings }) => columns.filter(({ key }) => headings.includes(key)).length);
    const best = tables.filter((_, at) => fits[at] === Math.max(...fits) && (fits[at] ?? 0) > columns.length / 2);
    const [holder, ...others] = underHeading(
      best.map((each) => each.holder),
      heading,
    );
    return others.length > 0 ? undefined : best.find((each) => each.holder === holder);
  }
  const keys = new Set(columns.map(({ key }) => key));
  const all = deepMatches(document, path.join(' > ')).filter(isShown);
  const holders = underHeading([...new Set(all.flatMap(({ parentElement }) => parentElement ?? []))], heading);
  const rows = all
    .filter(({ parentElement }) => holders.some((holder) => holder === parentElement))
    .map((row): [Element, Cells] => [row, cardCells(row)])
    .filter(([, cells]) => [...cells.keys()].some((key) => keys.has(key)));
  return holders[0] && rows.length > 0 ? { holder: holders[0], rows: new Map(rows) } : undefined;
}

/** Describes the list of which the element is part of one row. */
export function listAround(element: Element): List | undefined {
  const row = rowAround(element);
  const table = row?.matches(ROW) && row.closest(TABLE);
  const frames = window === top ? undefined : framePath();
  if (table) {
    const columns = tableRows(table)
      .headings.slice(0, MAX_COLUMNS)
      .map((key) => clip(key, 2000));
    return {
      path: [TABLE],
      heading: headingBefore(table),
      columns: columns.map((key) => ({ name: key, key })),
      frames,
    };
  }
  const holder = row?.parentElement;
  if (!row || !holder) return undefined;
  const above = pathOf(holder)
    .filter((each) => each.getRootNode() === row.getRootNode())
    .slice(0, PATH_LENGTH - 1);
  const path = [...above.reverse().map((each) => cssOf(each)), likeRows(row).css];
  const own = [...cardCells(row).keys()].slice(0, MAX_COLUMNS);
  const names: string[] = [];
  for (const key of own) names.push(columnNameOf(key, names));
  // Cards that stand in the lines of a grid have their own headings before them, and are one list.
  const isGrid =
    row.querySelector(HEADING) !== null &&
    likeRows(holder).count > 1 &&
    !holder.querySelector(`:scope > :is(${HEADING})`);
  const columns = own.map((key, at) => ({ key, name: names[at] ?? key }));
  return { path, heading: isGrid ? undefined : headingBefore(holder), columns, frames };
}

export function readList(list: List): ShownList | undefined {
  const found = rowsOf(list);
  if (!found) return undefined;
  // Other rows may have more to say than the one that was pointed at.
  const names = new Map(list.columns.map(({ key, name }) => [key, name]));
  for (const key of [...found.rows.values()].flatMap((cells) => [...cells.keys()])) {
    if (!names.has(key) && names.size < MAX_COLUMNS)
      names.set(key, list.path[0] === TABLE ? key : columnNameOf(key, [...names.values()]));
  }
  const elements = [...found.rows.keys()];
  const [next, last] = [nextPageControl(found.holder, elements), elements.at(-1)];
  return {
    rows: [...found.rows.values()].map((cells) =>
      Object.fromEntries([...names].map(([key, name]) => [name, cells.get(key) ?? ''])),
    ),
    next: refsAround(next)[0],
    last: last && [last, ...last.querySelectorAll('*')].map(refOf).find((ref) => ref !== undefined),
  };
}
