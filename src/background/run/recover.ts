import { commandOf, intentOf, requestOf } from '../../core/commands';
import type { ActionCommand } from '../../core/commands/define';
import { nodeOf } from '../../core/page/nodes';
import type { PageTree } from '../../core/page/types';
import { writesOf } from '../../core/run/outcome';
import { commits, unfinishedCommandOf } from '../../core/run/steps';
import type { CommandRecord } from '../../core/run/types';
import { flushRequests } from '../network';
import { raiseDialog } from './act';
import type { Turn } from './turn';
import { askAboutWrites, endStepOnFault, noteRequests } from './writes';

type Verdict = 'took-effect' | 'safe-to-retry' | 'unsettled';

/** What the page says of an action that was cut off. A changed page alone proves nothing: pages change by themselves. */
function verdictOn(record: CommandRecord, command: ActionCommand, tree: PageTree): Verdict {
  const writes = writesOf(record);
  if (writes.some(({ outcome }) => outcome === 'open' || outcome === 'unknown')) return 'unsettled';
  const node = record.targets[0] && nodeOf(tree, record.targets[0].ref);
  const control = node?.kind === 'control' ? node : undefined;
  const isShown = command.tookEffect?.({ control, url: tree.url, urlBefore: record.url }, ...record.call.args);
  // A write that has its answer is judged by that. But a field that saves itself may have sent only part of its text.
  if (writes.length > 0) return isShown || intentOf(record.call)?.kind !== 'enter' ? 'took-effect' : 'unsettled';
  if (isShown) return 'took-effect';
  // Setting a value twice leaves the same value, so it may be tried again unless it commits to something.
  const isSafe = command.repeatable && (!command.setsValue || (control !== undefined && !commits(record)));
  return isSafe ? 'safe-to-retry' : 'unsettled';
}

/** Settles a command that was started and has no result: from the page if it can, else by asking the user. */
export async function recoverCommand(turn: Turn, record: CommandRecord): Promise<unknown> {
  const [command, request] = [commandOf(record.call), requestOf(record.call)];
  if (request && 'text' in request) return turn.waitFor(request);
  if (command.kind !== 'action') return turn.record({ type: 'command-withdrawn' });
  if (await raiseDialog(turn)) return;
  if (record.state === 'acting') await flushRequests(turn.run.tabId);
  const tree = await turn.look();
  if (await askAboutWrites(turn, tree)) return;
  await noteRequests(turn);
  const now = unfinishedCommandOf(turn.run) ?? record;
  const verdict = record.tabId === turn.run.tabId ? verdictOn(now, command, tree) : 'unsettled';
  if (verdict === 'took-effect') {
    const effect = { notes: ['It was cut off, and the page shows that it took place.'] };
    await turn.record({ type: 'command-finished', result: { state: 'done', effect, error: undefined } });
    return endStepOnFault(turn);
  }
  if (verdict === 'safe-to-retry' && record.state === 'acting') return turn.record({ type: 'command-withdrawn' });
  const text = `“${record.wording}” was cut off, and will not be repeated blindly. ${record.error ? `${record.error} ` : ''}Look at the page: did it take effect?`;
  return turn.waitFor({ kind: 'outcome', text });
}
