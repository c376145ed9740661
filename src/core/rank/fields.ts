import type { ControlNode } from '../tree/types';
import { type ControlPlace, type Outline, wordsIn } from './outline';
import { tokenize, tokenizeMarkup } from './words';

/** The words that speak for a control, by where they come from. */
export interface Fields {
  name: string[];
  /** Placeholder, title and value. */
  shown: string[];
  markup: string[];
  options: string[];
  caption: string[];
  item: string[];
  /** The heading above it and the name of its group. */
  section: string[];
}

const MAX_OPTIONS = 300;

function markupOf({ hints }: ControlNode): string[] {
  const address = hints.href?.replace(/^\w+:\/\/[^/]*/, '').slice(-60);
  const parts = [
    hints.type,
    hints.name,
    hints.id,
    hints.testId,
    hints.autocomplete,
    hints.className?.slice(0, 80),
    address,
  ];
  return tokenizeMarkup(parts.filter(Boolean).join(' ')).filter((word) => word.length > 1 && !/^\d/.test(word));
}

function fieldsOfControl(outline: Outline, place: ControlPlace, itemWords: Map<number, string[]>): Fields {
  const { node, words, caption, item, heading, section } = place;
  const wordsAt = (index: number): string[] => outline.places[index]?.words ?? [];
  const itsItem = itemWords.get(item) ?? wordsIn(outline, item);
  itemWords.set(item, itsItem);
  return {
    name: words.slice(0, 40),
    shown: tokenize([node.hints.placeholder, node.hints.title, node.value?.slice(0, 80)].filter(Boolean).join(' ')),
    markup: markupOf(node),
    options: node.options ? tokenize(node.options.slice(0, MAX_OPTIONS).join(' ')) : [],
    caption: wordsAt(caption).slice(-12),
    item: itsItem,
    section: [...wordsAt(heading).slice(0, 12), ...wordsAt(section).slice(0, 12)],
  };
}

const known = new WeakMap<Outline, Fields[]>();

/** One for each of the outline's controls. */
export function fieldsOf(outline: Outline): Fields[] {
  const itemWords = new Map<number, string[]>();
  const fields = known.get(outline) ?? outline.controls.map((place) => fieldsOfControl(outline, place, itemWords));
  known.set(outline, fields);
  return fields;
}
