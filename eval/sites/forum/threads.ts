import type { Random } from '../../random';

const TOPICS: Record<string, string[]> = {
  gardening: ['tomatoes', 'compost', 'raised beds', 'pruning roses', 'slug control', 'seed trays'],
  urbangardening: ['window boxes', 'grow lights', 'balcony herbs', 'wormeries', 'roof planters', 'allotments'],
  cycling: ['disc brakes', 'winter tyres', 'hill climbs', 'chain wax', 'saddle height', 'night riding'],
  cycletouring: ['panniers', 'wild camping', 'dynamo hubs', 'ferry crossings', 'route planning', 'spare spokes'],
  baking: ['sourdough', 'puff pastry', 'rye flour', 'proving baskets', 'meringues', 'oven stones'],
  astronomy: ['eyepieces', 'dark skies', 'star trails', 'solar filters', 'meteor showers', 'collimation'],
  woodworking: ['dovetails', 'hand planes', 'oil finishes', 'workbenches', 'green oak', 'sharpening'],
  boardgames: ['solo modes', 'card sleeves', 'house rules', 'dice towers', 'teaching games', 'box inserts'],
};

const TITLES: Record<string, string[]> = {
  Question: ['Where do I start with %?', 'What am I getting wrong about %?', 'Any budget advice on %?'],
  Discussion: ['Unpopular opinions on %', 'Let us talk about %', 'Have we overrated %?'],
  Guide: ['A beginner’s guide to %', 'Ten lessons about %', 'My checklist for %'],
  Showcase: ['One year of %, in pictures', 'My first go at %', 'Before and after: %'],
};

const REMARKS = [
  'This matches what I found last spring.',
  'Start small, and write down what you change.',
  'I had the opposite result, oddly enough.',
  'The wiki has a good page on this.',
  'Cheap gear is fine until you know what you need.',
  'Saving this for the weekend.',
];

export const COMMUNITIES = Object.keys(TOPICS);
export const FLAIRS = Object.keys(TITLES);

export interface Comment {
  author: string;
  points: number;
  text: string;
}

export interface Thread {
  id: string;
  community: string;
  title: string;
  flair: string;
  author: string;
  points: number;
  hoursOld: number;
  /** Shown above the ranked threads, and no part of the ranking. */
  placement?: 'Pinned' | 'Promoted';
  /** The rest is shown only on the thread's own page. */
  locked: boolean;
  comments: Comment[];
}

const heat = ({ points, hoursOld }: Thread): number => points / (hoursOld + 12);

export const SORTS: Record<string, (a: Thread, b: Thread) => number> = {
  Hot: (a, b) => heat(b) - heat(a),
  New: (a, b) => a.hoursOld - b.hoursOld,
  Top: (a, b) => b.points - a.points,
};

export type Listing = Record<'community' | 'sort' | 'flair', string>;

export const ranked = (threads: Thread[], { community, sort, flair }: Listing): Thread[] =>
  threads
    .filter((thread) => thread.community === community && !thread.placement && (!flair || thread.flair === flair))
    .sort(SORTS[sort]);

function threadsOf(community: string, random: Random): Omit<Thread, 'id'>[] {
  const user = (): string => `sample_user_${random.int(1000, 9999)}`;
  const subjects = Object.entries(TITLES).flatMap(([flair, titles]) =>
    titles.flatMap((title) => (TOPICS[community] ?? []).map((topic) => ({ flair, title: title.replace('%', topic) }))),
  );
  const placed = [
    { flair: 'Guide', title: `Read this before you post in ${community}`, placement: 'Pinned' as const },
    { flair: 'Showcase', title: `The ${community} kit that everyone is talking about`, placement: 'Promoted' as const },
  ];
  const ages = random.shuffle([...subjects, ...placed].map((_, at) => 2 + at * 3));
  return [...placed, ...random.shuffle(subjects)].map((subject, at) => ({
    ...subject,
    community,
    author: user(),
    // Far enough apart that a vote does not change the order.
    points: 12 + at * 9 + random.int(0, 5),
    hoursOld: ages[at] ?? 0,
    locked: random.chance(0.12),
    comments: random.shuffle(
      random
        .sample(REMARKS, random.int(3, 6))
        .map((text, rank) => ({ author: user(), points: 3 + rank * 7 + random.int(0, 5), text })),
    ),
  }));
}

export const generateThreads = (random: Random): Thread[] =>
  random
    .shuffle(COMMUNITIES.flatMap((community) => threadsOf(community, random)))
    .map((thread, at) => ({ ...thread, id: `t${2000 + at}` }));
