import { refsOf } from '../commands/calls';
import { wordingOf } from '../commands/wording';
import { nameIn } from '../gate/seal';
import { originOf } from '../gate/validity';
import { fingerprintOf } from '../locators/fingerprint';
import type { PageTree } from '../tree/types';
import type { Call, CommandRecord, Step } from './types';

/** The record that is saved before a command runs. */
export function recordOf(call: Call, step: Step, tabId: number, tree: PageTree): CommandRecord {
  return {
    call,
    wording: wordingOf(call, (ref) => nameIn(tree, ref)),
    state: 'acting',
    tabId,
    url: tree.url,
    targets: refsOf(call).map((ref) => ({
      ref,
      fingerprint: fingerprintOf(tree, ref),
      found: originOf(ref, step).found,
    })),
    risks: [],
  };
}
