import { unfinishedCommandOf } from '../../core/run/steps';
import type { DialogAnswer } from '../../core/run/types';
import { answerDialog, openDialog } from '../page/dialogs';
import { redactor } from '../storage/vault';
import type { Turn } from './turn';
import { askAboutDialog, recordResult } from './verify';

/** Puts the tab's open dialog to the user, and says whether there was one. */
export async function raiseDialog(turn: Turn): Promise<boolean> {
  const dialog = await openDialog(turn.run.tabId);
  if (dialog) await askAboutDialog(turn, (await redactor())(dialog));
  return dialog !== undefined;
}

export async function answerStoredDialog(turn: Turn, { dialog, accepted, text }: DialogAnswer): Promise<void> {
  const open = (await redactor())(await openDialog(turn.run.tabId));
  // The user may have answered it on the page, and the page may have asked something else since.
  const isSame = open?.type === dialog.type && open.message === dialog.message;
  await turn.record({ type: 'dialog-answered' });
  if (!isSame || turn.signal.aborted) return;
  const result = await answerDialog(turn.run.tabId, accepted, text);
  turn.forgetLook();
  if (!unfinishedCommandOf(turn.run)) return;
  const note = `The page asked “${dialog.message}”, which was ${accepted ? 'accepted' : 'declined'}.`;
  await recordResult(turn, result.ok ? { ...result, notes: [note, ...result.notes] } : result, undefined);
  if (!accepted) await turn.record({ type: 'step-ended', outcome: 'rejected', message: note });
}
