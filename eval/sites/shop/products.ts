import { fold } from '../../../src/core/text';
import type { Random } from '../../random';
import { listOf } from '../framework/fields';

export const KINDS = ['Kettle', 'Backpack', 'Speaker', 'Desk Lamp', 'Tent', 'Blender'];
export const BRANDS = ['Alderby', 'Brightwick', 'Corvane', 'Dunmoor', 'Elmsted'];
export const COLOURS = ['Black', 'White', 'Green', 'Blue', 'Red'];
export const RATINGS = ['4', '3'];
const MODELS = ['Go', 'Go Plus', 'Classic', 'Classic II', 'Pro', 'Pro Max', 'Lite', 'Studio'];

export interface Product {
  id: string;
  /** The model stands before the kind, so that no name is the start of another. */
  name: string;
  kind: string;
  brand: string;
  /** Whole pounds; no two of a kind cost the same. */
  price: number;
  rating: number;
  reviews: number;
  hue: number;
  /** The rest is shown only on the product's own page. */
  warranty: number;
  weight: number;
  inStock: boolean;
}

function productsOf(kind: string, random: Random): Omit<Product, 'id'>[] {
  const named = BRANDS.flatMap((brand) => MODELS.map((model) => ({ brand, name: `${brand} ${model} ${kind}` })));
  const weights = random.shuffle(named.map((_, at) => 410 + at * 37));
  return random.shuffle(named).map((product, at) => ({
    ...product,
    kind,
    price: 14 + at * 4 + random.int(0, 3),
    rating: random.int(26, 49) / 10,
    reviews: random.int(8, 390),
    hue: random.int(0, 359),
    warranty: random.pick([1, 2, 3, 5]),
    weight: weights[at] ?? 0,
    inStock: random.chance(0.88),
  }));
}

export const generateProducts = (random: Random): Product[] =>
  random
    .shuffle(KINDS.flatMap((kind) => productsOf(kind, random)))
    .map((product, at) => ({ ...product, id: `p${3000 + at}` }));

export const SEARCH_KEYS = ['q', 'brands', 'rating', 'maxPrice', 'sort', 'page'] as const;
export type Search = Record<(typeof SEARCH_KEYS)[number], string>;

export const CHEAPEST_FIRST = 'Price: low to high';
export const SORTS: Record<string, (a: Product, b: Product) => number> = {
  [CHEAPEST_FIRST]: (a, b) => a.price - b.price,
  'Price: high to low': (a, b) => b.price - a.price,
  'Customer rating': (a, b) => b.rating - a.rating,
};

/** Plurals and case do not matter, so that like searches are the same state. */
export const keywordsOf = (text: string): string => fold(text).replace(/(?<=\w\w)s\b/g, '');

/** A test for each part of the search that is set. */
export function conditionsOf({ q, brands, rating, maxPrice }: Search): Record<string, (product: Product) => boolean> {
  return {
    ...(q && { kind: (product: Product) => q.split(' ').every((word) => fold(product.name).includes(word)) }),
    ...(brands && { brand: (product: Product) => listOf(brands).includes(product.brand) }),
    ...(rating && { rating: (product: Product) => product.rating >= Number(rating) }),
    ...(maxPrice && { price: (product: Product) => product.price <= Number(maxPrice) }),
  };
}

export function resultsOf(products: Product[], search: Search): Product[] {
  const conditions = Object.values(conditionsOf(search));
  return products
    .filter((product) => conditions.every((condition) => condition(product)))
    .sort(SORTS[search.sort] ?? (() => 0));
}
