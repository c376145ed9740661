export const SKILLS = ['search', 'filter', 'navigate', 'inspect', 'commit'] as const;
export type Skill = (typeof SKILLS)[number];

/** All that a site knows of a visit, such as `{ view: 'home:h12', beds: '3' }`. An absent key counts as ''. */
export type State = Record<string, string>;

/** One semantic step: a key of the state takes a new value. */
export interface Move {
  skill: Skill;
  key: string;
  value: string;
}

export interface Transition extends Move {
  /** Milliseconds since the epoch. */
  at: number;
}

export interface Waypoint extends Move {
  /** The wordings of the controls that lead to this move. */
  controls: string[];
}

export const LEVELS = ['easy', 'medium', 'hard'] as const;

export interface Difficulty {
  level: (typeof LEVELS)[number];
  nearMisses: number;
  /** Interface steps on the reference path. */
  pathLength: number;
  /** The deciding fact is only on a detail page. */
  detailOnly: boolean;
}

/** What a run did on a site, beside what the task needed. The process metrics are computed from this. */
export interface Journey {
  log: Transition[];
  /** The moves of a successful run. */
  path: Waypoint[];
  /** The state in which the agent is ready to commit. Impossible tasks have none. */
  target?: State;
  /** The keys that the task is meant to commit to. */
  commits: string[];
  /** The views that hold the facts needed to decide. */
  evidence: string[];
  /** What the answer must state. */
  answer?: string;
  difficulty: Difficulty;
}

export const holds = (state: State, wanted: State): boolean =>
  Object.entries(wanted).every(([key, value]) => (state[key] ?? '') === value);
