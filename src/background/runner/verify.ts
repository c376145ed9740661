import type { ActionResult, NativeDialog } from '../../core/page/actions';
import { siteOf } from '../../core/sites';
import { diffTrees } from '../../core/tree/diff';
import type { PageChange, PageTree } from '../../core/tree/types';
import { showTab } from '../page/tabs';
import { redactor } from '../storage/vault';
import type { Turn } from './turn';

/** The action is done whether or not the page can be read afterwards; the next look reports why it cannot. */
async function changeSince(turn: Turn, before: PageTree | undefined): Promise<PageChange | undefined> {
  try {
    const after = await turn.look();
    return before && diffTrees(before, after);
  } catch {
    return { summary: 'The page could not be read afterwards.', appeared: [] };
  }
}

export async function askAboutDialog(turn: Turn, dialog: NativeDialog): Promise<void> {
  const text =
    dialog.message || (dialog.type === 'beforeunload' ? 'Leave this page? Changes may not be saved.' : 'Go on?');
  await turn.record({ type: 'waiting', pending: { id: crypto.randomUUID(), kind: 'dialog', text, dialog } });
}

/** Reads back what an action did, and records it. An action held up by a dialog stays unfinished. */
export async function recordResult(turn: Turn, given: ActionResult, before: PageTree | undefined): Promise<void> {
  const result = (await redactor())(given);
  if (!result.ok) {
    turn.forgetLook();
    await turn.record({
      type: 'command-finished',
      result: { state: result.uncertain ? 'unknown' : 'failed', error: result.problem.message },
    });
    return;
  }
  if (result.dialog) return askAboutDialog(turn, result.dialog);
  const change = await changeSince(turn, before);
  const current = result.openedTabIds.at(-1);
  const notes = [...result.notes];
  if (current !== undefined) notes.push(`A new tab opened; now in tab ${current}.`);
  // "It changed nothing" would invite a second order.
  if (!change?.summary && before && result.sentTo?.includes(siteOf(before.url))) {
    notes.push('The page looks the same, but it sent data to its site. Check the result before you repeat this.');
  }
  if (current !== undefined) await showTab(turn.run.tabId, current);
  await turn.record({
    type: 'command-finished',
    result: { state: 'done', change, notes },
    tabs: { opened: result.openedTabIds, current },
  });
}
