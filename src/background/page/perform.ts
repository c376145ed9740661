import browser from 'webextension-polyfill';
import type { ActionResult, PageAction } from '../../core/page/actions';
import { problemOf } from '../../core/problem';
import { targetOf } from '../actions/aim';
import { downloadNote } from '../actions/downloads';
import { drag } from '../actions/drag';
import { back, goto } from '../actions/navigate';
import type { Operation } from '../actions/operation';
import { check, click, hover } from '../actions/pointer';
import { press } from '../actions/press';
import { scroll } from '../actions/scroll';
import { select } from '../actions/select';
import { type } from '../actions/type';
import { upload } from '../actions/upload';
import { openDialog, resultOrDialog, takeAlerts } from './dialogs';
import { beginOperation, settle, tabOf } from './tabs';

/** After one of these, nobody knows how far the input got. */
const OUTCOME_UNKNOWN = ['internal', 'stopped', 'page-busy', 'frame-gone', 'tab-closed', 'half-done'];

async function carryOut(operation: Operation, action: PageAction): Promise<unknown> {
  if (action.do === 'goto') return goto(operation, action.url);
  if (action.do === 'back') return back(operation);
  if (action.do === 'press' || action.do === 'scroll') {
    const target = action.ref === undefined ? undefined : await targetOf(operation, action.ref);
    if (action.do === 'press') return press(operation, action.keys, target);
    return (
      (await scroll(operation, action.direction, target)) || operation.notes.push('It scrolls no further that way.')
    );
  }
  const target = await targetOf(operation, action.ref);
  switch (action.do) {
    case 'click': {
      const advice = await operation.call(target.frame, 'focusPicker', target.ref);
      return advice ? operation.notes.push(advice) : click(operation, target, { at: action.at });
    }
    case 'doubleClick':
      return click(operation, target, { at: action.at, count: 2 });
    case 'rightClick':
      return click(operation, target, { at: action.at, button: 'right' });
    case 'hover':
      return hover(operation, target, action.at);
    case 'drag':
      return drag(operation, target, await targetOf(operation, action.to), action.at);
    case 'type':
      return type(operation, target, action.text, action.secret);
    case 'select':
      return select(operation, target, action.labels);
    case 'check':
      return check(operation, target, action.on);
    case 'upload':
      return upload(operation, target, action.file);
  }
}

/** The tabs that the action opened and that are still there, once they have loaded. */
async function keptTabs({ tabId, events, signal }: Operation, inFront: Promise<browser.Tabs.Tab[]>): Promise<number[]> {
  const kept = [];
  for (const id of events.openedTabIds) {
    // A new tab comes to the front even from a hidden one, which would take the user from their own page.
    const { windowId, active } = (await tabOf(id)) ?? {};
    const shown = (await inFront).find((tab) => tab.windowId === windowId);
    if (active && shown && shown.id !== tabId) await browser.tabs.update(shown.id, { active: true }).catch(() => {});
    await settle(id, signal, { isNew: true });
    if (await tabOf(id)) kept.push(id);
  }
  return kept;
}

function notesOf({ tabId, notes, downloads, events }: Operation): string[] {
  const failure = events.loadError ? [`The next page did not load (${events.loadError}).`] : [];
  return [...new Set([...takeAlerts(tabId), ...notes, ...[...downloads.values()].map(downloadNote), ...failure])];
}

async function attempt(
  tabId: number,
  action: PageAction,
  signal?: AbortSignal,
  isRetry = false,
): Promise<ActionResult> {
  const inFront = browser.tabs.query({ active: true });
  const operation = await beginOperation(tabId, signal);
  try {
    await carryOut(operation, action);
    const openedTabIds = await keptTabs(operation, inFront);
    return { ok: true, openedTabIds, notes: notesOf(operation), sentTo: [...operation.sentTo] };
  } catch (error) {
    const { hasActed, driver } = operation;
    const { code, message } = problemOf(error);
    // The debugger was lost before any input, so the action can start afresh with whatever works now.
    if (code === 'internal' && driver.trusted && !hasActed && !isRetry) {
      operation.end();
      return attempt(tabId, action, signal, true);
    }
    if (hasActed && !(await tabOf(tabId))) return { ok: true, notes: ['The tab closed.'], openedTabIds: [] };
    const problem = { code, message: [message, ...takeAlerts(tabId)].join(' ') };
    return { ok: false, problem, uncertain: hasActed && OUTCOME_UNKNOWN.includes(code) };
  } finally {
    operation.end();
  }
}

/** Checks the target, acts, waits for the page to go quiet and reads the result back. */
export async function perform(tabId: number, action: PageAction, signal?: AbortSignal): Promise<ActionResult> {
  if (await openDialog(tabId)) {
    return { ok: false, problem: { code: 'dialog-open', message: 'A dialog on the page must be answered first.' } };
  }
  return resultOrDialog(tabId, attempt(tabId, action, signal));
}
