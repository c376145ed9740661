import { addressOf } from '../policy/subject';
import { fold } from '../text';
import { nodeOf } from '../tree/nodes';
import type { PageTree, Ref } from '../tree/types';
import type { CommandRecord } from './types';

export type Verdict = 'took-effect' | 'safe-to-retry' | 'unsettled';

/** What the page says of an action that was cut off. A changed page alone proves nothing: pages change by themselves. */
export function verdictOn({ call, url, risks }: CommandRecord, tree: PageTree): Verdict {
  const node = nodeOf(tree, call.args[0] as Ref);
  const control = node?.kind === 'control' ? node : undefined;
  // Setting a value twice leaves the same value, so it may be tried again unless it commits to something.
  const settled = (isSet: boolean): Verdict => {
    if (isSet) return 'took-effect';
    return control && risks.every(({ kind }) => ['secret', 'carry', 'new-site'].includes(kind))
      ? 'safe-to-retry'
      : 'unsettled';
  };
  switch (call.do) {
    case 'type':
      return settled(control !== undefined && !control.state?.secret && (control.value ?? '') === call.args[1]);
    case 'select':
      return settled(fold(control?.value ?? '') === fold(call.args.slice(1).join(', ')));
    case 'check':
      return settled(control !== undefined && (control.state?.checked === true) === (call.args[1] !== false));
    case 'hover':
    case 'scroll':
    case 'switchTab':
    case 'closeTab':
      return 'safe-to-retry';
    case 'goto':
      return tree.url !== url && tree.url === addressOf(String(call.args[0]), url) ? 'took-effect' : 'unsettled';
    default:
      return 'unsettled';
  }
}
