import browser from 'webextension-polyfill';
import { commandOf, setsValue } from '../../core/commands';
import type { ActionResult } from '../../core/page/acting/actions';
import type { Said } from '../../core/page/acting/methods';
import { diffTrees } from '../../core/page/diff';
import { compact, type DialogAnswer, describeDialog, type Effect, type NativeDialog } from '../../core/page/effect';
import { readText } from '../../core/page/read';
import { isMainWrite, type PageRequest } from '../../core/page/traffic';
import type { PageTree } from '../../core/page/types';
import { ProblemError, problemOf } from '../../core/problem';
import { recordOf } from '../../core/run/command-record';
import { bare } from '../../core/run/evidence';
import { actionsOf, enteredIn, faultOfLastAction, REJECTED, writesOf } from '../../core/run/outcome';
import { openStepOf, unfinishedCommandOf } from '../../core/run/steps';
import type { CommandRecord, Run, Step } from '../../core/run/types';
import { pageDigestOf } from '../../core/safety/shown';
import { fold } from '../../core/text';
import { pageOf } from '../commands/page';
import { perform } from '../commands/perform';
import { untilQuiet } from '../commands/quiet';
import { showTab } from '../commands/tabs';
import { coverAddresses, noteSends, prepareScope, sendWrites, takeRequests, untilHeld } from '../network';
import { answerDialog, openDialog } from '../page/dialogs';
import { frameOf, TOP_FRAME } from '../page/frames';
import { within } from '../page/timing';
import { redactor } from '../storage/vault';
import type { Passed } from './gate';
import { valuesNow } from './gate';
import { whileAwake } from './keep-awake';
import type { Turn } from './turn';
import { askAboutWrites, discardWrites, endStepOnFault, noteRequests } from './writes';

/** An action that a dialog or a held write has stopped part-way. A new worker has none, and goes by the page. */
interface UnderWay {
  result: Promise<ActionResult>;
  before: PageTree;
  abandon: AbortController;
}
const underWay = new Map<string, UnderWay>();

const MAX_MESSAGES = 3;
/** The worker stays up this long for an action that waits on a held write. */
const AWAKE_MS = 600_000;

export function abandonAction(runId: string): void {
  underWay.get(runId)?.abandon.abort();
  underWay.delete(runId);
}

/** The one executor. "About to act" is saved first, so that a crash can never lead to a blind repeat. */
export async function act(
  turn: Turn,
  step: Step,
  { action, shown, cover, isApproved }: Passed,
  tree: PageTree,
): Promise<void> {
  const { id: runId, tabId } = turn.run;
  const { call, risks, context, key, refs } = shown;
  const { form, inSearch, frameUrl = tree.url } = action.facts ?? {};
  const command = commandOf(call);
  const record: CommandRecord = {
    ...recordOf(call, step, tabId, tree),
    risks,
    context,
    pageDigest: pageDigestOf(tree),
    approved: isApproved || undefined,
    unsent: (setsValue(action) && form !== undefined && form.method !== 'get' && !inSearch) || undefined,
  };
  if (command.kind !== 'action' || !(await turn.record({ type: 'command-started', record, key }))) return;

  const frameId = (refs[0] !== undefined && (await frameOf(tabId, refs[0]))?.frameId) || TOP_FRAME;
  prepareScope(tabId, {
    ...cover,
    runId,
    frameId,
    url: tree.url,
    frameUrl,
    entered: enteredIn(actionsOf(turn.run)),
  });
  const abandon = new AbortController();
  const signal = AbortSignal.any([turn.stopSignal, abandon.signal]);
  const page = pageOf({ runId, tabId, url: tree.url, signal, isRehearsed: turn.planner.isRehearsed });
  const result = command.perform(page, ...call.args).then(
    async (given) => {
      // With no debugger, a form's request is known only by the page that answers it.
      if (cover.isBlind && form?.method === 'post' && given.ok && given.pageStatus !== undefined) {
        const send = { id: key, at: Date.now(), method: 'POST', url: form.action, byAction: true, navigates: true };
        await noteSends({ tabId, frameId }, [{ ...send, status: given.pageStatus }]);
      }
      return given;
    },
    (error): ActionResult => ({ ok: false, problem: problemOf(error), uncertain: !(error instanceof ProblemError) }),
  );
  underWay.set(runId, { result, before: tree, abandon });
  await follow(turn, result);
}

/** Waits for an action's result and records it, unless one of its writes is held first. */
async function follow(turn: Turn, result: Promise<ActionResult>): Promise<void> {
  const { id, tabId } = turn.run;
  const current = underWay.get(id);
  if (current) current.result = result;
  while (true) {
    const waiting = new AbortController();
    const given = await Promise.race([result, untilHeld(tabId, waiting.signal)]).finally(() => waiting.abort());
    if (given) return recordResult(turn, given, current?.before);
    if (await askAboutWrites(turn, current?.before)) return void whileAwake(() => within(AWAKE_MS, result));
  }
}

/** Sends or drops the writes that the user has decided on, and goes on with their action. */
export async function answerWrites(
  turn: Turn,
  { writes, approved }: NonNullable<Run['writeAnswer']>,
): Promise<unknown> {
  const { id, tabId } = turn.run;
  turn.forgetLook();
  if (!approved) {
    abandonAction(id);
    await discardWrites(turn.run, REJECTED, writes);
    await noteRequests(turn);
    return turn.record({ type: 'write-answered' });
  }
  const last = actionsOf(turn.run).at(-1);
  // A field that saves as it is typed into sends its value in stages.
  if (last && setsValue(last)) await coverAddresses(tabId, writes);
  await sendWrites(
    tabId,
    writes.map((write) => write.id),
  );
  await turn.record({ type: 'write-answered' });
  const waited = () => perform(tabId, (operation) => untilQuiet(operation, { untilHeld: true }), turn.stopSignal);
  if (unfinishedCommandOf(turn.run)) await follow(turn, underWay.get(id)?.result ?? waited());
  else await waited();
  await noteRequests(turn);
  const lost = actionsOf(turn.run)
    .flatMap(writesOf)
    .filter((write) => write.outcome === 'withheld' && writes.some((each) => each.id === write.id));
  if (lost.length > 0 && turn.run.status === 'running')
    await discardWrites(turn.run, 'it was lost while it was held', lost);
  return endStepOnFault(turn);
}

/** The action is done whether or not the page can be read afterwards; the next look reports why it cannot. */
async function changeSince(turn: Turn, before: PageTree | undefined): Promise<Effect> {
  try {
    const after = await turn.look();
    return before ? diffTrees(before, after) : {};
  } catch {
    return { notes: ['The page could not be read afterwards.'] };
  }
}

/** What the page said during the action, gone or not. A new page's standing notices are no answer to it. */
function messagesOf(
  said: Said[],
  change: Effect,
  before: PageTree | undefined,
  requests: PageRequest[],
  { run, lastTree: after }: Turn,
): Pick<Effect, 'messages' | 'errors'> {
  if (said.length === 0) return { messages: change.messages };
  const shownBefore = before ? fold(readText(before)) : '';
  // An error may be given again, but one that came with a page only stands there.
  const answered = actionsOf(run).filter((command) => !command.effect?.url || writesOf(command).length > 0);
  const earlier = answered.flatMap(({ effect }) => effect?.errors ?? []);
  // So may one from before the run, on the page that a form gets for its answer, or as all that a write brings.
  const writes = [...writesOf(actionsOf(run).at(-1) ?? {}), ...requests.filter(isMainWrite)];
  const isAnswer = writes.some(
    ({ navigates, status = 0 }) => (navigates && status === 200) || !(change.appeared || change.gone || change.values),
  );
  const news = said.filter(
    ({ text, isError }) => (isError && isAnswer) || earlier.includes(text) || !shownBefore.includes(fold(text)),
  );
  const textsOf = (some: Said[]): string[] => some.map(({ text }) => text);
  // A value that was entered may come back as a red badge, such as "Urgent".
  const entered = enteredIn(actionsOf(run)).map(fold);
  const errors = textsOf(news.filter(({ isError, text }) => isError && !entered.includes(fold(text))));
  const isTold = (text: string): boolean =>
    [...errors, ...(change.messages ?? [])].some(
      (each) => each.includes(text) || text.includes(each.replace(/…$/, '')),
    );
  // Text that came and went is a toast, whatever its markup. While typing, it is only passing suggestions.
  const last = actionsOf(run).at(-1);
  const shownNow = after && !change.loaded && last && !setsValue(last) ? bare(readText(after)) : undefined;
  const hasPassed = ({ text, hasGone }: Said): boolean =>
    hasGone === true && shownNow !== undefined && !shownNow.includes(bare(text));
  const toasts = textsOf(news.filter((each) => (each.isLive || hasPassed(each)) && !isTold(each.text)));
  // A toast's box says the same as its text, and has a button too.
  const innermost = toasts.filter((text) => !toasts.some((other) => other !== text && text.includes(other)));
  return {
    errors: errors.slice(0, MAX_MESSAGES),
    messages: [...(change.messages ?? []), ...innermost.slice(-MAX_MESSAGES)],
  };
}

/** Reads back what an action did, and records it. An action held up by a dialog stays unfinished. */
async function recordResult(turn: Turn, given: ActionResult, before: PageTree | undefined): Promise<void> {
  const result = (await redactor(turn.run.url))(given);
  if (result.ok && result.dialog) return askAboutDialog(turn, result.dialog);
  const { id, tabId: from } = turn.run;
  underWay.delete(id);
  if (!result.ok) {
    turn.forgetLook();
    await noteRequests(turn);
    const error = [faultOfLastAction(turn.run)?.message, result.problem.message].filter(Boolean).join(' ');
    await turn.record({ type: 'command-finished', result: { state: result.uncertain ? 'unknown' : 'failed', error } });
    return;
  }
  const { tab } = result.effect;
  const change = tab && tab.how !== 'opened' ? {} : await changeSince(turn, before);
  const notes = [...(result.effect.notes ?? []), ...(change.notes ?? [])];
  if (tab && tab.how !== 'closed') await showTab(from, tab.id);
  const { approved, likeWrites, sight } = openStepOf(turn.run) ?? {};
  const isStillCovered = Boolean(approved?.length || likeWrites?.keys.length);
  const requests = await takeRequests(from, id);
  await turn.record({
    type: 'command-finished',
    result: {
      state: 'done',
      value: result.value,
      effect: compact({
        ...change,
        ...result.effect,
        ...messagesOf(result.said ?? [], change, before, requests, turn),
        notes,
      }),
    },
    requests,
    openedTabIds: result.openedTabIds,
    values: isStillCovered && turn.lastTree ? await valuesNow(from, turn.lastTree, sight?.refs) : undefined,
  });
  await endStepOnFault(turn);
  if (tab?.how !== 'closed') return;
  // Recorded first, so that the tab's going is not taken for the user closing it.
  await showTab(tab.id, turn.run.tabId);
  await browser.tabs.remove(tab.id).catch(() => {});
}

async function askAboutDialog(turn: Turn, dialog: NativeDialog): Promise<void> {
  const text =
    dialog.message || (dialog.type === 'beforeunload' ? 'Leave this page? Changes may not be saved.' : 'Go on?');
  await turn.record({ type: 'waiting', pending: { id: crypto.randomUUID(), kind: 'dialog', text, dialog } });
}

/** Puts the tab's open dialog to the user, and says whether there was one. */
export async function raiseDialog(turn: Turn): Promise<boolean> {
  const dialog = await openDialog(turn.run.tabId);
  if (dialog) await askAboutDialog(turn, (await redactor(turn.run.url))(dialog));
  return dialog !== undefined;
}

export async function answerStoredDialog(turn: Turn, answer: DialogAnswer): Promise<void> {
  const { dialog, accepted, text } = answer;
  const open = (await redactor(turn.run.url))(await openDialog(turn.run.tabId));
  // The user may have answered it on the page, and the page may have asked something else since.
  const isSame = open?.type === dialog.type && open.message === dialog.message;
  await turn.record({ type: 'dialog-answered' });
  if (!isSame || turn.signal.aborted) return;
  const result = answerDialog(turn.run.tabId, accepted, text);
  turn.forgetLook();
  if (!unfinishedCommandOf(turn.run)) return void (await result);
  await follow(turn, result);
  if (!accepted) await turn.record({ type: 'step-ended', outcome: 'rejected', message: describeDialog(answer) });
}
