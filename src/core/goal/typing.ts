import type { Scene } from '../literal/verdict';
import { takesText } from '../rank/kinds';
import { keepBest } from '../rank/lists';
import type { ControlPlace } from '../rank/outline';
import { MARK, maskQuotes } from '../rank/quotes';
import { readRequest } from '../rank/request';
import { type Claim, callOn, holds, SAID, soleOf } from './claims';
import type { Wish } from './wishes';

/** What the field is called that takes the words after a cue. */
const FIELDS_BY_CUE: [cue: RegExp, names: string[]][] = [
  [/^(?:from|starting|leaving)/, ['origin']],
  [/^to$/, ['destination', 'to']],
  [/^(?:in|near|around|at)$/, ['location', 'city', 'destination']],
];
const LABEL_WORDS = 3;
const LONGEST_QUERY = 8;

const fieldsOf = ({ outline }: Scene): ControlPlace[] =>
  outline.controls.filter(({ node, region }) => takesText(node) && !node.state?.secret && region !== 'footer');

const typing = (place: ControlPlace, meets: number[], text: string): Claim => ({
  place,
  meets,
  call: callOn('type', place, text),
  completes: text,
});

/** The ways to read a wish as a label and a value: "summary “No sound”", "name is Ann", "postcode LS1". */
function labelledValuesOf({ text }: Wish): [label: string, value: string][] {
  const { text: masked, unquote } = maskQuotes(text);
  const marked = new RegExp(`^(.+?)(?: is| as| =)? (${MARK})$`).exec(masked) ?? /^(.+?) (?:is|as|=) (.+)$/.exec(masked);
  if (marked) return [[marked[1] ?? '', unquote(marked[2] ?? '')]];
  if (/^\S+@\S+$/.test(text)) return [['email', text]];
  const words = text.split(' ');
  // Without a sign between them, only a capital or a digit shows where the value starts.
  const start = words.findIndex((word) => /^[\p{Lu}\d]|@/u.test(word));
  return start > 0 && start <= LABEL_WORDS ? [[words.slice(0, start).join(' '), words.slice(start).join(' ')]] : [];
}

/** The text field that the wish names, or that its first word calls for. */
export function claimByField(scene: Scene, wish: Wish, at: number, taken: Set<number>): Claim | undefined {
  const fields = fieldsOf(scene).filter(({ node }) => !taken.has(node.ref));
  for (const [label, value] of labelledValuesOf(wish)) {
    const compare = scene.ranker.comparing(label);
    const named = fields.filter(({ node }) => compare(node.name).recall >= SAID);
    const best = keepBest(named, ({ node }) => compare(node.name).precision);
    if (best.length > 0) return soleOf(best.map((place) => typing(place, [at], value)));
  }
  const { text, unquote } = maskQuotes(wish.text);
  for (const name of FIELDS_BY_CUE.find(([cue]) => cue.test(wish.cue))?.[1] ?? []) {
    const named = fields.filter(({ node }) =>
      name === 'to'
        ? /^to\W*$/i.test(node.name)
        : holds(scene, `${node.name} ${node.hints.placeholder ?? ''}`, name) ||
          (name === 'origin' && /^from\b/i.test(node.name)),
    );
    if (named.length > 0) return soleOf(named.map((place) => typing(place, [at], unquote(text))));
  }
  return undefined;
}

/** The search box that the model ranks first, for words that no other control takes. */
export function claimBySearch(scene: Scene, query: string, meets: number[], taken: Set<number>): Claim | undefined {
  const { outline, ranker } = scene;
  const { text, unquote } = maskQuotes(query);
  if (text.split(' ').length > LONGEST_QUERY) return undefined;
  const isSearchBox = ({ node }: ControlPlace): boolean =>
    node.role === 'searchbox' ||
    node.hints.name === 'q' ||
    (holds(scene, `${node.name} ${node.hints.placeholder ?? ''}`, 'search') && !holds(scene, node.name, 'location'));
  const boxes = new Set(fieldsOf(scene).filter((place) => isSearchBox(place) && !taken.has(place.node.ref)));
  const best = ranker
    .rank(outline, readRequest(`search for ${query}`, outline))
    .find(({ place, operation }) => boxes.has(place) && operation !== 'click');
  return best && { ...typing(best.place, meets, unquote(text)), completes: undefined };
}
