import { html } from '../../html';
import { box, facts, notice, panelTabs } from '../framework/blocks';
import { autocomplete, selectField, submit, textArea, textField } from '../framework/controls';
import { textsIn } from '../framework/fields';
import type { State } from '../framework/journey';
import type { Look } from '../framework/look';
import { idsUnder, type Outcome, type Visit } from '../framework/site';
import { SAMPLE_PEOPLE } from '../framework/words';
import { labels } from './labels';
import { CHANNELS, CHOICES, type Incident, OFFICES } from './records';

export const NEW_FIELDS = [
  'caller',
  'channel',
  'category',
  'priority',
  'summary',
  'group',
  'office',
  'asset',
  'due',
  'notes',
] as const;
export const EDITABLE = ['priority', 'status', 'group'] as const;
export const FIRST_NEW_NUMBER = 20001;

const select = (look: Look, name: keyof typeof labels, options: string[]) =>
  selectField(look, { name, label: labels[name], options, blank: '-- None --' });

export function newIncidentPage({ look }: Visit, problem?: string, entered: State = {}): Outcome {
  const main = [
    autocomplete(look, {
      name: 'caller',
      label: labels.caller,
      source: 'people',
      required: true,
      value: entered.caller,
    }),
    select(look, 'channel', CHANNELS),
    select(look, 'category', CHOICES.category),
    select(look, 'priority', CHOICES.priority),
    textField(look, { name: 'summary', label: labels.summary, required: true, value: entered.summary }),
  ];
  const tabs = panelTabs(look, [
    {
      label: labels.routing,
      body: look.order('routing', [
        select(look, 'group', CHOICES.group),
        select(look, 'office', OFFICES),
        textField(look, { name: 'asset', label: labels.asset }),
      ]),
    },
    {
      label: labels.notesTab,
      body: [
        textField(look, { name: 'due', label: labels.due, type: 'date' }),
        textArea(look, { name: 'notes', label: labels.notes }),
      ],
    },
  ]);
  return {
    set: { view: 'new incident' },
    title: 'New incident',
    body: html`<h1>New incident</h1>${problem && notice(problem, 'alert')}<form class="box" method="post" action="new"><div class="form-grid">${look.order('fields', main)}</div>${tabs}${submit(look, labels.submit)}</form>`,
  };
}

export function createIncident(visit: Visit): Outcome {
  const entered = textsIn(visit.fields, NEW_FIELDS);
  if (!SAMPLE_PEOPLE.includes(entered.caller))
    return newIncidentPage(
      visit,
      'Nothing was saved. Choose the caller from the suggestions, and fill in the form again.',
      entered,
    );
  const id = `INC${FIRST_NEW_NUMBER + idsUnder(visit.state, 'created').length}`;
  return { set: { [`created:${id}`]: JSON.stringify(entered) }, redirect: `incidents/${id}` };
}

/** The incidents as they stand now, with those that were created and changed on this visit. */
export function currentIncidents(incidents: Incident[], state: Readonly<State>): Incident[] {
  const created = idsUnder(state, 'created').map((id) => ({
    ...JSON.parse(state[`created:${id}`] ?? ''),
    id,
    status: 'New',
    opened: '2025-09-01',
  }));
  return [...incidents, ...created].map((incident) => ({
    ...incident,
    ...JSON.parse(state[`changed:${incident.id}`] || '{}'),
  }));
}

export function incidentPage({ look, state }: Visit, incident: Incident): Outcome {
  const { id, summary, caller, category, opened, priority, status, group } = incident;
  const selects = look
    .order('editable', EDITABLE)
    .map((name) => selectField(look, { name, label: labels[name], options: CHOICES[name], value: incident[name] }));
  const handling =
    status === 'Closed'
      ? [
          facts(look, { Priority: priority, Status: status, Group: group }),
          notice('Closed incidents cannot be changed or reopened.'),
        ]
      : html`<form method="post" action="incidents/${id}"><div class="form-grid">${selects}</div>${submit(look, labels.update)}</form>`;
  const news = (state[`changed:${id}`] && 'updated') || (state[`created:${id}`] && 'created');
  const created = JSON.parse(state[`created:${id}`] || '{}');
  const more = Object.fromEntries(
    (['channel', 'office', 'asset', 'due', 'notes'] as const)
      .filter((name) => created[name])
      .map((name) => [labels[name][0], created[name]]),
  );
  return {
    set: { view: `incident:${id}` },
    title: id,
    body: html`<h1>${id}: ${summary}</h1>${news && notice(`${id} was ${news}.`)}${box('Details', facts(look, { Caller: caller, Category: category, Opened: opened, ...more }))}${box('Handling', handling)}`,
  };
}

/** `original` is the incident as generated, so that putting its values back leaves no change. */
export function updateIncident(
  { fields }: Visit,
  incident: Incident,
  original: Incident | undefined,
): Outcome | undefined {
  if (incident.status === 'Closed') return undefined;
  const entered = textsIn(fields, EDITABLE);
  const unchanged = EDITABLE.every((name) => entered[name] === original?.[name]);
  return {
    set: { [`changed:${incident.id}`]: unchanged ? '' : JSON.stringify(entered) },
    redirect: `incidents/${incident.id}`,
  };
}
