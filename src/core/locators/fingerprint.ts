import { ancestorsOf, endOf, indexOfRef, isButtonBar, wordsOf as nodeWords } from '../page/nodes';
import type { PageTree, Ref, TreeNode } from '../page/types';
import { clip } from '../text';
import { stemOf, wordsOf } from '../text/words';
import { agreementOf, areInterchangeable } from './agreement';
import { type Candidate, indexPage, type PageIndex } from './candidates';
import { isIdentifier, isSameItem, keyOf, LEAST_IN_GROUP } from './items';
import { familyOf } from './markup';
import type { Fingerprint, Traits } from './schema';
import { itemAround, roleOf, textsIn } from './surroundings';

export type { Fingerprint } from './schema';

/** Bounds on what is compared and kept, so that a page of 20,000 rows costs little more than one of 200. */
const PEERS = 200;
const OTHERS = 40;
const NAMESAKES = 8;
const OTHER_KEYS = 12;

/** Up to `count` items around `at`, the nearest first. */
function around<Item>(items: Item[], at: number, count: number): Item[] {
  const distances = Array.from({ length: Math.min(items.length, count) }, (_, step) => step + 1);
  const both = distances.flatMap((distance) => [items[at - distance], items[at + distance]]);
  return both.filter((item) => item !== undefined).slice(0, count);
}

/** The texts of the rows beside a row. */
function siblingRows(tree: PageTree, item: number): string[][] {
  const parent = tree.nodes[item]?.parent ?? -1;
  const end = parent < 0 ? tree.nodes.length : endOf(tree, parent);
  const rows: number[] = [];
  for (let at = parent + 1; at < end; at = endOf(tree, at)) if (tree.nodes[at]?.kind !== 'text') rows.push(at);
  const isHeader = (row: number) =>
    tree.nodes.slice(row + 1, row + 2).some((cell) => 'role' in cell && cell.role === 'columnheader');
  const others = around(rows, rows.indexOf(item), PEERS).filter((row) => !isHeader(row));
  return others.map((row) => textsIn(tree, row)).filter((texts) => texts.length > 0);
}

function rowOf(tree: PageTree, own: Candidate, twins: Candidate[]): Pick<Fingerprint, 'item' | 'key' | 'otherKeys'> {
  const index = indexOfRef(tree, own.ref);
  const itemIndex = itemAround(tree, index);
  const traits = own.traits();
  const isLooseRow = (twin: Traits) =>
    !twin.item && agreementOf({ ...traits, lead: twin.lead }, twin) >= agreementOf(traits, traits);
  if (itemIndex === undefined && !(traits.hints && twins.some((twin) => isLooseRow(twin.traits())))) return {};
  if (itemIndex !== undefined && traits.submits && twins.length === 0 && isButtonBar(tree, itemIndex)) return {};
  // A drop zone around an editor is named after the text being written, and is no record.
  if (twins.length === 0 && itemIndex !== undefined && roleOf(tree.nodes[itemIndex] as TreeNode) === 'dropzone')
    return {};

  const item = own.row();
  const twinRows = twins
    .filter((twin) => itemIndex === undefined || itemAround(tree, indexOfRef(tree, twin.ref)) !== itemIndex)
    .map((twin) => twin.row());
  const peers = [...twinRows, ...(itemIndex === undefined ? [] : siblingRows(tree, itemIndex))].filter(
    (row) => row.length > 0,
  );
  // With no twin to tell it from, a card's title is enough, and the rest of the card may change freely.
  const key = keyOf(
    twins.length === 0 && traits.title && traits.title !== traits.name ? [traits.title] : item,
    peers,
    twinRows,
  );
  // A link or a label that opens its row names the row, and needs nothing beside it but a number. The box that selects
  // the row may stand before it.
  const texts = itemIndex === undefined ? [] : textsIn(tree, itemIndex);
  const inRow = itemIndex === undefined ? [] : tree.nodes.slice(itemIndex + 1, endOf(tree, itemIndex));
  const boxes = inRow
    .filter((node) => node !== tree.nodes[index] && familyOf(roleOf(node)) === 'toggle')
    .map(nodeWords);
  const isSelector = (text: string, at: number): boolean => at === 0 && traits.role === 'link' && boxes.includes(text);
  const isFirst = texts.find((text, at) => /\p{L}/u.test(text) && !isSelector(text, at)) === traits.name;
  // In a list of one row, a tooltip or a box's label is unique too, and yet would be the same in any other row.
  const isGeneral =
    peers.length === 0 && traits.cell && (traits.hints?.title === traits.name || familyOf(traits.role) === 'toggle');
  // A day in a timeline holds many like links, each of them a record.
  const isLike = (node: TreeNode): boolean =>
    node.kind === 'control' && node.role === 'link' && node.hints.className === traits.hints?.className;
  const isInGroup =
    traits.role === 'link' && !traits.cell && inRow.filter(isLike).length >= Math.max(LEAST_IN_GROUP, texts.length - 1);
  const opensRow = (isFirst && !isGeneral) || isInGroup;
  return {
    item,
    key: opensRow && twins.length === 0 ? key.filter((part) => !isInGroup && wordsOf(part).some(isIdentifier)) : key,
    otherKeys: [...new Set(peers.slice(0, 2 * OTHER_KEYS).flatMap((row) => keyOf(row, [item], []).slice(0, 1)))].slice(
      0,
      OTHER_KEYS,
    ),
  };
}

/** Names that could be mistaken for the target's first, and then those nearest to it. */
function otherNames(page: PageIndex, own: Candidate): string[] {
  const words = new Set(wordsOf(own.plain.name));
  const neighbours = around(page.candidates, page.candidates.indexOf(own), 10 * PEERS).map(({ plain }) => plain.name);
  const names = [...new Set(neighbours)].filter((name) => name && name !== own.plain.name);
  const alike = names.filter((name) => wordsOf(name).some((word) => words.has(word))).slice(0, OTHERS / 4);
  return [...new Set([...alike, ...names])].slice(0, OTHERS).map((name) => clip(name, 80));
}

function framesAround(tree: PageTree, index: number): number[] | undefined {
  const isFrame = (at: number) => roleOf(tree.nodes[at] as TreeNode) === 'frame';
  const holdersOf = (at: number) => [...ancestorsOf(tree, at)].map(([each]) => each).filter(isFrame);
  const places = holdersOf(index).map(
    (frame, depth, holders) =>
      tree.nodes.slice(0, frame).filter((_, at) => isFrame(at) && holdersOf(at)[0] === holders[depth + 1]).length,
  );
  return places.length > 0 ? places.reverse() : undefined;
}

/** Describes an element, and what sets it apart from the others on its page. */
export function fingerprintOf(tree: PageTree, ref: Ref): Fingerprint | undefined {
  const isControl = tree.nodes[indexOfRef(tree, ref)]?.kind === 'control';
  const page = indexPage(tree, isControl ? 'controls' : 'content');
  const own = page.candidates.find((candidate) => candidate.ref === ref);
  if (!own) return undefined;
  const traits = own.traits();
  const stem = stemOf(traits.name);
  const named = page.candidates.filter(
    ({ plain }) => stemOf(plain.name) === stem && (isControl || plain.role === traits.role),
  );
  const twins = around(named, named.indexOf(own), PEERS);
  const fingerprint: Fingerprint = {
    ...traits,
    ...rowOf(tree, own, twins),
    ...(twins.length === 0 && { alone: true }),
    frames: framesAround(tree, indexOfRef(tree, ref)),
    ...(isControl && { others: otherNames(page, own) }),
  };

  // What the row does not rule out is told apart by its place on the page, or failing that by its order.
  const left = twins.filter((twin) => !fingerprint.key?.length || isSameItem(fingerprint, twin.row()));
  const agreement = (twin: Candidate) => agreementOf(traits, twin.traits());
  const equals = left.filter((twin) => agreement(twin) >= agreement(own));
  const namesakes = left.filter((twin) => !equals.includes(twin)).sort((a, b) => agreement(b) - agreement(a));
  if (namesakes.length > 0) {
    fingerprint.namesakes = namesakes
      .slice(0, NAMESAKES)
      .map((twin) => ({ ...twin.traits(), near: undefined, item: undefined, cells: undefined }));
  }
  if (equals.some((twin) => !areInterchangeable(traits, twin.traits()))) {
    const inOrder = named.filter((each) => each === own || equals.includes(each));
    fingerprint.among = { index: inOrder.indexOf(own), count: inOrder.length };
  }
  return fingerprint;
}
