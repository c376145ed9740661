import { refsOf } from '../commands/calls';
import { wordingOf } from '../commands/wording';
import { destinationOf, type Subject } from '../policy/subject';
import type { Risk, ShownCall } from '../run/types';
import { siteOf } from '../sites';
import { clip, digest } from '../text';
import { contextOf, indexOfRef, nodeOf } from '../tree/nodes';
import type { PageTree, Ref, TreeNode } from '../tree/types';

/** After this many lapses in a row the page is taken to be restless, and an approval covers the target alone. */
export const MAX_LAPSES = 2;
const NEIGHBOURS = 25;

/** Clocks and ages tick without anything having changed. */
const withoutClocks = (text: string): string =>
  text.replace(/\b\d{1,2}:\d\d(:\d\d)?(\.\d+)?|\b\d+ ?(ms|s|secs?|seconds?|mins?|minutes?)\b/gi, '');

function contentOf(node: TreeNode): string {
  if (node.kind === 'text') return node.text;
  if (node.kind === 'group') return node.name ?? '';
  const { checked, selected, expanded, pressed, secret } = node.state ?? {};
  return [node.name, node.value, checked, selected, expanded, pressed, secret].join();
}

export const pageDigestOf = ({ url, viewport, nodes }: PageTree): string =>
  digest(`${url} ${viewport.scrollY} ${withoutClocks(nodes.map(contentOf).join('\n'))}`);

export function nameIn(tree: PageTree, ref: Ref): string {
  const node = nodeOf(tree, ref);
  return node?.name ? clip(node.name, 80) : `the ${node?.role ?? 'element'}`;
}

export function showCall(subject: Subject, risks: Risk[], tree: PageTree, lapses = 0): ShownCall {
  const { call, node } = subject;
  const refs = refsOf(call);
  const targets = refs.length === 0 && node ? [node.ref] : refs;
  const context = targets[0] === undefined ? '' : contextOf(tree, targets[0]);
  const steadyContext = lapses < MAX_LAPSES ? withoutClocks(context) : context.replace(/\d/g, '');
  const names = targets.map((ref) => withoutClocks(nameIn(tree, ref)));
  // The run enters a site with its first call there, which must not void the approval of the next.
  const lasting = risks.filter(({ kind }) => kind !== 'new-site').map(({ kind, site }) => kind + site);
  const place = targets.length > 0 && siteOf(tree.url);
  const seal = digest(JSON.stringify([call, targets, names, steadyContext, destinationOf(subject), place, lasting]));
  return {
    call,
    wording: wordingOf(call, (ref) => nameIn(tree, ref)),
    refs: targets,
    context: context || undefined,
    risks,
    seal,
  };
}

/** What the user saw when approving: the page and its calls, and for a risky call its form and the text around it. */
export function sceneOf(judged: { subject: Subject; shown: ShownCall }[], tree: PageTree, lapses = 0): string {
  const surroundings = judged.flatMap(({ subject: { node, facts }, shown }) => {
    if (!node || shown.risks.length === 0) return [];
    const at = indexOfRef(tree, node.ref);
    const near = lapses < MAX_LAPSES ? tree.nodes.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS) : [];
    return [facts?.form?.digest, withoutClocks(near.map(contentOf).join('\n'))];
  });
  return digest(JSON.stringify([tree.url, tree.documentId, judged.map(({ shown }) => shown.seal), surroundings]));
}
