import type { Site } from '../framework/site';
import { draftersOver } from '../framework/task';
import { labels } from './labels';
import { generateRecords } from './records';
import { deskRoutes } from './routes';
import { deskTasks } from './tasks';

export const desk: Site = {
  name: 'desk',
  brand: 'Sample Desk',
  description: 'A service desk with lists to filter and sort, long forms, a catalogue and a knowledge base.',
  hue: 200,
  navigation: {
    incidents: labels.incidents,
    new: labels.create,
    catalogue: labels.catalogue,
    knowledge: labels.knowledge,
  },
  consent: 'none',
  skills: {
    q: 'search',
    question: 'search',
    category: 'filter',
    priority: 'filter',
    status: 'filter',
    group: 'filter',
    sort: 'filter',
    section: 'navigate',
    page: 'navigate',
    created: 'commit',
    changed: 'commit',
    request: 'commit',
  },
  examples: {
    literal: ['click Incidents, select "Network" in Category, then click Run filter'],
    free: [
      'Order two wireless headsets for the North office.',
      'Make a table of the critical incidents that are on hold.',
    ],
  },
  build(random) {
    const records = generateRecords(random);
    return { routes: deskRoutes(records), drafters: draftersOver(records, deskTasks) };
  },
};
