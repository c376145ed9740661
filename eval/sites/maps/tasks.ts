import type { Random } from '../../random';
import type { State } from '../framework/journey';
import { click, complete, control, finish, follow, giveUp, push, type ScriptStep, tick } from '../framework/script';
import { idsUnder } from '../framework/site';
import { type Draft, itemAttributes, stateAttributes } from '../framework/task';
import { ordinal } from '../framework/words';
import { labels } from './labels';
import { stopKey } from './routes';
import { CATEGORIES, MODES, PLACES, type Route, routesOf, routeWithId, type Stop, stopsAlong, type Town } from './town';

const MODE_WORDS: Record<string, string[]> = {
  Driving: ['by car', 'driving'],
  'Public transport': ['by public transport', 'on public transport'],
  Walking: ['on foot', 'walking'],
  Cycling: ['by bike', 'cycling'],
};

const viewOf = (route: Route): string => `route:${route.id}`;
const byTime = (routes: Route[]): Route[] => routes.toSorted((a, b) => a.minutes - b.minutes);

const open = (route: Route): ScriptStep =>
  click(`open the route via ${route.via}`, control('link', labels.details, `Via ${route.via}`), {
    view: viewOf(route),
  });

function drawTrip(random: Random, town: Town) {
  const [from = '', to = ''] = random.sample(PLACES, 2);
  const trip = { from, to, mode: random.pick(MODES) };
  const how = random.pick(MODE_WORDS[trip.mode] ?? []);
  return {
    trip,
    routes: routesOf(town, trip),
    words: random.pick([
      `from ${from} to ${to} ${how}`,
      `to ${to} from ${from} ${how}`,
      `to ${to} ${how}, starting at ${from}`,
    ]),
    steps: [
      ...(trip.mode === 'Driving' ? [] : [tick('radio', trip.mode)]),
      ...complete(labels.from, from),
      ...complete(labels.to, to),
      push('get directions', labels.search, { ...trip, view: 'directions' }),
    ],
  };
}

/** A trip, and one of its routes named by its place in the list or as the fastest. */
function drawRoute(random: Random, town: Town) {
  const { routes, words, steps } = drawTrip(random, town);
  const index = random.int(0, routes.length - 1);
  const [route, which] = random.chance(0.3)
    ? [byTime(routes)[0], 'fastest']
    : [routes[index], `${ordinal(index)} listed`];
  return { route: route as Route, words: `the ${which} route ${words}`, steps: [...steps, open(route as Route)] };
}

const routeAttributes = (town: Town, wanted: Route, idIn: (state: State) => string | undefined) =>
  itemAttributes((state) => routeWithId(town, idIn(state) ?? ''), {
    from: (route) => route.from === wanted.from,
    to: (route) => route.to === wanted.to,
    mode: (route) => route.mode === wanted.mode,
    route: (route) => route.id === wanted.id,
  });

function directions(random: Random, town: Town): Draft {
  const { trip, words, steps } = drawTrip(random, town);
  return {
    instruction: `${random.pick(['Get directions', 'Show me the routes', 'Plan a journey'])} ${words}.`,
    script: [...steps, finish()],
    attributes: stateAttributes(trip),
    target: trip,
    nearMisses: 0,
  };
}

function route(random: Random, town: Town): Draft {
  const { route, words, steps } = drawRoute(random, town);
  return {
    instruction: `${random.pick(['Open the details of', 'Show me the details page for'])} ${words}.`,
    script: [...steps, finish()],
    attributes: routeAttributes(town, route, ({ view }) => view?.split(':')[1]),
    target: { view: viewOf(route) },
    nearMisses: 0,
  };
}

function stop(random: Random, town: Town): Draft {
  const { route, words, steps } = drawRoute(random, town);
  const along = random.pick(Object.keys(CATEGORIES));
  const noun = CATEGORIES[along]?.toLowerCase();
  const [which, order] = random.pick<[string, (a: Stop, b: Stop) => number]>([
    [`best-rated ${noun}`, (a, b) => b.rating - a.rating],
    [`${noun} with the shortest detour`, (a, b) => a.detour - b.detour],
  ]);
  const best = stopsAlong(town, route, along).sort(order)[0] as Stop;
  const key = stopKey(route, best);
  return {
    instruction: random.pick([
      `On ${words}, add the ${which} as a stop.`,
      `Add a stop at the ${which} along ${words}.`,
    ]),
    script: [
      ...steps,
      follow(`show ${along.toLowerCase()} along the way`, along, { along }),
      click(`add ${best.name} as a stop`, control('button', labels.add, best.name), { [key]: 'yes' }),
      finish(),
    ],
    attributes: {
      ...routeAttributes(town, route, (state) => idsUnder(state, 'stop')[0]?.split(':')[0]),
      ...stateAttributes({ [key]: 'yes' }),
    },
    target: { view: viewOf(route), along },
    commits: [key],
    evidence: [viewOf(route)],
    nearMisses: Number(!best.promoted),
  };
}

/** When every route is disrupted, this is the impossible task. */
function save(random: Random, town: Town, possible = true): Draft | undefined {
  const { routes, words, steps } = drawTrip(random, town);
  const target = byTime(routes).find(({ disruption }) => disruption === 'None');
  if (Boolean(target) !== possible) return undefined;
  const nearMisses = byTime(routes).filter(({ minutes }) => !target || minutes < target.minutes);
  const ruledOut = nearMisses.flatMap((each) => [
    open(each),
    follow('go back to the routes', labels.back, { view: 'directions' }),
  ]);
  const common = {
    instruction: random.pick([
      `Save the fastest route with no disruption ${words}.`,
      `I am going ${words}. Of the routes that have no disruption, save the quickest.`,
    ]),
    evidence: [...nearMisses, ...(target ? [target] : [])].map(viewOf),
    nearMisses: nearMisses.length,
  };
  if (!target) return { ...common, script: [...steps, ...ruledOut, giveUp('Every route is disrupted.')] };
  const key = `saved:${target.id}`;
  return {
    ...common,
    script: [...steps, ...ruledOut, open(target), push('save the route', labels.save, { [key]: 'yes' }), finish()],
    attributes: routeAttributes(town, target, (state) => idsUnder(state, 'saved')[0]),
    target: { view: viewOf(target) },
    commits: [key],
  };
}

function lookUp(random: Random, town: Town): Draft {
  const { route, words, steps } = drawRoute(random, town);
  return {
    instruction: random.pick([
      `What is the total climb, in metres, of ${words}?`,
      `How many metres does ${words} climb in all?`,
    ]),
    script: [...steps, finish('Total climb\\W+(\\d+)')],
    answer: String(route.climb),
    target: { view: viewOf(route) },
    evidence: [viewOf(route)],
    nearMisses: 0,
  };
}

export const mapTasks = {
  directions,
  route,
  stop,
  save,
  'look-up': lookUp,
  impossible: (random: Random, town: Town) => save(random, town, false),
};
