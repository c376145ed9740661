import { keepBest } from '../../lists';
import { controlsOf, endOf, ITEM_ROLES } from '../../page/nodes';
import { readData } from '../../page/read';
import type { ControlNode, PageTree } from '../../page/types';
import type { Run, Step } from '../../run/types';
import { clip, oneLine } from '../../text';
import { withoutCounts } from '../../text/words';

/** A longer name, or one with a number in it, is a record and not a part of the site. */
const LONGEST_NAME = 45;
const MOST_A_STEP = 80;
const OPTIONS_SHOWN = 6;
/** An item with fewer parts is a menu's entry. */
const LEAST_RECORD_NODES = 3;
const RECORDS_SHOWN = 3;
const RECORD_LENGTH = 170;

function landmarkOf({ role, name, options }: ControlNode): string | undefined {
  const label = oneLine(withoutCounts(name));
  if (!/\p{L}/u.test(label) || /\d\d/.test(label) || label.length > LONGEST_NAME) return undefined;
  const choices = options?.slice(0, OPTIONS_SHOWN).map((option) => clip(option, 25));
  return `${role} ${JSON.stringify(label)}${choices ? ` (${choices.join('|')})` : ''}`;
}

/** The first records of the page's fullest list, as `read` gives them, so that a later program can choose among such. */
function sampleOf(tree: PageTree): string | undefined {
  const items = tree.nodes.flatMap((node, at) =>
    node.kind === 'group' && ITEM_ROLES.has(node.role) ? { node, size: endOf(tree, at) - at - 1 } : [],
  );
  const records = items.filter(({ size }) => size >= LEAST_RECORD_NODES);
  const lists = new Map<number, typeof records>();
  for (const record of records) {
    const { parent } = record.node;
    lists
      .set(parent, lists.get(parent) ?? [])
      .get(parent)
      ?.push(record);
  }
  const [list] = keepBest([...lists.values()], ({ length }) => length);
  if (!list || list.length < 2) return undefined;
  const texts = list.slice(0, RECORDS_SHOWN).map(({ node }) => clip(readData(tree, node.ref), RECORD_LENGTH));
  return `${list[0]?.node.role}s that read like ${texts.map((text) => JSON.stringify(text)).join(', ')}`;
}

/** What a run first met on the page for which a step was proposed. */
type Seen = { landmarks?: string[]; sample?: string };

export const seenAt = ({ tag }: Step): Seen => (tag as Seen | undefined) ?? {};

/** The tag of a step that is proposed for this page. It is how a run remembers where things are. */
export function tagFor({ steps }: Run, tree: PageTree): Seen {
  const known = new Set(steps.flatMap((step) => seenAt(step).landmarks ?? []));
  const shown = controlsOf(tree).flatMap((control) => (control.blocked ? [] : (landmarkOf(control) ?? [])));
  const landmarks = [...new Set(shown)].filter((each) => !known.has(each)).slice(0, MOST_A_STEP);
  const sample = sampleOf(tree);
  return { landmarks, ...(sample && { sample }) };
}
