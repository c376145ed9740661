import type { Site } from '../framework/site';
import { draftersOver } from '../framework/task';
import { mapRoutes } from './routes';
import { mapTasks } from './tasks';
import { generateTown } from './town';

export const maps: Site = {
  name: 'maps',
  brand: 'Sample Maps',
  description: 'Directions across a made-up town, with routes to compare and places along the way.',
  hue: 220,
  navigation: { './': ['Plan a journey', 'New journey'], saved: ['Saved routes', 'My saved routes'] },
  consent: 'banner',
  skills: { from: 'search', to: 'search', mode: 'filter', along: 'filter', saved: 'commit', stop: 'commit' },
  examples: {
    literal: [
      'type "Northgate Station" into Starting point, type "Eastfield Museum" into Destination, then click Get directions',
    ],
    free: [
      'How long is the fastest walk from Southgate Market to Westfield Library?',
      'Add the best-rated café to the first cycling route from Northgate Station to Old Harbour Museum.',
    ],
  },
  build(random) {
    const town = generateTown(random);
    return { routes: mapRoutes(town), drafters: draftersOver(town, mapTasks) };
  },
};
