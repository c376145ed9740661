import { termsOf } from '../text/meaning';
import { overlap, stemOf, trigramsOf, wordsOf } from '../text/words';
import { classesOf, destinationOf, familyOf, marksOf, markupWordsOf } from './markup';
import type { Traits } from './schema';
import tuned from './tuning.json' with { type: 'json' };

function profileOf(traits: Traits) {
  const stem = stemOf(traits.name);
  const destination = destinationOf(traits);
  return {
    traits,
    stem,
    terms: new Set(termsOf(traits.name)),
    letters: trigramsOf(stem),
    spelling: stem.replace(/ |s$/g, ''),
    identifiers: marksOf(traits).filter((mark) => !mark.startsWith('href:')),
    path: destination.replace(/(?<=.)[?#].*/, ''),
    pathWords: new Set(wordsOf(destination.replace(/\?.*/, ''))),
    queryParts: new Set(destination.split('?')[1]?.split(/[&#]/).filter(Boolean)),
    classes: classesOf(traits),
    markup: markupWordsOf(traits),
    everything: new Set([...stem.split(' '), ...markupWordsOf(traits), ...wordsOf(destination)]),
    near: new Set(wordsOf(traits.near?.join(' ') ?? '')),
  };
}

type Profile = ReturnType<typeof profileOf>;
type Box = NonNullable<Traits['box']>;

const profiles = new WeakMap<Traits, Profile>();

function cachedProfile(traits: Traits): Profile {
  const profile = profiles.get(traits) ?? profileOf(traits);
  profiles.set(traits, profile);
  return profile;
}

const byBoxes =
  (compare: (a: Box, b: Box) => number) =>
  ({ traits: { box: a } }: Profile, { traits: { box: b } }: Profile): number =>
    a && b ? compare(a, b) : 0;

const ratio = (a: number, b: number): number => (Math.min(a, b) + 1) / (Math.max(a, b) + 1);

function shareIn(stem: string, words: Set<string>): number {
  const own = stem.split(' ');
  return stem ? own.filter((word) => words.has(word)).length / own.length : 0;
}

/** Each compares one aspect of two elements, from 0 to 1. */
const FEATURES = {
  sameName: (a, b) => Number(a.stem !== '' && a.stem === b.stem),
  // "U.S." and "US", "Video" and "Videos".
  sameSpelling: (a, b) => Number(a.spelling !== '' && a.spelling === b.spelling),
  nameWords: (a, b) => overlap(a.terms, b.terms),
  nameLetters: (a, b) => overlap(a.letters, b.letters),
  nameAnywhere: (a, b) => Math.max(shareIn(a.stem, b.everything), shareIn(b.stem, a.everything)),
  bothNameless: (a, b) => Number(a.stem === '' && b.stem === ''),
  sameRole: (a, b) => Number(a.traits.role === b.traits.role),
  sameFamily: (a, b) => Number(familyOf(a.traits.role) === familyOf(b.traits.role)),
  bothFields: (a, b) => Number(familyOf(a.traits.role) === 'field' && familyOf(b.traits.role) === 'field'),
  sameIdentifier: (a, b) => Number(a.identifiers.some((mark) => b.identifiers.includes(mark))),
  samePath: (a, b) => Number(a.path !== '' && a.path === b.path),
  pathWords: (a, b) => overlap(a.pathWords, b.pathWords),
  queryParts: (a, b) => overlap(a.queryParts, b.queryParts),
  classes: (a, b) => overlap(a.classes, b.classes),
  markupWords: (a, b) => overlap(a.markup, b.markup),
  nearWords: (a, b) => overlap(a.near, b.near),
  // A redesign moves a control along its bar or its column, and seldom out of both.
  inLine: byBoxes((a, b) => Math.exp(-Math.min(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) / 300)),
  withinPage: byBoxes((_, b) => Number(b.x + b.width > 0 && b.y + b.height > 0)),
  sameColumn: byBoxes((a, b) => Math.exp(-Math.abs(a.x - b.x) / 300)),
  sameDepth: byBoxes((a, b) => ratio(Math.abs(a.y) + 100, Math.abs(b.y) + 100)),
  sameWidth: byBoxes((a, b) => ratio(a.width, b.width)),
  sameRightEdge: byBoxes((a, b) => Math.exp(-Math.abs(a.x + a.width - b.x - b.width) / 40)),
  sameHeight: byBoxes((a, b) => ratio(a.height, b.height)),
} satisfies Record<string, (a: Profile, b: Profile) => number>;

export type FeatureName = keyof typeof FEATURES;
export const featureNames = Object.keys(FEATURES) as FeatureName[];

/** `npm run bench:tasks -- relocate --write` fits these. */
export interface Tuning {
  weights: Record<FeatureName, number>;
  /** Below this score, it is likelier that the target is gone than that the control is the target. */
  threshold: number;
}

export const tuning: Tuning = tuned;

export function featuresOf(recorded: Traits, present: Traits): number[] {
  const [a, b] = [cachedProfile(recorded), cachedProfile(present)];
  return featureNames.map((name) => FEATURES[name](a, b));
}

export const scoreOf = (recorded: Traits, present: Traits, { weights }: Tuning): number =>
  featuresOf(recorded, present).reduce((sum, value, at) => sum + value * weights[featureNames[at] as FeatureName], 0);
