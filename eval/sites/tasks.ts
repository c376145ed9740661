import { seeded } from '../random';
import { SITES, worldOf } from './catalog';
import type { Difficulty, State, Waypoint } from './framework/journey';
import { moveOf, type Site } from './framework/site';
import type { Draft } from './framework/task';

export const TASKS_PER_SEED = 1800;
/** One task in this many cannot be done. */
const IMPOSSIBLE_EVERY = 12;
const MOST_DRAWS = 500;

export interface Task extends Draft {
  site: string;
  kind: string;
  seed: number;
  impossible: boolean;
  difficulty: Difficulty;
  /** The semantic moves that the script makes. */
  path: Waypoint[];
}

function difficultyOf({ nearMisses, script, evidence = [] }: Draft): Difficulty {
  const pathLength = script.length - 1;
  const detailOnly = evidence.length > 0;
  const points = Math.min(nearMisses, 2) + Math.min(Math.floor(pathLength / 7), 2) + Number(detailOnly);
  return { level: points < 2 ? 'easy' : points < 4 ? 'medium' : 'hard', nearMisses, pathLength, detailOnly };
}

function pathOf(site: Site, { script }: Draft): Waypoint[] {
  const state: State = {};
  const path: Waypoint[] = [];
  let controls: string[] = [];
  for (const step of script) {
    if ('target' in step) controls.push(...step.target.names);
    if (!step.sets) continue;
    for (const [key, value] of Object.entries(step.sets)) {
      if ((state[key] ?? '') !== value) path.push({ ...moveOf(site, key, value), controls });
      state[key] = value;
    }
    controls = [];
  }
  return path;
}

/** Tasks take the sites in turn, and each site's kinds in turn, so that any first N are spread over them all. */
export function taskAt(seed: number, index: number, sites: readonly Site[] = SITES): Task {
  const site = sites[index % sites.length] as Site;
  const turn = Math.floor(index / sites.length);
  const { drafters } = worldOf(site, seed);
  const kinds = Object.keys(drafters).filter((kind) => kind !== 'impossible');
  // Staggered by site, so that a short run has an impossible task too.
  const place = turn + 2 * SITES.indexOf(site) + 3;
  const impossible = place % IMPOSSIBLE_EVERY === 0;
  const kind = impossible
    ? 'impossible'
    : (kinds[(place - Math.floor(place / IMPOSSIBLE_EVERY)) % kinds.length] as string);
  const random = seeded('task', seed, site.name, turn);
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const draft = drafters[kind]?.(random);
    if (!draft) continue;
    return {
      ...draft,
      site: site.name,
      kind,
      seed,
      impossible,
      difficulty: difficultyOf(draft),
      path: pathOf(site, draft),
    };
  }
  throw new Error(`Seed ${seed} gives no fair ${site.name}/${kind} task.`);
}
