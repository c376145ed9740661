import { amountIn, listOf, oneOf, pageIn, someOf } from '../framework/fields';
import { AMENITIES, HOME_TYPES, type Home, PURPOSES, TOWNS } from './homes';

export const FILTER_KEYS = ['location', 'purpose', 'beds', 'baths', 'type', 'minRent', 'maxRent', 'amenities'] as const;
export const SEARCH_KEYS = [...FILTER_KEYS, 'sort', 'page'] as const;
export type Filters = Record<(typeof FILTER_KEYS)[number], string>;
export type Search = Record<(typeof SEARCH_KEYS)[number], string>;

export const BEDS = ['1', '2', '3', '4', '5'];
export const BATHS = ['1', '2', '3'];

export const CHEAPEST_FIRST = 'Price: low to high';
export const DEAREST_FIRST = 'Price: high to low';
export const SORTS: Record<string, (a: Home, b: Home) => number> = {
  [CHEAPEST_FIRST]: (a, b) => a.rent - b.rent,
  [DEAREST_FIRST]: (a, b) => b.rent - a.rent,
  'Most bedrooms': (a, b) => b.beds - a.beds,
};

export const searchIn = (fields: URLSearchParams): Search => ({
  location: oneOf(fields, 'location', TOWNS),
  purpose: oneOf(fields, 'purpose', PURPOSES),
  beds: oneOf(fields, 'beds', BEDS),
  baths: oneOf(fields, 'baths', BATHS),
  type: someOf(fields, 'type', HOME_TYPES),
  minRent: amountIn(fields, 'minRent'),
  maxRent: amountIn(fields, 'maxRent'),
  amenities: someOf(fields, 'amenities', AMENITIES),
  sort: oneOf(fields, 'sort', Object.keys(SORTS)),
  page: pageIn(fields),
});

const TESTS: Record<keyof Filters, (home: Home, value: string) => boolean> = {
  location: (home, town) => home.town === town,
  purpose: (home, purpose) => home.purpose === purpose,
  beds: (home, beds) => home.beds === Number(beds),
  baths: (home, baths) => home.baths >= Number(baths),
  type: (home, types) => listOf(types).includes(home.type),
  minRent: (home, rent) => home.rent >= Number(rent),
  maxRent: (home, rent) => home.rent <= Number(rent),
  amenities: (home, amenities) => listOf(amenities).every((amenity) => home.amenities.includes(amenity)),
};

/** A test for each filter that is set. */
export const conditionsOf = (filters: Filters): Record<string, (home: Home) => boolean> =>
  Object.fromEntries(
    FILTER_KEYS.filter((key) => filters[key]).map((key) => [key, (home: Home) => TESTS[key](home, filters[key])]),
  );

/** The homes that fail exactly this many of the filters. */
export function homesFailing(count: number, homes: Home[], filters: Filters): Home[] {
  const conditions = Object.values(conditionsOf(filters));
  return homes.filter((home) => conditions.filter((condition) => !condition(home)).length === count);
}

export const resultsOf = (homes: Home[], filters: Filters, sort: string): Home[] =>
  homesFailing(0, homes, filters).sort(SORTS[sort] ?? (() => 0));
