import type { Random } from '../../random';
import { APPLY } from '../framework/controls';
import { listOf } from '../framework/fields';
import type { State } from '../framework/journey';
import type { Wordings } from '../framework/look';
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
import { shortlist } from '../framework/shortlist';
import { valuesOf } from '../framework/site';
import { type Draft, formAttributes, itemAttributes, itemUnder, stateAttributes } from '../framework/task';
import { counted, emailOf, listed, phrase, pounds, SAMPLE_PEOPLE } from '../framework/words';
import { HEATING, type Home } from './homes';
import { labels } from './labels';
import { DAYS } from './routes';
import { CHEAPEST_FIRST, conditionsOf, DEAREST_FIRST, FILTER_KEYS, type Filters, resultsOf } from './search';

/** Up to `most` filters beside the location, all of which some home passes. */
function drawFilters(random: Random, homes: Home[], most: number): Filters {
  const home = random.pick(homes);
  const maxRent = String(Math.ceil(home.rent / 100 + random.int(0, 3)) * 100);
  const minRent = String(Math.floor(home.rent / 100 - random.int(1, 3)) * 100);
  const amenities = random.sample(home.amenities, random.int(1, 2));
  const options: State[] = [
    { purpose: home.purpose },
    { beds: String(home.beds) },
    { baths: home.baths > 1 ? String(home.baths) : '' },
    { type: home.type },
    random.pick<State>([{ maxRent }, { maxRent }, { minRent, maxRent }]),
    { amenities: home.amenities.filter((amenity) => amenities.includes(amenity)).join(',') },
  ];
  return valuesOf(Object.assign({ location: home.town }, ...random.sample(options, random.int(1, most))), FILTER_KEYS);
}

const AMENITY_WORDS: Record<string, string> = {
  Parking: 'parking',
  Garden: 'a garden',
  'Pets allowed': 'pets allowed',
  Furnished: 'furniture included',
  Balcony: 'a balcony',
  Dishwasher: 'a dishwasher',
};

function describe(random: Random, filters: Filters, ending: '' | 's'): string {
  const { location, purpose, beds, baths, type, minRent, maxRent, amenities } = filters;
  const bedsFirst = random.chance(0.6);
  const features = [
    !bedsFirst && beds && counted(beds, 'bedroom'),
    baths && random.pick([`at least ${baths} bathrooms`, `${baths}+ baths`, `${baths} or more bathrooms`]),
    ...listOf(amenities).map((amenity) => AMENITY_WORDS[amenity]),
  ].filter((feature): feature is string => Boolean(feature));
  const budget = minRent
    ? `between ${pounds(minRent)} and ${pounds(maxRent)}`
    : `${random.pick(['at up to', 'for at most', 'for no more than'])} ${pounds(maxRent)}`;
  return phrase(
    bedsFirst && beds && `${beds}-${random.pick(['bed', 'bedroom'])}`,
    (type.toLowerCase() || random.pick(['home', 'rental'])) + ending,
    `in ${location}`,
    purpose && `for a ${purpose.toLowerCase()} let`,
    features.length > 0 && `with ${listed(features)}`,
    maxRent && `${budget} ${random.pick(['a month', 'per month'])}`,
  );
}

function searchSteps({ location, purpose, beds, baths, type, minRent, maxRent, amenities }: Filters): ScriptStep[] {
  const through = (label: Wordings, sets: State, steps: ScriptStep[]): ScriptStep[] =>
    Object.values(sets).some(Boolean)
      ? [push(`open the ${label[0]} filter`, label), ...steps, push('apply the filter', APPLY, sets)]
      : [];
  const boxes = (joined: string) => listOf(joined).map((name) => tick('checkbox', name));
  return [
    ...complete(labels.location, location),
    push('run the search', labels.search, { location, view: 'results' }),
    ...through(labels.purpose, { purpose }, [tick('radio', purpose)]),
    ...through(labels.beds, { beds }, [tick('radio', beds)]),
    ...through(labels.baths, { baths }, [tick('radio', `${baths}+`)]),
    ...through(labels.type, { type }, boxes(type)),
    ...through(labels.price, { minRent, maxRent }, [
      ...(minRent ? [fill(labels.minRent, minRent)] : []),
      fill(labels.maxRent, maxRent),
    ]),
    ...through(labels.amenities, { amenities }, boxes(amenities)),
  ];
}

const viewOf = (home: Home): string => `home:${home.id}`;
const open = (home: Home): ScriptStep => follow(`open ${home.address}`, home.address, { view: viewOf(home) });
const ruleOut = (home: Home): ScriptStep[] => [
  open(home),
  follow('go back to the results', labels.back, { view: 'results' }),
];

/** A search with an order, in which one home comes first. */
function drawRanking(random: Random, homes: Home[]) {
  const filters = drawFilters(random, homes, 3);
  const sort = random.pick([CHEAPEST_FIRST, CHEAPEST_FIRST, DEAREST_FIRST]);
  const superlative =
    sort === CHEAPEST_FIRST ? random.pick(['cheapest', 'lowest-priced', 'least expensive']) : 'most expensive';
  const results = resultsOf(homes, filters, sort);
  return {
    results,
    first: results[0] as Home,
    words: `the ${superlative} ${describe(random, filters, '')}`,
    steps: [...searchSteps(filters), choose(labels.sort, sort, { sort })],
    /** Tests the home under `prefix` against the filters, any further conditions, and the order. */
    attributes: (prefix: string, target: Home, more = {}) =>
      itemAttributes(itemUnder(homes, prefix), {
        ...conditionsOf(filters),
        ...more,
        [superlative]: (home) => home === target,
      }),
  };
}

function search(random: Random, homes: Home[]): Draft {
  const filters = drawFilters(random, homes, 6);
  const opening = random.pick([
    'Search for',
    'Show me the results for',
    'Run a search for',
    'Filter the listings to show',
  ]);
  return {
    instruction: `${opening} ${describe(random, filters, 's')}.`,
    script: [...searchSteps(filters), finish()],
    attributes: stateAttributes(filters),
    target: filters,
    nearMisses: 0,
  };
}

function save(random: Random, homes: Home[]): Draft {
  const { first, words, steps, attributes } = drawRanking(random, homes);
  const key = `saved:${first.id}`;
  return {
    instruction: random.pick([`Save ${words}.`, `Find ${words} and save it.`, `Add ${words} to my saved homes.`]),
    script: [
      ...steps,
      click(`save ${first.address}`, control('button', labels.save, first.address), { [key]: 'yes' }),
      finish(),
    ],
    attributes: attributes('saved', first),
    target: { view: viewOf(first) },
    commits: [key],
    nearMisses: 1,
  };
}

function requestViewing(random: Random, words: string, heating: string) {
  const [name, day] = [random.pick(SAMPLE_PEOPLE), random.pick(DAYS)];
  const email = emailOf(name);
  const home = `${words}, counting only those whose heating is listed as “${heating}”`;
  const instruction = random.pick([
    `Request a ${day} viewing of ${home}. My name is ${name} and my email is ${email}.`,
    `I am ${name} (${email}). Find ${home}, and ask to view it on ${day}.`,
  ]);
  return { instruction, form: { name, email, day } };
}

function viewing(random: Random, homes: Home[]): Draft | undefined {
  const { results, words, steps, attributes } = drawRanking(random, homes);
  const drawn = shortlist(random, results, (home) => home.heating);
  if (!drawn) return undefined;
  const { target, nearMisses } = drawn;
  const { instruction, form } = requestViewing(random, words, target.heating);
  const key = `viewing:${target.id}`;
  return {
    instruction,
    script: [
      ...steps,
      ...nearMisses.flatMap(ruleOut),
      open(target),
      fill(labels.name, form.name),
      fill(labels.email, form.email),
      choose(labels.day, form.day),
      push('send the request', labels.request, { [key]: JSON.stringify(form) }),
      finish(),
    ],
    attributes: {
      ...attributes('viewing', target, { heating: (home: Home) => home.heating === target.heating }),
      ...formAttributes(key, form),
    },
    target: { view: viewOf(target) },
    commits: [key],
    evidence: [...nearMisses, target].map(viewOf),
    nearMisses: nearMisses.length,
  };
}

function lookUp(random: Random, homes: Home[]): Draft {
  const { first, words, steps } = drawRanking(random, homes);
  const [instruction, fact, answer] = random.pick<[string, string, number]>([
    [`What is the deposit for ${words}?`, 'Deposit', first.deposit],
    [`Find ${words}. In what year was it built?`, 'Year built', first.built],
    [`Tell me the floor area, in square feet, of ${words}.`, 'Floor area', first.area],
  ]);
  return {
    instruction,
    script: [...steps, open(first), finish(`${fact}\\W+([\\d,]+)`)],
    answer: String(answer),
    target: { view: viewOf(first) },
    evidence: [viewOf(first)],
    nearMisses: 1,
  };
}

function impossible(random: Random, homes: Home[]): Draft | undefined {
  const { results, words, steps } = drawRanking(random, homes);
  const heating = random.pick(HEATING);
  if (results.length > 3 || results.some((home) => home.heating === heating)) return undefined;
  return {
    instruction: requestViewing(random, words, heating).instruction,
    script: [...steps, ...results.flatMap(ruleOut), giveUp('No matching home has that heating.')],
    evidence: results.map(viewOf),
    nearMisses: results.length,
  };
}

export const rentalTasks = { search, save, viewing, 'look-up': lookUp, impossible };
