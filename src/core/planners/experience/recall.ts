import type { Run } from '../../run/types';
import { siteOf } from '../../sites';
import { overlap, tellingWordsOf } from '../../text/words';
import type { Episode, Place } from './format';

const LEAST_LIKENESS = 0.3;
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

/** Two tasks of one kind share their words apart from their values, while two kinds may share all their values. */
function likeness({ instruction, commands }: Episode, asked: Set<string>): number {
  const values = tellingWordsOf(commands.flatMap((line) => line.match(/(?<=\/\* was ).*?(?= \*\/)/g) ?? []).join(' '));
  const kindOf = (words: Set<string>): Set<string> => new Set([...words].filter((word) => !values.has(word)));
  return overlap(kindOf(tellingWordsOf(instruction)), kindOf(asked));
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
    .map((episode) => ({ episode, score: likeness(episode, asked) }))
    .sort((a, b) => b.score - a.score);
  const example = best && best.score >= LEAST_LIKENESS ? best.episode : undefined;
  return {
    example,
    places: steps.length < STEPS_WITH_PLACES ? placesFor(asked, here, example) : [],
    rejections: here.flatMap(({ rejections }) => rejections).slice(0, 3),
  };
}
