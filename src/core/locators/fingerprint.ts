import type { PageTree, Ref } from '../tree/types';

/** What is kept of a target so that it can be found again. */
export interface Fingerprint {
  role: string;
  name: string;
}

export function fingerprintOf(tree: PageTree, ref: Ref): Fingerprint | undefined {
  const node = tree.nodes.find((each) => each.kind !== 'text' && each.ref === ref);
  return node && node.kind !== 'text' ? { role: node.role, name: node.name ?? '' } : undefined;
}
