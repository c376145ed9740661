import type { Site } from '../framework/site';
import { draftersOver } from '../framework/task';
import { generateHomes } from './homes';
import { rentalRoutes } from './routes';
import { rentalTasks } from './tasks';

export const rentals: Site = {
  name: 'rentals',
  brand: 'Sample Lets',
  description: 'Search homes to rent by place, size, price and amenities.',
  hue: 168,
  navigation: {
    search: ['All homes', 'Browse all homes'],
    saved: ['Saved homes', 'My saved homes'],
    'info/Renting guide': ['Renting guide'],
  },
  consent: 'banner',
  skills: {
    location: 'search',
    purpose: 'filter',
    beds: 'filter',
    baths: 'filter',
    type: 'filter',
    minRent: 'filter',
    maxRent: 'filter',
    amenities: 'filter',
    sort: 'filter',
    page: 'navigate',
    saved: 'commit',
    viewing: 'commit',
  },
  examples: {
    literal: [
      'type "Leeds" into Location, then click Search',
      'click Price, type "1200" into Max rent, then click Apply',
      'click Amenities, check Garden, then click Apply',
    ],
    free: [
      'Search for 2-bed flats in Bristol with parking, up to £1,600 a month.',
      'Save the cheapest house in York that allows pets.',
      'What is the deposit for the cheapest student home in Leeds?',
    ],
  },
  build(random) {
    const homes = generateHomes(random);
    return { routes: rentalRoutes(homes), drafters: draftersOver(homes, rentalTasks) };
  },
};
