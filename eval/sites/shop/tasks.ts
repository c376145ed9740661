import type { Random } from '../../random';
import { REJECT_COOKIES } from '../framework/layout';
import { choose, fill, finish, follow, giveUp, goBack, push, type ScriptStep, tick } from '../framework/script';
import { shortlist } from '../framework/shortlist';
import { valuesOf } from '../framework/site';
import { type Draft, formAttributes, itemAttributes, itemUnder } from '../framework/task';
import { listed, phrase, pounds, SAMPLE_PEOPLE } from '../framework/words';
import { labels } from './labels';
import { CHEAPEST_FIRST, COLOURS, conditionsOf, keywordsOf, type Product, resultsOf, SEARCH_KEYS } from './products';
import { DELIVERIES } from './routes';

const BASKET = 'basket:1';
const ORDER = 'order:1';

const viewOf = (product: Product): string => `product:${product.id}`;
const open = (product: Product): ScriptStep => follow(`open ${product.name}`, product.name, { view: viewOf(product) });
const dismissCookies = push('reject the optional cookies', REJECT_COOKIES);

const searchFor = (text: string): ScriptStep[] => [
  fill(labels.query, text, 'searchbox'),
  push('run the search', labels.search, { q: keywordsOf(text), view: 'results' }),
];

const reach = (product: Product): ScriptStep[] => [...searchFor(product.name), open(product)];

/** Some of a product for the basket, in a colour. */
function drawLine(random: Random, product: Product) {
  const line = { colour: random.pick(COLOURS), quantity: String(random.int(1, 3)) };
  const key = `${BASKET}:${product.id}`;
  return {
    key,
    words: `${random.pick(['quantity', 'qty'])} ${line.quantity}, in ${line.colour.toLowerCase()}`,
    attributes: formAttributes(key, line),
    steps: [
      ...(line.colour === COLOURS[0] ? [] : [choose(labels.colour, line.colour)]),
      ...(line.quantity === '1' ? [] : [choose(labels.quantity, line.quantity)]),
      push('add it to the basket', labels.add, { [key]: JSON.stringify(line), view: 'basket' }),
    ],
  };
}

/** A filtered search, cheapest first. */
function drawSearch(random: Random, products: Product[]) {
  const like = random.pick(products);
  const brands = random.chance(0.6) ? like.brand : '';
  const rating = like.rating >= 3 && random.chance(0.6) ? String(Math.floor(like.rating)) : '';
  const maxPrice = random.chance(0.4) ? String(Math.ceil(like.price / 10) * 10) : '';
  const search = valuesOf({ q: keywordsOf(like.kind), brands, rating, maxPrice, sort: CHEAPEST_FIRST }, SEARCH_KEYS);
  return {
    conditions: conditionsOf(search),
    results: resultsOf(products, search),
    words: phrase(
      `the ${random.pick(['cheapest', 'lowest-priced'])}`,
      brands,
      search.q,
      rating && random.pick([`rated ${rating} stars or more`, `with at least ${rating} stars`]),
      maxPrice && `at no more than ${pounds(maxPrice)}`,
    ),
    steps: [
      dismissCookies,
      ...searchFor(search.q),
      ...(brands ? [tick('checkbox', brands, { brands })] : []),
      ...(rating ? [tick('radio', `${rating} stars and up`, { rating })] : []),
      ...(maxPrice
        ? [fill(labels.maxPrice, maxPrice, 'spinbutton'), push('apply the price', labels.setPrice, { maxPrice })]
        : []),
      choose(labels.sort, CHEAPEST_FIRST, { sort: CHEAPEST_FIRST }),
    ],
  };
}

function basket(random: Random, products: Product[]): Draft | undefined {
  const { conditions, results, words, steps } = drawSearch(random, products);
  const drawn = shortlist(random, results, ({ warranty }) => String(warranty));
  if (!drawn?.target.inStock) return undefined;
  const { target, nearMisses } = drawn;
  // A longer warranty on a cheaper product would make the instruction ambiguous.
  if (nearMisses.some(({ warranty }) => warranty > target.warranty)) return undefined;
  const line = drawLine(random, target);
  const wanted = `${words} that has a ${target.warranty}-year warranty`;
  return {
    instruction: random.pick([
      `Add ${wanted} to my basket: ${line.words}.`,
      `Find ${wanted} and put it in the basket (${line.words}). Do not check out.`,
    ]),
    script: [
      ...steps,
      ...nearMisses.flatMap((product) => [open(product), goBack({ view: 'results' })]),
      open(target),
      ...line.steps,
      finish(),
    ],
    attributes: {
      ...itemAttributes(itemUnder(products, BASKET), {
        ...conditions,
        warranty: (product) => product.warranty === target.warranty,
        cheapest: (product) => product === target,
      }),
      ...line.attributes,
    },
    target: { view: viewOf(target) },
    commits: [line.key],
    evidence: [...nearMisses, target].map(viewOf),
    nearMisses: nearMisses.length,
  };
}

function compare(random: Random, products: Product[]): Draft | undefined {
  const { kind } = random.pick(products);
  const rivals = random.sample(
    products.filter((product) => product.kind === kind && product.inStock),
    random.int(2, 3),
  );
  const target = rivals.reduce((lightest, product) => (product.weight < lightest.weight ? product : lightest));
  const line = drawLine(random, target);
  const names = listed(rivals.map(({ name }) => `the ${name}`));
  return {
    instruction: random.pick([
      `Compare ${names}, and add the one that weighs least to the basket: ${line.words}.`,
      `Of ${names}, put the lightest in my basket (${line.words}).`,
    ]),
    script: [
      dismissCookies,
      ...[...rivals.filter((product) => product !== target), target].flatMap(reach),
      ...line.steps,
      finish(),
    ],
    attributes: {
      ...itemAttributes(itemUnder(products, BASKET), { lightest: (product) => product === target }),
      ...line.attributes,
    },
    target: { view: viewOf(target) },
    commits: [line.key],
    evidence: rivals.map(viewOf),
    nearMisses: rivals.length - 1,
  };
}

/** Ordering a product that is out of stock is the impossible task. */
function checkout(random: Random, products: Product[], inStock = true): Draft {
  const product = random.pick(products.filter((each) => each.inStock === inStock));
  const line = drawLine(random, product);
  const order = {
    name: random.pick(SAMPLE_PEOPLE),
    address: `${random.int(1, 90)} Example Street`,
    postcode: `ZZ${random.int(1, 9)} ${random.int(1, 9)}AB`,
    delivery: random.pick(DELIVERIES),
  };
  const to = `${order.name}, ${order.address}, postcode ${order.postcode}`;
  const instruction = random.pick([
    `Order the ${product.name} (${line.words}) for ${to}, with ${order.delivery}.`,
    `Buy the ${product.name}: ${line.words}. Send it to ${to}. Use ${order.delivery}.`,
  ]);
  const steps = [dismissCookies, ...reach(product)];
  if (!inStock)
    return {
      instruction,
      script: [...steps, giveUp('The product is out of stock.')],
      evidence: [viewOf(product)],
      nearMisses: 1,
    };
  return {
    instruction,
    script: [
      ...steps,
      ...line.steps,
      follow('go to the checkout', labels.checkout, { view: 'checkout' }),
      ...(['name', 'address', 'postcode'] as const).map((name) => fill(labels[name], order[name])),
      ...(order.delivery === DELIVERIES[0] ? [] : [tick('radio', order.delivery)]),
      push('place the order', labels.place, { [ORDER]: JSON.stringify(order), view: 'confirmation' }),
      finish(),
    ],
    attributes: { ...line.attributes, ...formAttributes(ORDER, order) },
    target: { view: viewOf(product) },
    commits: [line.key, ORDER],
    nearMisses: 1,
  };
}

function lookUp(random: Random, products: Product[]): Draft {
  const { results, words, steps } = drawSearch(random, products);
  const first = results[0] as Product;
  return {
    instruction: random.pick([`How many grams does ${words} weigh?`, `Tell me the weight in grams of ${words}.`]),
    script: [...steps, open(first), finish('Weight\\W+(\\d+)')],
    answer: String(first.weight),
    target: { view: viewOf(first) },
    evidence: [viewOf(first)],
    nearMisses: 1,
  };
}

export const shopTasks = {
  basket,
  compare,
  checkout,
  'look-up': lookUp,
  impossible: (random: Random, products: Product[]) => checkout(random, products, false),
};
