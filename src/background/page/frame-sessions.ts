import { onDebuggerEvent, onDetach, type Session, sendCommand } from './debugger';

/** For each tab, its frames' sessions, each with the promise that its own frames are attached. */
const tabs = new Map<number, Map<string, Promise<unknown>>>();

const TOP = '';

async function attachFrames(session: Session): Promise<void> {
  const options = { waitForDebuggerOnStart: false, flatten: true };
  // Sessions outlive the worker, and are announced only when they begin.
  await sendCommand(session, 'Target.setAutoAttach', { ...options, autoAttach: false });
  await sendCommand(session, 'Target.setAutoAttach', { ...options, autoAttach: true, filter: [{ type: 'iframe' }] });
}

onDebuggerEvent('Target.attachedToTarget', (tabId, { sessionId }: { sessionId: string }) => {
  tabs.get(tabId)?.set(
    sessionId,
    attachFrames({ tabId, sessionId }).catch(() => {}),
  );
});
onDebuggerEvent('Target.detachedFromTarget', (tabId, { sessionId }: { sessionId: string }) => {
  tabs.get(tabId)?.delete(sessionId);
});
onDetach((tabId) => tabs.delete(tabId));

/** The debugger's sessions for the frames of an attached tab that run in other processes, at any depth. */
export async function frameSessions(tabId: number): Promise<Session[]> {
  const sessions = tabs.get(tabId) ?? new Map<string, Promise<unknown>>();
  tabs.set(tabId, sessions);
  if (!sessions.has(TOP)) sessions.set(TOP, attachFrames(tabId));
  // The iteration also meets the sessions that are added meanwhile.
  for (const attached of sessions.values()) await attached;
  return [...sessions.keys()].filter((sessionId) => sessionId !== TOP).map((sessionId) => ({ tabId, sessionId }));
}
