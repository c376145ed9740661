import { ancestorsOf, CELL_ROLES, DIALOG_ROLES, endOf, ITEM_ROLES, wordsOf } from '../page/nodes';
import type { PageTree, TreeNode } from '../page/types';
import { clip, digest } from '../text';
import { familyOf } from './markup';
import type { Cell, Traits } from './schema';

const TEXT_LENGTH = 120;
const ITEM_TEXTS = 24;
const NEAR_NODES = 5;
/** How many nodes back a text or a heading can be and still say something about an element. */
const LEAD_REACH = 6;
const HEADING_REACH = 150;
const LANDMARKS = new Set(['banner', 'navigation', 'contentinfo', 'complementary', 'menu']);

export const roleOf = (node: TreeNode): string =>
  node.kind !== 'text' ? node.role : node.heading ? 'heading' : 'text';

const isHeading = (node: TreeNode | undefined): boolean => node?.kind !== 'group' && Boolean(node?.heading);

/** Texts by the index of their node. */
function textsAt(tree: PageTree, start: number, end: number, except: number): Map<number, string> {
  const texts = new Map<number, string>();
  const own = wordsOf(tree.nodes[except]);
  for (let at = Math.max(start, 0); at < end && texts.size < ITEM_TEXTS; at++) {
    if (at >= except && at < endOf(tree, except)) continue;
    const node = tree.nodes[at];
    // In a table of fields, a row is known by what its fields hold. Its buttons say what can be done, not to what.
    const isField = node?.kind === 'control' && familyOf(node.role) === 'field';
    const text = isField
      ? node.role === 'textbox' && node.value
      : node && !['button', 'option'].includes(roleOf(node)) && wordsOf(node);
    if (text && text !== own) texts.set(at, clip(text, TEXT_LENGTH));
  }
  return texts;
}

const textsBetween = (...range: Parameters<typeof textsAt>): string[] => [...textsAt(...range).values()];

/** The texts within a row, as the controls in it see them. */
export const textsIn = (tree: PageTree, item: number, except = -1): string[] =>
  textsBetween(tree, item + 1, endOf(tree, item), except < 0 ? tree.nodes.length : except);

/** The innermost row, card or list item that says more than the node itself does. */
export function itemAround(tree: PageTree, index: number): number | undefined {
  const node = tree.nodes[index];
  if (node?.kind === 'group' && ITEM_ROLES.has(node.role)) return index;
  for (const [at, { role, kind }] of ancestorsOf(tree, index)) {
    if (DIALOG_ROLES.has(role) || role === 'listbox') return undefined;
    if ((ITEM_ROLES.has(role) || (kind === 'control' && role !== 'scrollable')) && textsIn(tree, at, index).length) {
      return at;
    }
  }
  return undefined;
}

/** Stands in for a row where the markup has none: the node's line, or else the texts since the last like control. */
export function looseItem(tree: PageTree, index: number): string[] {
  const { nodes } = tree;
  let [start, end] = [index, endOf(tree, index)];
  while (start > 0 && nodes[start]?.inline) start--;
  while (nodes[end]?.inline) end++;
  const line = textsBetween(tree, start, end, index);
  const isTwin = (at: number) => at !== index && wordsOf(nodes[at]) === wordsOf(nodes[index]);
  if (line.length > 0 && !nodes.slice(start, end).some((_, at) => isTwin(start + at))) return line;

  const first = Math.max(index - LEAD_REACH, (nodes[index]?.parent ?? -1) + 1);
  start = index;
  while (start > first && !isTwin(start - 1) && !isHeading(nodes[start])) start--;
  return textsBetween(tree, start, index, index);
}

export function regionOf(tree: PageTree, index: number): string | undefined {
  const roles = [...ancestorsOf(tree, index)].map(([, { role }]) => role);
  return roles.some((role) => DIALOG_ROLES.has(role)) ? 'dialog' : roles.findLast((role) => LANDMARKS.has(role));
}

export const isListed = (tree: PageTree, index: number): boolean =>
  !LANDMARKS.has(regionOf(tree, index) ?? '') &&
  [...ancestorsOf(tree, index)].some(([, { role }]) => ITEM_ROLES.has(role));

export function sectionOf(tree: PageTree, index: number): string | undefined {
  const [named = -1, group] =
    [...ancestorsOf(tree, index)].find(([, each]) => each.kind === 'group' && each.name) ?? [];
  for (let at = index - 1; at > Math.max(named, index - HEADING_REACH); at--) {
    const node = tree.nodes[at];
    // A heading within an earlier card heads that card alone.
    const reaches = node && (node.parent < 0 || endOf(tree, node.parent) > index);
    if (reaches && isHeading(node)) return clip(wordsOf(node), TEXT_LENGTH);
  }
  return group?.name && clip(group.name, TEXT_LENGTH);
}

/** The heading that opens a card, perhaps after its toolbar. */
export function titleOf(tree: PageTree, item: number): string | undefined {
  const [first = -1] = textsAt(tree, item + 1, endOf(tree, item), tree.nodes.length).keys();
  const heading = [item + 1, first].map((at) => tree.nodes[at]).find(isHeading);
  return heading && clip(wordsOf(heading), TEXT_LENGTH);
}

function childrenOf(tree: PageTree, parent: number): number[] {
  const children: number[] = [];
  for (let at = parent + 1; at < endOf(tree, parent); at = endOf(tree, at)) children.push(at);
  return children;
}

export function cellOf(tree: PageTree, index: number): Cell | undefined {
  const around = [index, ...[...ancestorsOf(tree, index)].map(([at]) => at)];
  const inCell = around.findIndex((at) => CELL_ROLES.has(roleOf(tree.nodes[at] as TreeNode)));
  const [cell, row, table] = inCell < 0 ? [] : around.slice(inCell);
  if (cell === undefined || row === undefined || table === undefined) return undefined;
  const column = childrenOf(tree, row).indexOf(cell);
  const header = childrenOf(tree, table + 1)[column];
  const isHeader = header !== undefined && roleOf(tree.nodes[header] as TreeNode) === 'columnheader';
  return { column, header: isHeader ? textsIn(tree, header)[0] : undefined };
}

/** The texts of a node's row, and in a table their cells. */
export function rowAround(tree: PageTree, item: number, index: number): Pick<Traits, 'item' | 'cells'> {
  const texts = textsAt(tree, item + 1, endOf(tree, item), item === index ? tree.nodes.length : index);
  const cells = roleOf(tree.nodes[item] as TreeNode) === 'row' ? [...texts.keys()].map((at) => cellOf(tree, at)) : [];
  return { item: [...texts.values()], cells: cells.length > 0 && cells.every((cell) => !!cell) ? cells : undefined };
}

/** The header of the node's column, or else the last text before it. */
export function leadOf(tree: PageTree, index: number): string | undefined {
  const before = tree.nodes.slice(Math.max(index - LEAD_REACH, 0), index).findLast((node) => node.kind === 'text');
  return cellOf(tree, index)?.header ?? (before && clip(before.text, TEXT_LENGTH));
}

export const nearOf = (tree: PageTree, index: number): string[] =>
  tree.nodes
    .slice(Math.max(index - NEAR_NODES, 0), index + NEAR_NODES + 1)
    .filter((node) => node !== tree.nodes[index])
    .map((node) => clip(wordsOf(node), TEXT_LENGTH / 2))
    .filter(Boolean);

const slots = new WeakMap<TreeNode[], Map<string, Map<number, string>>>();

function slotsIn(tree: PageTree, container: number, kind: TreeNode['kind']): Map<number, string> {
  const end = container < 0 ? tree.nodes.length : endOf(tree, container);
  const members: number[] = [];
  for (let at = container + 1; at < end; at++) if (tree.nodes[at]?.kind === kind) members.push(at);
  const role = container < 0 ? '' : roleOf(tree.nodes[container] as TreeNode);
  // Rows change places, but the second form stays the second.
  const earlier = ITEM_ROLES.has(role)
    ? []
    : tree.nodes.slice(0, container + 1).filter((each) => roleOf(each) === role);
  const shape = digest([role, earlier.length, ...members.map((at) => roleOf(tree.nodes[at] as TreeNode))].join());
  return new Map(members.map((at, place) => [at, `${shape}.${place}`]));
}

/** Equal for two nodes when their rows or forms hold the same kinds of node, and they have the same place there. */
export function slotOf(tree: PageTree, index: number): string | undefined {
  const item = itemAround(tree, index);
  const around = [...ancestorsOf(tree, index)].find(([, { role }]) => !ITEM_ROLES.has(role) && !CELL_ROLES.has(role));
  const container = item !== undefined && item !== index ? item : (around?.[0] ?? -1);
  const { kind } = tree.nodes[index] as TreeNode;
  const known = slots.get(tree.nodes) ?? new Map<string, Map<number, string>>();
  const inContainer = known.get(`${container}${kind}`) ?? slotsIn(tree, container, kind);
  slots.set(tree.nodes, known.set(`${container}${kind}`, inContainer));
  return inContainer.get(index);
}

const isSubmit = (node: TreeNode | undefined): boolean =>
  node?.kind === 'control' && (node.hints.type ?? node.hints.tag.replace('button', 'submit')) === 'submit';

export function submittedBy(tree: PageTree, index: number): string | undefined {
  const [form] =
    [...ancestorsOf(tree, index)].find(([, { role }]) => ['form', 'search', 'dialog'].includes(role)) ?? [];
  if (form === undefined || !isSubmit(tree.nodes[index])) return undefined;
  const inside = tree.nodes.slice(form + 1, endOf(tree, form));
  const fields = inside.flatMap((node) => (node.kind === 'control' && !isSubmit(node) && node.hints.name) || []);
  return fields.length > 0 && inside.filter(isSubmit).length === 1
    ? digest([...new Set(fields)].sort().join())
    : undefined;
}
