import { fold } from '../../../src/core/text';
import { type Html, html } from '../../html';
import { pageOf, pager } from '../framework/blocks';
import { hidden, selectField, submit, textField } from '../framework/controls';
import { oneOf, pageIn } from '../framework/fields';
import type { State } from '../framework/journey';
import type { Look } from '../framework/look';
import { addressOf, type Outcome, type Visit } from '../framework/site';
import { counted } from '../framework/words';
import { labels } from './labels';
import { CHOICE_FIELDS, CHOICES, type Incident } from './records';

export const COLUMNS = {
  id: 'Number',
  summary: 'Description',
  caller: 'Caller',
  category: 'Category',
  priority: 'Priority',
  status: 'Status',
  group: 'Group',
  opened: 'Opened',
};
export type Column = keyof typeof COLUMNS;

const COLUMN_KEYS = Object.keys(COLUMNS) as Column[];
const SORTS = COLUMN_KEYS.flatMap((column) => [`${column} ascending`, `${column} descending`]);

/** `query` holds any of the choice fields, a text `q`, and a `sort` such as "opened descending". */
export function listOfIncidents(incidents: Incident[], query: State): Incident[] {
  const [column, direction] = (query.sort || 'id ascending').split(' ') as [Column, string];
  return incidents
    .filter((incident) => CHOICE_FIELDS.every((field) => !query[field] || incident[field] === query[field]))
    .filter(({ id, summary, caller }) => fold(`${id} ${summary} ${caller}`).includes(query.q ?? ''))
    .sort((a, b) => a[column].localeCompare(b[column]) * (direction === 'ascending' ? 1 : -1));
}

function heading(column: Column, query: State): Html {
  const [sorted, direction] = (query.sort ?? '').split(' ');
  const next = sorted === column && direction === 'ascending' ? 'descending' : 'ascending';
  return html`<th scope="col"${sorted === column && html` aria-sort="${direction}"`}><a href="${addressOf('incidents', { ...query, sort: `${column} ${next}`, page: '' })}">${COLUMNS[column]}</a>${sorted === column && (direction === 'ascending' ? ' ▲' : ' ▼')}</th>`;
}

export function incidentTable(look: Look, incidents: Incident[], query: State): Html {
  const columns: Column[] = ['id', ...look.order('columns', COLUMN_KEYS.slice(1))];
  const cell = (incident: Incident, column: Column) =>
    html`<td>${column === 'id' ? html`<a href="incidents/${incident.id}">${incident.id}</a>` : incident[column]}</td>`;
  return html`<table class="table"><thead><tr>${columns.map((column) => heading(column, query))}</tr></thead>
    <tbody>${incidents.map((incident) => html`<tr>${columns.map((column) => cell(incident, column))}</tr>`)}</tbody></table>`;
}

export function incidentsPage(incidents: Incident[], { look, fields }: Visit): Outcome {
  const query: State = {
    q: fold(fields.get('q') ?? ''),
    ...Object.fromEntries(CHOICE_FIELDS.map((field) => [field, oneOf(fields, field, CHOICES[field])])),
    sort: oneOf(fields, 'sort', SORTS),
    page: pageIn(fields),
  };
  const rows = listOfIncidents(incidents, query);
  const selects = look
    .order('filters', CHOICE_FIELDS)
    .map((name) =>
      selectField(look, { name, label: labels[name], options: CHOICES[name], blank: 'All', value: query[name] }),
    );
  return {
    set: { ...query, view: 'incidents' },
    title: 'Incidents',
    body: html`<h1>Incidents</h1><form class="bar" role="search" method="get" action="incidents">${hidden({ sort: query.sort ?? '' })}
      ${textField(look, { name: 'q', label: labels.q, type: 'search', value: query.q })}${selects}${submit(look, labels.run)}</form>
      <p class="muted">${counted(rows.length, 'incident')}${query.sort && `, sorted by ${query.sort.replace(/^\w+/, (column) => COLUMNS[column as Column])}`}</p>
      ${incidentTable(look, pageOf(rows, query.page ?? ''), query)}${pager(look, 'incidents', query, rows.length)}`,
  };
}
