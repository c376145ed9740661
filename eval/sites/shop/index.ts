import type { Site } from '../framework/site';
import { draftersOver } from '../framework/task';
import { generateProducts } from './products';
import { shopRoutes } from './routes';
import { shopTasks } from './tasks';

export const shop: Site = {
  name: 'shop',
  brand: 'Sample Shop',
  description: 'Search and compare products, fill a basket and check out. Nothing is really bought.',
  hue: 280,
  navigation: {
    search: ['All products', 'Shop all'],
    'info/Delivery': ['Delivery'],
    basket: ['Basket', 'Your basket'],
  },
  consent: 'dialog',
  skills: {
    q: 'search',
    brands: 'filter',
    rating: 'filter',
    maxPrice: 'filter',
    sort: 'filter',
    page: 'navigate',
    basket: 'commit',
    order: 'commit',
  },
  examples: {
    literal: [
      'type "kettle" into Search products, then click Search',
      'click Tents, then select "Price: low to high" in Sort by',
    ],
    free: [
      'Add the cheapest tent with at least 4 stars to the basket.',
      'Which is lighter, the Alderby Pro Backpack or the Corvane Lite Backpack?',
    ],
  },
  build(random) {
    const products = generateProducts(random);
    return { routes: shopRoutes(products), drafters: draftersOver(products, shopTasks) };
  },
};
