import { type Html, html } from '../../html';
import { box, columns, facts, notice } from '../framework/blocks';
import { choices, submit, textField } from '../framework/controls';
import { oneOf, textsIn } from '../framework/fields';
import { icon } from '../framework/icons';
import type { State } from '../framework/journey';
import { idsUnder, itemRoute, type Outcome, type Routes, type Visit } from '../framework/site';
import { pounds } from '../framework/words';
import { productPage, QUANTITIES, resultsPage, searchBar, startPage } from './browsing';
import { labels } from './labels';
import { COLOURS, type Product } from './products';

export const DELIVERIES = ['Standard delivery', 'Next-day delivery', 'Saturday delivery'];

/** Each order has a basket of its own, so that the state keeps what was bought. */
const basketNumber = (state: Readonly<State>): number => idsUnder(state, 'order').length + 1;

const lineKey = (state: Readonly<State>, { id }: Product): string => `basket:${basketNumber(state)}:${id}`;

interface Line {
  product: Product;
  colour: string;
  quantity: string;
}

const linesOf = (products: Product[], state: Readonly<State>): Line[] =>
  products.flatMap((product) => {
    const stored = state[lineKey(state, product)];
    return stored ? [{ product, ...JSON.parse(stored) }] : [];
  });

const totalOf = (lines: Line[]): string =>
  pounds(lines.reduce((sum, { product, quantity }) => sum + product.price * Number(quantity), 0));

const lineRow = ({ product, colour, quantity }: Line): Html =>
  html`<tr><td><a href="products/${product.id}">${product.name}</a></td><td>${colour}</td><td>${quantity}</td><td>${pounds(product.price)}</td>
    <td><form method="post" action="products/${product.id}/remove"><button class="btn btn-icon" title="Remove">${icon('bin')}</button></form></td></tr>`;

function basketPage(products: Product[], { look, state }: Visit): Outcome {
  const lines = linesOf(products, state);
  const contents = html`<table class="table"><thead><tr><th>Product</th><th>Colour</th><th>Quantity</th><th>Each</th><td></td></tr></thead><tbody>${lines.map(lineRow)}</tbody></table>
    <div class="bar spread"><span class="price">Total ${totalOf(lines)}</span><a class="btn btn-primary" href="checkout">${look.say(labels.checkout)}</a></div>`;
  return {
    set: { view: 'basket' },
    title: 'Your basket',
    body: html`${searchBar(look)}<h1>Your basket</h1>${lines.length ? contents : html`<p>Your basket is empty.</p>`}`,
  };
}

function checkoutPage(products: Product[], { look, state }: Visit): Outcome {
  const lines = linesOf(products, state);
  if (lines.length === 0) return { redirect: 'basket' };
  const form = html`<h1>Checkout</h1><form class="box stack" method="post" action="checkout">
    ${(['name', 'address', 'postcode'] as const).map((name) => textField(look, { name, label: labels[name], required: true }))}
    ${choices({ type: 'radio', name: 'delivery', legend: 'Delivery', options: look.order('deliveries', DELIVERIES), chosen: DELIVERIES.slice(0, 1) })}
    <p class="muted">You pay on delivery.</p>${submit(look, labels.place)}</form>`;
  const summary = html`${lines.map(({ product, colour, quantity }) => html`<p>${quantity} × ${product.name}, ${colour}</p>`)}<p class="price">${totalOf(lines)}</p>`;
  return { set: { view: 'checkout' }, title: 'Checkout', body: columns(look, form, box('Your order', summary)) };
}

function placeOrder(products: Product[], { state, fields }: Visit): Outcome {
  if (linesOf(products, state).length === 0) return { redirect: 'basket' };
  const number = basketNumber(state);
  return {
    set: { [`order:${number}`]: JSON.stringify(textsIn(fields, ['name', 'address', 'postcode', 'delivery'])) },
    redirect: `orders/${number}`,
  };
}

function orderPage({ look, state, id }: Visit): Outcome | undefined {
  const stored = state[`order:${id}`];
  if (!stored) return undefined;
  const { name, address, postcode, delivery } = JSON.parse(stored);
  return {
    set: { view: 'confirmation' },
    title: 'Order placed',
    body: html`<h1>Thank you</h1>${notice(`Your order ${70400 + Number(id)} has been placed.`)}${box('Delivery', facts(look, { Recipient: name, Address: `${address}, ${postcode}`, Service: delivery }))}`,
  };
}

function addToBasket({ state, fields }: Visit, product: Product): Outcome | undefined {
  if (!product.inStock) return undefined;
  const key = lineKey(state, product);
  const earlier = Number(JSON.parse(state[key] || '{"quantity":0}').quantity);
  const line = {
    colour: oneOf(fields, 'colour', COLOURS),
    quantity: String(earlier + Number(oneOf(fields, 'quantity', QUANTITIES))),
  };
  return { set: { [key]: JSON.stringify(line) }, redirect: 'basket' };
}

export const shopRoutes = (products: Product[]): Routes => ({
  'GET ': (visit) => startPage(products, visit),
  'GET search': (visit) => resultsPage(products, visit),
  'GET products/:id': itemRoute(products, (visit, product) => productPage(products, visit, product)),
  'POST products/:id/add': itemRoute(products, addToBasket),
  'POST products/:id/remove': itemRoute(products, ({ state }, product) => ({
    set: { [lineKey(state, product)]: '' },
    redirect: 'basket',
  })),
  'GET basket': (visit) => basketPage(products, visit),
  'GET checkout': (visit) => checkoutPage(products, visit),
  'POST checkout': (visit) => placeOrder(products, visit),
  'GET orders/:id': orderPage,
});
