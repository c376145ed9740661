import type { Site } from '../framework/site';
import { draftersOver } from '../framework/task';
import { forumRoutes } from './routes';
import { forumTasks } from './tasks';
import { generateThreads } from './threads';

export const forum: Site = {
  name: 'forum',
  brand: 'Sample Forum',
  description: 'Communities of threads to sort, filter by flair, vote on and reply to.',
  hue: 18,
  navigation: { community: ['Communities', 'All communities'], saved: ['Saved threads', 'My saved threads'] },
  consent: 'banner',
  skills: {
    community: 'search',
    sort: 'filter',
    flair: 'filter',
    page: 'navigate',
    vote: 'commit',
    saved: 'commit',
    reply: 'commit',
  },
  examples: {
    literal: ['type "baking" into Find a community, then click Go', 'click c/cycling, then select "Guide" in Flair'],
    free: ['Upvote the newest Question in c/astronomy.', 'List the five top threads of c/baking with their points.'],
  },
  build(random) {
    const threads = generateThreads(random);
    return { routes: forumRoutes(threads), drafters: draftersOver(threads, forumTasks) };
  },
};
