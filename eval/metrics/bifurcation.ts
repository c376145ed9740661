import { fold } from '../../src/core/text';
import type { Ending } from '../runner/results';
import type { Journey, Move, Skill, Transition, Waypoint } from '../sites/framework/journey';
import { arrivalOf } from './process';

export const BIFURCATIONS = ['wrong-branch', 'delayed-commit', 'premature-commit'] as const;
export type BifurcationKind = (typeof BIFURCATIONS)[number];

/** Where a failed run left the successful path for good. */
export interface Bifurcation {
  kind: BifurcationKind;
  /** The move that left it. Without one, the run ended or stalled on the path. */
  taken?: Transition;
  /** What the successful run did next. Without one, it had only to finish. */
  expected?: Waypoint;
  /** The last move before that which made progress. */
  lastGood?: Transition;
  skill: Skill;
  /** The waypoints that were still to come. */
  remaining: Waypoint[];
}

const isSame = (a: Move, b: Move): boolean => a.key === b.key && fold(a.value) === fold(b.value);

/** The index of the earliest move off the path that was never put right, or the length of the log. */
function forkIn(journey: Journey): number {
  const { log, path } = journey;
  const arrival = arrivalOf(journey);
  const strays = new Map<string, number>();
  for (const [at, move] of log.entries()) {
    if (move.value === '' || path.some((waypoint) => isSame(waypoint, move))) strays.delete(move.key);
    else if (!strays.has(move.key)) strays.set(move.key, at);
    // Another way to the target is no fault.
    if (at === arrival) strays.clear();
  }
  return Math.min(log.length, ...strays.values());
}

/** Moves may come in any order. Once the target is reached, only its commits and the evidence are still needed. */
function progressBefore(journey: Journey, fork: number): Pick<Bifurcation, 'remaining' | 'lastGood'> {
  const { log, path, evidence } = journey;
  const arrival = arrivalOf(journey);
  const firstCommit = path.findIndex(({ skill }) => skill === 'commit');
  const isStillNeeded = (waypoint: Waypoint): boolean =>
    (firstCommit >= 0 && path.indexOf(waypoint) >= firstCommit) || evidence.includes(waypoint.value);
  let remaining = path;
  let lastGood: Transition | undefined;
  for (const [at, move] of log.slice(0, fork).entries()) {
    const made = remaining.find((waypoint) => isSame(waypoint, move));
    if (made || at === arrival) lastGood = move;
    remaining = remaining.filter((waypoint) => waypoint !== made && (at !== arrival || isStillNeeded(waypoint)));
  }
  return { remaining, lastGood };
}

function kindOf(taken: Move | undefined, expected: Move | undefined, ending: Ending): BifurcationKind {
  const wasDue = !expected || expected.skill === 'commit';
  if (taken?.skill === 'commit') return wasDue ? 'wrong-branch' : 'premature-commit';
  if (taken || (ending !== 'done' && ending !== 'fail')) return wasDue ? 'delayed-commit' : 'wrong-branch';
  // The last word is a commit too.
  return expected ? 'premature-commit' : 'wrong-branch';
}

export function bifurcationOf(journey: Journey, ending: Ending): Bifurcation {
  const fork = forkIn(journey);
  const taken = journey.log[fork];
  const { remaining, lastGood } = progressBefore(journey, fork);
  const [expected] = remaining;
  const isWrongSetting = taken && taken.key !== 'view' && taken.skill !== 'commit';
  const skill = isWrongSetting ? taken.skill : (expected?.skill ?? 'commit');
  return { kind: kindOf(taken, expected, ending), taken, expected, lastGood, skill, remaining };
}
