import type { Wordings } from '../framework/look';

export const labels = {
  query: ['Search products', 'Search the shop'],
  search: ['Search', 'Search now', 'Find'],
  maxPrice: ['Max price', 'Maximum price'],
  setPrice: ['Set price', 'Apply price'],
  sort: ['Sort by', 'Sort results'],
  colour: ['Colour', 'Choose a colour'],
  quantity: ['Quantity', 'Qty'],
  add: ['Add to basket', 'Add to bag', 'Add to cart'],
  checkout: ['Go to checkout', 'Checkout', 'Proceed to checkout'],
  name: ['Full name', 'Recipient’s name'],
  address: ['Street address', 'Address line'],
  postcode: ['Postcode', 'Postal code'],
  place: ['Place order', 'Place your order', 'Confirm order'],
} satisfies Record<string, Wordings>;
