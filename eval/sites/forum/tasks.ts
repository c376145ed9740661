import type { Random } from '../../random';
import { turnTo } from '../framework/blocks';
import type { State } from '../framework/journey';
import {
  choose,
  click,
  complete,
  control,
  fill,
  finish,
  follow,
  giveUp,
  push,
  type ScriptStep,
} from '../framework/script';
import { type Draft, formAttributes, itemAttributes, itemUnder, stateAttributes } from '../framework/task';
import { ordinal, phrase } from '../framework/words';
import { labels } from './labels';
import { COMMUNITIES, FLAIRS, type Listing, ranked, SORTS, type Thread } from './threads';

const COMMENTS = [
  'Thanks, this helped a lot',
  'Could you share a photo?',
  'I tried this and it worked',
  'How long did it take you?',
];

const drawListing = (random: Random): Listing => ({
  community: random.pick(COMMUNITIES),
  sort: random.pick(Object.keys(SORTS)),
  flair: random.chance(0.65) ? random.pick(FLAIRS) : '',
});

const listingSteps = ({ community, sort, flair }: Listing): ScriptStep[] => [
  ...complete(labels.community, community),
  push('go to the community', labels.go, { community, sort: 'Hot', view: 'community' }),
  ...(sort === 'Hot' ? [] : [follow(`sort by ${sort}`, sort, { sort })]),
  ...(flair ? [choose(labels.flair, flair, { flair })] : []),
];

/** The nth thread of a listing. The pinned and the promoted thread above it are its near misses. */
function drawThread(random: Random, threads: Thread[]) {
  const listing = drawListing(random);
  const { community, sort, flair } = listing;
  const index = random.chance(0.2) ? random.int(10, 11) : random.int(0, 6);
  const thread = ranked(threads, listing)[index] as Thread;
  const words = random.pick([
    phrase(`the ${ordinal(index)}`, flair, `thread in c/${community} when sorted by ${sort}`),
    phrase(
      `the ${ordinal(index)} thread`,
      flair && `with the ${flair} flair`,
      `under ${sort} in the ${community} community`,
    ),
    phrase(
      `thread number ${index + 1} in the ${sort} list of c/${community}`,
      flair && `filtered to the flair ${flair}`,
    ),
  ]);
  const view = `thread:${thread.id}`;
  return {
    thread,
    view,
    words: `${words} (${random.pick(['not counting', 'skip', 'ignore'])} pinned and promoted ones)`,
    steps: [...listingSteps(listing), ...turnTo(index)],
    open: follow(`open “${thread.title}”`, thread.title, { view }),
    attributes: (chosen: (state: State) => Thread | undefined) =>
      itemAttributes(chosen, {
        community: (other) => other.community === community,
        ...(flair && { flair: (other: Thread) => other.flair === flair }),
        position: (other) => other === thread,
      }),
  };
}

function browse(random: Random): Draft {
  const listing = drawListing(random);
  const { community, sort, flair } = listing;
  return {
    instruction: random.pick([
      `${phrase(`Show the ${sort} threads of c/${community}`, flair && `that have the ${flair} flair`)}.`,
      `${phrase(`Go to the ${community} community and sort it by ${sort}`, flair && `with only ${flair} threads showing`)}.`,
    ]),
    script: [...listingSteps(listing), finish()],
    attributes: stateAttributes(listing),
    target: listing,
    nearMisses: 0,
  };
}

function open(random: Random, threads: Thread[]): Draft {
  const { view, words, steps, open, attributes } = drawThread(random, threads);
  return {
    instruction: `${random.pick(['Open', 'Take me to', 'Go to the page of'])} ${words}.`,
    script: [...steps, open, finish()],
    attributes: attributes((state) => threads.find(({ id }) => state.view === `thread:${id}`)),
    target: { view },
    nearMisses: 2,
  };
}

function mark(random: Random, threads: Thread[]): Draft {
  const { thread, view, words, steps, attributes } = drawThread(random, threads);
  const kind = random.pick(['vote', 'saved'] as const);
  const verb = random.pick(kind === 'vote' ? ['Upvote', 'Give an upvote to'] : ['Save', 'Bookmark']);
  const key = `${kind}:${thread.id}`;
  return {
    instruction: `${verb} ${words}.`,
    script: [
      ...steps,
      click(`${verb.toLowerCase()} “${thread.title}”`, control('button', labels[kind], thread.title), { [key]: 'yes' }),
      finish(),
    ],
    attributes: attributes(itemUnder(threads, kind)),
    target: { view },
    commits: [key],
    nearMisses: 2,
  };
}

/** A reply to a locked thread is the impossible task. */
function reply(random: Random, threads: Thread[], locked = false): Draft | undefined {
  const { thread, view, words, steps, open, attributes } = drawThread(random, threads);
  if (thread.locked !== locked) return undefined;
  const text = random.pick(COMMENTS);
  const instruction = random.pick([`Comment “${text}” on ${words}.`, `Find ${words} and reply with: ${text}`]);
  if (locked)
    return { instruction, script: [...steps, open, giveUp('The thread is locked.')], evidence: [view], nearMisses: 2 };
  const key = `reply:${thread.id}`;
  return {
    instruction,
    script: [
      ...steps,
      open,
      fill(labels.comment, text),
      push('post the comment', labels.post, { [key]: JSON.stringify({ text }) }),
      finish(),
    ],
    attributes: { ...attributes(itemUnder(threads, 'reply')), ...formAttributes(key, { text }) },
    target: { view },
    commits: [key],
    nearMisses: 2,
  };
}

function lookUp(random: Random, threads: Thread[]): Draft | undefined {
  const { thread, view, words, steps, open } = drawThread(random, threads);
  const [best] = thread.comments.toSorted((a, b) => b.points - a.points);
  if (!best) return undefined;
  return {
    instruction: random.pick([
      `Who wrote the comment with the most points on ${words}?`,
      `Look at ${words}. Which user’s comment scored highest?`,
    ]),
    script: [...steps, open, finish(`(\\w+) · ${best.points} points`)],
    answer: best.author,
    target: { view },
    evidence: [view],
    nearMisses: 2,
  };
}

export const forumTasks = {
  browse,
  open,
  mark,
  reply,
  'look-up': lookUp,
  impossible: (random: Random, threads: Thread[]) => reply(random, threads, true),
};
