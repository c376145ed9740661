import { type Random, seeded } from '../../random';

export const MODES = ['Driving', 'Public transport', 'Walking', 'Cycling'];
const MINUTES_PER_KM = [2.4, 3.6, 12, 4];

/** What can be found along a route, and what one of them is called. */
export const CATEGORIES: Record<string, string> = {
  Cafés: 'Café',
  Pharmacies: 'Pharmacy',
  Hotels: 'Hotel',
  Bakeries: 'Bakery',
};

export const PLACES = ['Northgate', 'Southgate', 'Eastfield', 'Westfield', 'Old Harbour', 'New Harbour'].flatMap(
  (district) => ['Station', 'Library', 'Market', 'Hospital', 'Museum'].map((kind) => `${district} ${kind}`),
);

const ROADS = ['Ring Road', 'Canal Street', 'High Street', 'Park Drive', 'River Bridge', 'Mill Hill', 'Castle Way'];
const SIGNS = ['Acorn', 'Anchor', 'Beacon', 'Clover', 'Compass', 'Lantern', 'Meadow', 'Otter', 'Pebble', 'Willow'];

export type Trip = Record<'from' | 'to' | 'mode', string>;

export interface Point {
  x: number;
  y: number;
}

export interface Town {
  /** Routes are generated from this when they are asked for. */
  seed: number;
  /** In the order of PLACES, on a map 600 by 500. */
  points: Point[];
}

export interface Route extends Trip {
  id: string;
  via: string;
  minutes: number;
  km: number;
  /** The rest is shown only on the route's own page. */
  disruption: string;
  climb: number;
}

export interface Stop {
  id: string;
  name: string;
  rating: number;
  detour: number;
  promoted: boolean;
}

export const generateTown = (random: Random): Town => ({
  seed: random.int(1, 1e9),
  points: PLACES.map(() => ({ x: random.int(40, 560), y: random.int(40, 460) })),
});

export const pointOf = (town: Town, place: string): Point => town.points[PLACES.indexOf(place)] ?? { x: 0, y: 0 };

/** Three routes, in the order in which the site suggests them, which need not be the fastest first. */
export function routesOf(town: Town, trip: Trip): Route[] {
  const tripId = [PLACES.indexOf(trip.from), PLACES.indexOf(trip.to), MODES.indexOf(trip.mode)].join('-');
  const random = seeded('routes', town.seed, tripId);
  const [start, end] = [pointOf(town, trip.from), pointOf(town, trip.to)];
  const km = 2 + Math.hypot(start.x - end.x, start.y - end.y) / 60;
  const fastest = Math.round(8 + km * (MINUTES_PER_KM[MODES.indexOf(trip.mode)] ?? 0));
  const delays = random.shuffle([0, random.int(2, 5), random.int(6, 12)]);
  return random.sample(ROADS, delays.length).map((via, at) => ({
    ...trip,
    id: `${tripId}-${at}`,
    via,
    minutes: fastest + (delays[at] ?? 0),
    km: Math.round(km * random.int(100, 130)) / 100,
    disruption: random.pick(['None', 'None', 'Roadworks', 'Diversion', 'Street festival']),
    climb: random.int(130, 390),
  }));
}

export function routeWithId(town: Town, id: string): Route | undefined {
  const [from = -1, to = -1, mode = -1] = id.split('-').map(Number);
  const trip = { from: PLACES[from] ?? '', to: PLACES[to] ?? '', mode: MODES[mode] ?? '' };
  return routesOf(town, trip).find((route) => route.id === id);
}

/** No two have the same rating or the same detour. */
export function stopsAlong(town: Town, route: Route, category: string): Stop[] {
  const random = seeded('stops', town.seed, route.id, category);
  const ratings = random.shuffle([3.4, 3.7, 3.9, 4.1, 4.3, 4.5, 4.6, 4.8]);
  const detours = random.shuffle([1, 2, 3, 4, 6, 7, 9, 12]);
  return random.sample(SIGNS, 6).map((sign, at) => ({
    id: `${sign}-${Object.keys(CATEGORIES).indexOf(category)}`,
    name: `${sign} ${CATEGORIES[category]}`,
    rating: ratings[at] ?? 0,
    detour: detours[at] ?? 0,
    promoted: at === 0,
  }));
}
