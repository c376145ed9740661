import { verdictOn } from '../../core/run/recovery';
import { touchesPage } from '../../core/run/steps';
import type { CommandRecord } from '../../core/run/types';
import { raiseDialog } from './dialogs';
import { askUser, isForUser } from './read';
import type { Turn } from './turn';

/** Settles a command that was started and has no result: from the page if it can, else by asking the user. */
export async function recoverCommand(turn: Turn, command: CommandRecord): Promise<void> {
  if (isForUser(command.call)) return askUser(turn, command.call);
  if (!touchesPage(command)) {
    await turn.record({ type: 'command-withdrawn' });
    return;
  }
  if (await raiseDialog(turn)) return;
  const tree = await turn.look();
  const verdict = command.tabId === turn.run.tabId ? verdictOn(command, tree) : 'unsettled';
  if (verdict === 'took-effect') {
    const notes = ['It was cut off, and the page shows that it took effect.'];
    await turn.record({ type: 'command-finished', result: { state: 'done', notes, error: undefined } });
  } else if (verdict === 'safe-to-retry' && command.state === 'acting') {
    await turn.record({ type: 'command-withdrawn' });
  } else {
    const text = `“${command.wording}” was cut off, and will not be repeated blindly. ${command.error ? `${command.error} ` : ''}Look at the page: did it take effect?`;
    await turn.record({ type: 'waiting', pending: { id: crypto.randomUUID(), kind: 'outcome', text } });
  }
}
