import { type Content, type Html, html } from '../../html';
import { autocomplete, choices, popover, submit, textField, toggle } from '../framework/controls';
import { listOf } from '../framework/fields';
import { icon } from '../framework/icons';
import type { Look } from '../framework/look';
import type { Visit } from '../framework/site';
import { counted, phrase, pounds } from '../framework/words';
import { AMENITIES, HOME_TYPES, type Home, PURPOSES } from './homes';
import { labels } from './labels';
import { BATHS, BEDS, type Filters } from './search';

function popovers(look: Look, filters: Filters): Html[] {
  const { purpose, beds, baths, type, minRent, maxRent, amenities } = filters;
  const pills = (name: keyof Filters, legend: string, options: (string | [string, string])[]) =>
    choices({
      type: 'radio',
      style: 'pills',
      name,
      legend,
      options: [['', 'Any'], ...options],
      chosen: [filters[name]],
    });
  const boxes = (name: keyof Filters, legend: string, options: string[]) =>
    choices({ type: 'checkbox', name, legend, options: look.order(name, options), chosen: listOf(filters[name]) });
  const rentField = (name: 'minRent' | 'maxRent') =>
    textField(look, { name, label: labels[name], value: filters[name], placeholder: '£ a month' });
  const range = phrase(minRent && `from ${pounds(minRent)}`, maxRent && `up to ${pounds(maxRent)}`);
  return [
    popover(look, labels.purpose, purpose, pills('purpose', 'Kind of let', PURPOSES)),
    popover(
      look,
      labels.price,
      range,
      html`<div class="form-grid">${rentField('minRent')}${rentField('maxRent')}</div>`,
    ),
    popover(look, labels.beds, beds, pills('beds', 'Number of bedrooms', BEDS)),
    popover(
      look,
      labels.baths,
      baths && `${baths}+`,
      pills(
        'baths',
        'Number of bathrooms',
        BATHS.map((count) => [count, `${count}+`]),
      ),
    ),
    popover(look, labels.type, listOf(type).join(', '), boxes('type', 'Show these homes', HOME_TYPES)),
    popover(look, labels.amenities, listOf(amenities).join(', '), boxes('amenities', 'Must have', AMENITIES)),
  ];
}

export const searchForm = (look: Look, filters: Filters, more?: Content): Html =>
  html`<form class="bar search-bar" role="search" method="get" action="search" id="${look.id('search form')}">
    ${autocomplete(look, { name: 'location', label: labels.location, value: filters.location, source: 'towns', placeholder: 'e.g. York' })}
    ${submit(look, labels.search)}${look.order('filters', popovers(look, filters))}${more}
  </form>`;

export const photo = ({ hue, beds }: Home): Html =>
  html`<svg class="photo" viewBox="0 0 200 100" preserveAspectRatio="xMidYMid slice" aria-hidden="true"><path fill="#d8e9f5" d="M0 0h200v100H0z"/><path fill="#a9c99b" d="M0 82h200v18H0z"/><path fill="hsl(${hue} 30% 74%)" d="M55 46h90v40H55z"/><path fill="hsl(${hue} 22% 36%)" d="M48 48l${16 + beds * 6}-24h${72 - beds * 12}l${16 + beds * 6} 24zM93 62h14v24H93z"/><path fill="#fff" d="M66 57h16v14H66zM118 57h16v14h-16z"/></svg>`;

export const saveButton = ({ look, state }: Visit, home: Home): Html =>
  toggle(`homes/${home.id}/save`, look.say(labels.save), icon('heart'), Boolean(state[`saved:${home.id}`]));

export const summary = (home: Home): Html =>
  html`<p class="listing-price"><span class="price">${pounds(home.rent)}</span> <span class="muted">a month</span></p>
    <p class="listing-rooms">${icon('bed')} ${counted(home.beds, 'bed')} · ${icon('bath')} ${counted(home.baths, 'bath')} · ${home.type} · ${home.purpose}</p>`;

const card = (visit: Visit, home: Home, promoted: boolean): Html =>
  html`<li class="card listing-card" data-listing-id="${home.id}">${photo(home)}<div class="card-body">
    ${promoted && html`<span class="tag tag-promoted">Promoted</span>`}
    <h3 class="listing-title"><a href="homes/${home.id}">${home.address}</a></h3>${summary(home)}
    <p class="muted">${home.amenities.join(', ')}</p>
  </div><div class="card-corner">${saveButton(visit, home)}</div></li>`;

export const cards = (visit: Visit, homes: Home[], promoted?: Home): Html =>
  html`<ul class="cards${visit.look.varies('cards') && ' as-rows'}">${promoted && card(visit, promoted, true)}${homes.map((home) => card(visit, home, false))}</ul>`;
