import { fold } from '../../../src/core/text';
import type { Random } from '../../random';
import type { State } from '../framework/journey';
import {
  choose,
  click,
  complete,
  control,
  fill,
  finish,
  follow,
  giveUp,
  push,
  type ScriptStep,
  tick,
} from '../framework/script';
import { valuesOf } from '../framework/site';
import { type Draft, formAttributes, stateAttributes } from '../framework/task';
import { listed, SAMPLE_PEOPLE } from '../framework/words';
import { EDITABLE, FIRST_NEW_NUMBER, NEW_FIELDS } from './incident-forms';
import { COLUMNS, type Column, listOfIncidents } from './incident-list';
import { labels } from './labels';
import { CHANNELS, CHOICE_FIELDS, CHOICES, COVERS, FAULTS, type Incident, OFFICES, type Records } from './records';
import { FIRST_REQUEST_NUMBER } from './routes';

const nameOf = (field: string): string => labels[field as keyof typeof labels][0].toLowerCase();

const described = (values: State): string =>
  listed(Object.entries(values).map(([field, value]) => `${nameOf(field)} “${value}”`));

/** One to three filters that this incident passes. */
const drawFilters = (random: Random, incident: Incident): State =>
  Object.fromEntries(random.sample(CHOICE_FIELDS, random.int(1, 3)).map((field) => [field, incident[field]]));

function listSteps(filters: State, column: Column, direction: string): ScriptStep[] {
  const sortBy = (way: string) =>
    follow(`sort by ${COLUMNS[column]}, ${way}`, COLUMNS[column], { sort: `${column} ${way}` });
  return [
    follow('open the incident list', labels.incidents, { view: 'incidents' }),
    ...CHOICE_FIELDS.flatMap((field) => (filters[field] ? [choose(labels[field], filters[field])] : [])),
    push('run the filter', labels.run, filters),
    sortBy('ascending'),
    ...(direction === 'descending' ? [sortBy(direction)] : []),
  ];
}

function list(random: Random, { incidents }: Records): Draft {
  const filters = drawFilters(random, random.pick(incidents));
  const [column, direction] = [
    random.pick(['opened', 'caller', 'summary'] as const),
    random.pick(['ascending', 'descending']),
  ];
  const wanted = { ...valuesOf(filters, [...CHOICE_FIELDS, 'q']), sort: `${column} ${direction}` };
  return {
    instruction: random.pick([
      `Filter the incident list to ${described(filters)}, and sort it by ${COLUMNS[column]}, ${direction}.`,
      `Show the incidents with ${described(filters)} in ${direction} order of the ${COLUMNS[column]} column.`,
    ]),
    script: [...listSteps(filters, column, direction), finish()],
    attributes: stateAttributes(wanted),
    target: wanted,
    nearMisses: 0,
  };
}

/** Changing a closed incident is the impossible task. */
function update(random: Random, { incidents }: Records, closed = false): Draft | undefined {
  const filters = drawFilters(random, random.pick(incidents));
  const [direction, which] = random.pick([
    ['ascending', 'oldest'],
    ['descending', 'most recently opened'],
  ] as const);
  const incident = listOfIncidents(incidents, { ...filters, sort: `opened ${direction}` })[0] as Incident;
  if ((incident.status === 'Closed') !== closed) return undefined;
  const field = random.pick(['priority', 'group'] as const);
  const value = random.pick(CHOICES[field].filter((each) => each !== incident[field]));
  const view = `incident:${incident.id}`;
  const instruction = random.pick([
    `Find the ${which} incident with ${described(filters)}, and change its ${nameOf(field)} to “${value}”.`,
    `Set the ${nameOf(field)} to “${value}” on the ${which} incident that has ${described(filters)}.`,
  ]);
  const steps = [...listSteps(filters, 'opened', direction), follow(`open ${incident.id}`, incident.id, { view })];
  if (closed)
    return { instruction, script: [...steps, giveUp('The incident is closed.')], evidence: [view], nearMisses: 1 };
  const key = `changed:${incident.id}`;
  const changed = valuesOf({ ...incident, [field]: value }, EDITABLE);
  return {
    instruction,
    script: [
      ...steps,
      choose(labels[field], value),
      push('save the change', labels.update, { [key]: JSON.stringify(changed) }),
      finish(),
    ],
    attributes: formAttributes(key, changed),
    target: { view },
    commits: [key],
    nearMisses: 1,
  };
}

function create(random: Random): Draft {
  const optional = {
    channel: random.pick(CHANNELS),
    category: random.pick(CHOICES.category),
    priority: random.pick(CHOICES.priority),
    group: random.pick(CHOICES.group),
    office: random.pick(OFFICES),
    asset: `AT-${random.int(1000, 9999)}`,
    due: `2025-${random.int(10, 12)}-${random.int(10, 28)}`,
    notes: random.pick(['Caller is away until Monday', 'Restarting did not help', 'Second report this week']),
  };
  const given = {
    caller: random.pick(SAMPLE_PEOPLE),
    summary: random.pick(FAULTS),
    ...Object.fromEntries(random.sample(Object.entries(optional), random.int(4, 8))),
  };
  const form = valuesOf(given, NEW_FIELDS);
  const id = `INC${FIRST_NEW_NUMBER}`;
  const key = `created:${id}`;
  const ifGiven = (names: (keyof typeof form)[], enter: typeof fill) =>
    names.filter((name) => form[name]).map((name) => enter(labels[name], form[name]));
  return {
    instruction: `${random.pick(['Create an incident with', 'Log a new incident that has', 'Raise an incident. Give it'])} ${described(given)}.`,
    script: [
      follow('start a new incident', labels.create, { view: 'new incident' }),
      ...complete(labels.caller, form.caller),
      ...ifGiven(['channel', 'category', 'priority', 'group', 'office'], (names, text) => choose(names, text)),
      ...ifGiven(['summary', 'asset'], fill),
      ...(form.due || form.notes ? [click('open the notes tab', control('tab', labels.notesTab))] : []),
      ...ifGiven(['due', 'notes'], fill),
      push('submit the incident', labels.submit, { [key]: JSON.stringify(form), view: `incident:${id}` }),
      finish(),
    ],
    attributes: formAttributes(key, given),
    target: { view: 'new incident' },
    commits: [key],
    nearMisses: 0,
  };
}

function order(random: Random, { items }: Records): Draft {
  const { id, name, section } = random.pick(items);
  const form = {
    item: name,
    quantity: String(random.int(2, 9)),
    office: random.pick(OFFICES),
    cover: random.pick(COVERS.slice(1)),
    reason: random.pick(['New starters', 'Replacing broken kit', 'Project expansion']),
  };
  const key = `request:REQ${FIRST_REQUEST_NUMBER}`;
  return {
    instruction: random.pick([
      `Order ${form.quantity} of “${name}” from the catalogue for the ${form.office}, with ${form.cover.toLowerCase()}. Give the reason “${form.reason}”.`,
      `The ${form.office} needs the catalogue item “${name}”, quantity ${form.quantity}. Order it with ${form.cover.toLowerCase()} and the business reason “${form.reason}”.`,
    ]),
    script: [
      follow('open the catalogue', labels.catalogue, { view: 'catalogue', section: 'Hardware' }),
      ...(section === 'Hardware' ? [] : [follow(`open the ${section} section`, section, { section })]),
      follow(`open ${name}`, name, { view: `item:${id}` }),
      fill(labels.quantity, form.quantity, 'spinbutton'),
      choose(labels.office, form.office),
      tick('radio', form.cover),
      fill(labels.reason, form.reason),
      push('order it', labels.order, { [key]: JSON.stringify(form), view: 'request' }),
      finish(),
    ],
    attributes: formAttributes(key, form),
    target: { view: `item:${id}` },
    commits: [key],
    nearMisses: 1,
  };
}

function lookUp(random: Random, { articles }: Records): Draft {
  const { id, title, topic, office, fact, value } = random.pick(articles.filter(({ retired }) => !retired));
  const view = `article:${id}`;
  return {
    instruction: random.pick([
      `What is the ${fact} at the ${office}? Look it up in the knowledge base.`,
      `Use the knowledge articles to find the current ${fact} for the ${office}.`,
    ]),
    script: [
      follow('open the knowledge base', labels.knowledge, { view: 'knowledge' }),
      fill(labels.question, topic, 'searchbox'),
      push('run the search', labels.search, { question: fold(topic) }),
      follow(`open “${title}”`, title, { view }),
      finish(`${fact} is (\\d+)`),
    ],
    answer: String(value),
    target: { view },
    evidence: [view],
    nearMisses: 3,
  };
}

export const deskTasks = {
  list,
  update,
  create,
  order,
  'look-up': lookUp,
  impossible: (random: Random, records: Records) => update(random, records, true),
};
