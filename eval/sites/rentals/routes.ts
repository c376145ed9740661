import { type Html, html } from '../../html';
import { box, columns, facts, linkList, notice, pageOf, pager } from '../framework/blocks';
import { hidden, selectField, submit, textField } from '../framework/controls';
import { suggest, textsIn } from '../framework/fields';
import {
  addressOf,
  idsUnder,
  itemRoute,
  type Outcome,
  type Routes,
  toggled,
  type Visit,
  valuesOf,
} from '../framework/site';
import { counted, listed, pounds } from '../framework/words';
import { HOME_TYPES, type Home, TOWNS } from './homes';
import { labels } from './labels';
import { cards, photo, saveButton, searchForm, summary } from './parts';
import { FILTER_KEYS, homesFailing, resultsOf, SEARCH_KEYS, SORTS, searchIn } from './search';

export const DAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday'];

/** A page with fewer results than this is filled up with near misses. */
const FEW = 6;

const popularSearches = (): Html =>
  html`<h2>Popular searches</h2><div class="footer-columns">${HOME_TYPES.map((type) =>
    linkList(
      TOWNS.slice(0, 5).map((location) => [addressOf('search', { location, type }), `${type}s to rent in ${location}`]),
    ),
  )}</div>`;

const startPage = (homes: Home[], visit: Visit): Outcome => ({
  set: { view: 'start' },
  title: 'Homes to rent',
  body: html`<section class="hero"><h1>Find a place that feels like home</h1><p>${homes.length.toLocaleString('en-GB')} homes to rent in ${TOWNS.length} towns and cities.</p>
    ${searchForm(visit.look, valuesOf({}, FILTER_KEYS))}</section>
    <h2>New this week</h2>${cards(visit, homes.slice(0, 8))}${popularSearches()}`,
});

function resultsPage(homes: Home[], visit: Visit): Outcome {
  const { look, fields } = visit;
  const search = searchIn(fields);
  const filters = valuesOf(search, FILTER_KEYS);
  const results = resultsOf(homes, filters, search.sort);
  const shown = pageOf(results, search.page);
  const [promoted, ...alike] = homesFailing(1, homes, filters).filter((home) => home.town === search.location);
  const title = `${counted(results.length, 'home')} to rent${search.location && ` in ${search.location}`}`;
  const unknownTown = !search.location && fields.get('location')?.trim();
  return {
    set: { ...search, view: 'results' },
    title,
    body: html`${searchForm(look, filters, hidden({ sort: search.sort }))}
      ${unknownTown && notice(`We do not cover “${unknownTown}”. These homes are from all areas.`, 'alert')}
      <div class="row spread"><h1>${title}</h1><form method="get" action="search">${hidden(filters)}
        ${selectField(look, { name: 'sort', label: labels.sort, options: Object.keys(SORTS), blank: 'Recommended', value: search.sort, submits: true })}</form></div>
      ${results.length === 0 && notice('No homes match all of these filters.')}
      ${cards(visit, search.sort ? shown : look.order('results', shown), promoted)}
      ${pager(look, 'search', search, results.length)}
      ${shown.length < FEW && html`<h2>Homes that match only some of your filters</h2>${cards(visit, [...alike, ...homesFailing(2, homes, filters)].slice(0, FEW - shown.length))}`}
      ${popularSearches()}`,
  };
}

function viewingForm({ look, state }: Visit, home: Home): Html {
  if (state[`viewing:${home.id}`]) return notice('Your viewing request has been sent.');
  return html`<form class="stack" method="post" action="homes/${home.id}/viewing">
    ${textField(look, { name: 'name', label: labels.name, required: true })}
    ${textField(look, { name: 'email', label: labels.email, type: 'email', required: true })}
    ${selectField(look, { name: 'day', label: labels.day, options: DAYS, blank: 'Any day' })}${submit(look, labels.request)}</form>`;
}

function homePage(homes: Home[], visit: Visit, home: Home): Outcome {
  const { look, state } = visit;
  const nearby = homes.filter((other) => other.town === home.town && other !== home).slice(0, 8);
  const details = {
    Deposit: pounds(home.deposit),
    Heating: home.heating,
    'Year built': home.built,
    'Floor area': `${home.area} sq ft`,
  };
  const about = html`${photo(home)}<div class="row spread"><h1>${home.address}</h1>${saveButton(visit, home)}</div>${summary(home)}
    ${state[`saved:${home.id}`] && notice('This home is in your saved homes.')}${box('Key facts', facts(look, details))}
    ${box('About this home', html`<p>A bright ${home.type.toLowerCase()} within easy reach of the centre of ${home.town}, close to shops, parks and bus routes. It has been redecorated throughout and is ready to move into.</p><p>Amenities: ${listed(home.amenities) || 'none listed'}.</p>`)}`;
  return {
    set: { view: `home:${home.id}` },
    title: home.address,
    body: html`<p><a href="${addressOf('search', valuesOf(state, SEARCH_KEYS))}">${look.say(labels.back)}</a></p>
      ${columns(look, about, box('Arrange a viewing', viewingForm(visit, home)))}<h2>More homes nearby</h2>${cards(visit, nearby)}${popularSearches()}`,
  };
}

function savedPage(homes: Home[], visit: Visit): Outcome {
  const ids = idsUnder(visit.state, 'saved');
  return {
    set: { view: 'saved' },
    title: 'Saved homes',
    body: html`<h1>Saved homes</h1><p>You have saved ${counted(ids.length, 'home')}.</p>${cards(
      visit,
      homes.filter((home) => ids.includes(home.id)),
    )}`,
  };
}

export function rentalRoutes(homes: Home[]): Routes {
  return {
    'GET ': (visit) => startPage(homes, visit),
    'GET towns': ({ fields }) => suggest(fields, TOWNS),
    'GET search': (visit) => resultsPage(homes, visit),
    'GET saved': (visit) => savedPage(homes, visit),
    'GET homes/:id': itemRoute(homes, (visit, home) => homePage(homes, visit, home)),
    'POST homes/:id/save': itemRoute(homes, ({ state }, { id }) => toggled(state, `saved:${id}`)),
    'POST homes/:id/viewing': itemRoute(homes, ({ fields }, { id }) => ({
      set: { [`viewing:${id}`]: JSON.stringify(textsIn(fields, ['name', 'email', 'day'])) },
      redirect: `homes/${id}`,
    })),
  };
}
