import { button, control, dropdown, field, group, link, page, row, text, times } from './pages';

const account = page(
  group('navigation', link('Home'), link('Sign up'), link('Sign in'), link('Basket')),
  text('Shipping', 2),
  field('Postcode'),
  text('Billing', 2),
  field('Postcode'),
  dropdown('Sort by', ['Newest', 'Price: low to high']),
  control('checkbox', 'Remember me'),
  button('Continue'),
);
const catalogue = page(
  group('search', field('Suche'), button('Los')),
  times(40, (at) => row(link(`Kettle model ${at}`), text(`£${20 + at}`), button('Add to basket'))),
);

/** Steps whose outputs training records: on a page shorter than the shortlist, and on a longer one. */
export const SAMPLES = {
  'log in': account,
  'type LS1 into the box under Billing': account,
  'click Add to cart for Kettle model 7': catalogue,
};
