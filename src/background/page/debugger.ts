import browser from 'webextension-polyfill';

/** A tab, or one of its out-of-process frames. */
export type Session = number | { tabId: number; sessionId: string };

// biome-ignore lint/suspicious/noExplicitAny: each listener declares the shape of its own event.
type EventListener = (tabId: number, params: any, sessionId?: string) => void;

/** Firefox has no such API. */
const api: typeof chrome.debugger | undefined = globalThis.chrome?.debugger;

const attachments = new Map<number, Promise<boolean>>();
/** Tabs that are attached only for the moment. */
const borrowed = new Set<number>();
const listeners = new Map<string, Set<EventListener>>();
const detachListeners = new Set<(tabId: number) => void>();

/** Marks a tab whose user closed the debugger bar. Attaching again in the same run would bring the bar back. */
const declinedKey = (tabId: number): string => `debugger-declined:${tabId}`;

api?.onEvent.addListener(({ tabId, sessionId }, method, params) => {
  if (tabId === undefined) return;
  for (const listener of listeners.get(method) ?? []) listener(tabId, params, sessionId);
});

api?.onDetach.addListener(({ tabId }, reason) => {
  if (tabId === undefined) return;
  if (reason === 'canceled_by_user') void browser.storage.session.set({ [declinedKey(tabId)]: true });
  forget(tabId);
});

function forget(tabId: number): void {
  attachments.delete(tabId);
  for (const listener of detachListeners) listener(tabId);
}

/** Listens for a protocol event in every attached tab; gives the function that stops listening. */
export function onDebuggerEvent(method: string, listener: EventListener): () => void {
  const forMethod = listeners.get(method) ?? new Set();
  listeners.set(method, forMethod.add(listener));
  return () => forMethod.delete(listener);
}

export function onDetach(listener: (tabId: number) => void): void {
  detachListeners.add(listener);
}

/** Sends a DevTools protocol command. Call `attach` first; this rejects if the debugger has been lost since. */
export async function sendCommand<Result = unknown>(
  session: Session,
  method: string,
  params?: Record<string, unknown>,
): Promise<Result> {
  const target = typeof session === 'number' ? { tabId: session } : session;
  return (await chrome.debugger.sendCommand(target, method, params)) as Result;
}

async function connect(tabId: number): Promise<boolean> {
  if (!api || (await browser.storage.session.get(declinedKey(tabId)))[declinedKey(tabId)]) return false;
  try {
    // An attachment outlives the worker, and then `attach` throws. Whether commands work is what counts.
    await api.attach({ tabId }, '1.3').catch(() => borrowed.delete(tabId));
    await sendCommand(tabId, 'Page.getNavigationHistory');
  } catch {
    return false;
  }
  // Not awaited, because a page that is busy or blocked by a dialog would not answer. Commands run in order.
  sendCommand(tabId, 'Page.enable').catch(() => {});
  return true;
}

async function ensureAttached(tabId: number): Promise<boolean> {
  const attachment = attachments.get(tabId) ?? connect(tabId);
  attachments.set(tabId, attachment);
  if (await attachment) return true;
  if (attachments.get(tabId) === attachment) attachments.delete(tabId);
  return false;
}

/** Whether the debugger can be used in the tab. Cheap once attached; a failure is tried afresh at the next call. */
export async function attach(tabId: number): Promise<boolean> {
  borrowed.delete(tabId);
  // Not every detachment raises an event.
  if (await attachments.get(tabId)) {
    await sendCommand(tabId, 'Page.getNavigationHistory').catch(
      (error) => /not attached/i.test(String(error)) && forget(tabId),
    );
  }
  return ensureAttached(tabId);
}

/** Does the work if the debugger can be used, and leaves the tab attached only if something else wants it so. */
export function borrow<Result>(tabId: number, work: () => Promise<Result>): Promise<Result | undefined> {
  return navigator.locks.request(`debugger:${tabId}`, async () => {
    if (!attachments.has(tabId)) borrowed.add(tabId);
    try {
      return (await ensureAttached(tabId)) ? await work() : undefined;
    } finally {
      if (borrowed.delete(tabId) && attachments.has(tabId)) {
        forget(tabId);
        await api?.detach({ tabId }).catch(() => {});
      }
    }
  });
}

/** Detaches, which removes the browser's debugging bar. Safe on a tab that is closed or was never attached. */
export async function release(tabId: number): Promise<void> {
  await attachments.get(tabId);
  forget(tabId);
  await Promise.all([api?.detach({ tabId }).catch(() => {}), browser.storage.session.remove(declinedKey(tabId))]);
}
