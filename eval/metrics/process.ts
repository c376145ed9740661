import { holds, type Journey, type Move, type State } from '../sites/framework/journey';

/** The moves up to and including the first commit. */
function untilCommit({ log }: Journey): Move[] {
  const first = log.findIndex(({ skill }) => skill === 'commit');
  return first === -1 ? log : log.slice(0, first + 1);
}

/** The item that a view such as `home:h12`, or a key such as `saved:h12`, is about. */
const itemIn = (name = ''): string | undefined => name.match(/:([^:]+)$/)?.[1];

/**
 * The index of the move by which the run reached the target before committing to anything else, or -1.
 * Committing to the right item from a list reaches it too.
 */
export function arrivalOf(journey: Journey): number {
  const { target } = journey;
  if (!target) return -1;
  const state: State = {};
  return untilCommit(journey).findIndex(({ skill, key, value }) => {
    if (skill === 'commit') return itemIn(key) !== undefined && itemIn(key) === itemIn(target.view);
    state[key] = value;
    return holds(state, target);
  });
}

/** Undefined for an impossible task, which has no target. */
export const explored = (journey: Journey): boolean | undefined => journey.target && arrivalOf(journey) >= 0;

/** The share of the deciding views that were opened before the first commit. Undefined if the task has none. */
export function coverageOf(journey: Journey): number | undefined {
  const { evidence } = journey;
  const seen = untilCommit(journey).flatMap(({ key, value }) => (key === 'view' ? [value] : []));
  return evidence.length > 0 ? evidence.filter((view) => seen.includes(view)).length / evidence.length : undefined;
}

/** Whether the run ever committed to something that was not asked for, even if it took that back. */
export const committedWrongly = ({ log, commits }: Journey): boolean =>
  log.some(({ skill, key }) => skill === 'commit' && !commits.includes(key));
