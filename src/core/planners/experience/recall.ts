import type { Run } from '../../run/types';
import { siteOf } from '../../sites';
import { overlap, tellingWordsOf } from '../../text/words';
import type { Episode, Place } from './format';

const LEAST_LIKENESS = 0.3;
const LEAST_WORDS_MET = 3;
const LEAST_SHARE_MET = 0.45;
const LEAST_WORDS_IN_PLACE = 2;
const MOST_PLACES = 2;
/** By then a run has seen for itself where things are. */
const STEPS_WITH_PLACES = 2;

export interface Recalled {
  example?: Episode;
  /** Parts of the site that other tasks came by, whose controls this task names. */
  places: (Place & { instruction: string })[];
  rejections: Episode['rejections'];
}

/**
 * Two tasks of one kind share their words apart from their values, while two kinds may share all their values. A task
 * in other words still names the controls that the earlier one met. Gives 0 for an episode that does not fit.
 */
function fitOf({ instruction, commands }: Episode, asked: Set<string>): number {
  const values = tellingWordsOf(commands.flatMap((line) => line.match(/(?<=\/\* was ).*?(?= \*\/)/g) ?? []).join(' '));
  const kindOf = (words: Set<string>): Set<string> => new Set([...words].filter((word) => !values.has(word)));
  const wanted = kindOf(asked);
  const likeness = overlap(kindOf(tellingWordsOf(instruction)), wanted);
  const known = tellingWordsOf([instruction, ...commands].join(' '));
  const met = [...wanted].filter((word) => known.has(word)).length;
  const share = met >= LEAST_WORDS_MET ? met / wanted.size : 0;
  return likeness >= LEAST_LIKENESS || share >= LEAST_SHARE_MET ? likeness + share / 2 : 0;
}

function placesFor(asked: Set<string>, episodes: Episode[], example: Episode | undefined): Recalled['places'] {
  const seen = new Set(example?.places?.map(({ shows }) => shows));
  return episodes
    .flatMap(({ instruction, places = [] }) => places.map((place) => ({ ...place, instruction })))
    .filter(({ shows }) => !seen.has(shows) && seen.add(shows))
    .map((place) => ({ place, shared: [...tellingWordsOf(place.shows)].filter((word) => asked.has(word)).length }))
    .filter(({ shared }) => shared >= LEAST_WORDS_IN_PLACE)
    .sort((a, b) => b.shared - a.shared)
    .slice(0, MOST_PLACES)
    .map(({ place }) => place);
}

/** What past runs on a site have to offer this one: a success of its kind, places, and steps that the user turned down. */
export function recall(episodes: Episode[], { startUrl, instruction, createdAt, steps }: Run): Recalled {
  // A run that ends in another tab must not change the example part-way.
  const here = episodes.filter(({ site, at }) => site === siteOf(startUrl) && at <= createdAt);
  const asked = tellingWordsOf(instruction);
  const [best] = here
    .filter(({ commands }) => commands.length > 0)
    .map((episode) => ({ episode, score: fitOf(episode, asked) }))
    .sort((a, b) => b.score - a.score);
  const example = best && best.score > 0 ? best.episode : undefined;
  return {
    example,
    places: steps.length < STEPS_WITH_PLACES ? placesFor(asked, here, example) : [],
    rejections: here.flatMap(({ rejections }) => rejections).slice(0, 3),
  };
}
