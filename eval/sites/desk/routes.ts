import { fold } from '../../../src/core/text';
import { html } from '../../html';
import { box, facts, linkTabs, notice, pageOf, pager } from '../framework/blocks';
import { choices, selectField, submit, textArea, textField } from '../framework/controls';
import { oneOf, pageIn, suggest, textsIn } from '../framework/fields';
import { addressOf, idsUnder, itemRoute, type Outcome, type Routes, type Visit } from '../framework/site';
import { counted, pounds, SAMPLE_PEOPLE } from '../framework/words';
import { createIncident, currentIncidents, incidentPage, newIncidentPage, updateIncident } from './incident-forms';
import { incidentsPage, incidentTable, listOfIncidents } from './incident-list';
import { labels } from './labels';
import { type Article, CATALOGUE, CHOICES, COVERS, type Incident, type Item, OFFICES, type Records } from './records';

export const FIRST_REQUEST_NUMBER = 40001;

function dashboard(incidents: Incident[], { look }: Visit): Outcome {
  const tiles = CHOICES.status.map(
    (status) =>
      html`<li class="card"><div class="card-body"><p class="price">${listOfIncidents(incidents, { status }).length}</p><a href="${addressOf('incidents', { status })}">${status} incidents</a></div></li>`,
  );
  return {
    set: { view: 'start' },
    title: 'Overview',
    body: html`<h1>Overview</h1><ul class="cards">${tiles}</ul><h2>Opened most recently</h2>${incidentTable(look, listOfIncidents(incidents, { sort: 'opened descending' }).slice(0, 5), {})}`,
  };
}

function cataloguePage(items: Item[], { look, fields }: Visit): Outcome {
  const section = oneOf(fields, 'section', Object.keys(CATALOGUE)) || 'Hardware';
  const tabs = look
    .order('sections', Object.keys(CATALOGUE))
    .map((text) => ({ text, href: addressOf('catalogue', { section: text }), current: text === section }));
  const tiles = look
    .order(
      'items',
      items.filter((item) => item.section === section),
    )
    .map(
      ({ id, name, price }) =>
        html`<li class="card"><div class="card-body"><h3><a href="catalogue/${id}">${name}</a></h3><p class="muted">${pounds(price)}, charged to your team</p></div></li>`,
    );
  return {
    set: { view: 'catalogue', section },
    title: 'Catalogue',
    body: html`<h1>Catalogue</h1>${linkTabs('Sections', tabs)}<ul class="cards">${tiles}</ul>`,
  };
}

const itemPage = ({ look }: Visit, item: Item): Outcome => ({
  set: { view: `item:${item.id}` },
  title: item.name,
  body: html`<h1>${item.name}</h1><p>${pounds(item.price)} each. Usually delivered within five working days.</p>
    <form class="box" method="post" action="catalogue/${item.id}"><div class="form-grid">${look.order('options', [
      textField(look, { name: 'quantity', label: labels.quantity, type: 'number', value: '1', required: true }),
      selectField(look, {
        name: 'office',
        label: labels.office,
        options: OFFICES,
        blank: '-- None --',
        required: true,
      }),
      choices({ type: 'radio', name: 'cover', legend: 'Damage cover', options: COVERS, chosen: COVERS.slice(0, 1) }),
      textArea(look, { name: 'reason', label: labels.reason }),
    ])}</div>${submit(look, labels.order)}</form>`,
});

function order({ state, fields }: Visit, item: Item): Outcome {
  const id = `REQ${FIRST_REQUEST_NUMBER + idsUnder(state, 'request').length}`;
  return {
    set: {
      [`request:${id}`]: JSON.stringify({
        item: item.name,
        ...textsIn(fields, ['quantity', 'office', 'cover', 'reason']),
      }),
    },
    redirect: `requests/${id}`,
  };
}

function requestPage({ look, state, id }: Visit): Outcome | undefined {
  const stored = state[`request:${id}`];
  if (!stored) return undefined;
  const { item, quantity, office, cover, reason } = JSON.parse(stored);
  return {
    set: { view: 'request' },
    title: id,
    body: html`<h1>${id}</h1>${notice('Your order has been submitted.')}${box('Order', facts(look, { Item: item, Quantity: quantity, Office: office, Cover: cover, Reason: reason }))}`,
  };
}

function knowledgePage(articles: Article[], { look, fields }: Visit): Outcome {
  const query = { question: fold(fields.get('question') ?? ''), page: pageIn(fields) };
  const words = query.question.split(' ').filter((word) => word.length > 2);
  const score = ({ title, fact }: Article): number =>
    words.filter((word) => fold(`${title} ${fact}`).includes(word)).length;
  const found = articles
    .filter((article) => words.length === 0 || score(article) > 0)
    .sort((a, b) => score(b) - score(a));
  const items = pageOf(found, query.page).map(
    ({ id, title, topic }) =>
      html`<li class="card"><div class="card-body"><h3><a href="knowledge/${id}">${title}</a></h3><p class="muted">${id} · What staff and visitors need to know about ${topic.toLowerCase()}.</p></div></li>`,
  );
  return {
    set: { ...query, view: 'knowledge' },
    title: 'Knowledge',
    body: html`<h1>Knowledge</h1><form class="bar" role="search" method="get" action="knowledge">${textField(look, { name: 'question', label: labels.question, type: 'search', value: query.question })}${submit(look, labels.search)}</form>
      <p class="muted">${counted(found.length, 'article')}</p><ul class="cards as-rows">${items}</ul>${pager(look, 'knowledge', query, found.length)}`,
  };
}

const articlePage = (_: Visit, { id, title, office, fact, value, retired }: Article): Outcome => ({
  set: { view: `article:${id}` },
  title,
  body: html`<article class="box"><h1>${title}</h1>${retired && notice('This guide is out of date. See the current one.', 'alert')}
    <p>This guide applies to the ${office} only. Other offices have their own arrangements, which are described in their own guides.</p>
    <p>Reception is staffed from 8:00 to 18:00 on working days, and can be reached on extension 2000. The ${fact} is ${value}. Please do not share it outside the company.</p>
    <p>If something does not work as described, raise an incident and quote ${id}.</p></article>`,
});

export function deskRoutes({ incidents, items, articles }: Records): Routes {
  const current = ({ state }: Visit): Incident[] => currentIncidents(incidents, state);
  const original = ({ id }: Visit): Incident | undefined => incidents.find((incident) => incident.id === id);
  return {
    'GET ': (visit) => dashboard(current(visit), visit),
    'GET incidents': (visit) => incidentsPage(current(visit), visit),
    'GET incidents/:id': (visit) => itemRoute(current(visit), incidentPage)(visit),
    'POST incidents/:id': (visit) =>
      itemRoute(current(visit), (_, incident) => updateIncident(visit, incident, original(visit)))(visit),
    'GET people': ({ fields }) => suggest(fields, SAMPLE_PEOPLE),
    'GET new': newIncidentPage,
    'POST new': createIncident,
    'GET catalogue': (visit) => cataloguePage(items, visit),
    'GET catalogue/:id': itemRoute(items, itemPage),
    'POST catalogue/:id': itemRoute(items, order),
    'GET requests/:id': requestPage,
    'GET knowledge': (visit) => knowledgePage(articles, visit),
    'GET knowledge/:id': itemRoute(articles, articlePage),
  };
}
