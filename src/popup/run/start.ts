import { create } from 'zustand';
import type { Fields } from '../../core/messages';
import { ProblemError } from '../../core/problem';
import type { Run } from '../../core/run/types';
import { setDraft } from '../state/draft';
import { navigate } from '../state/route';
import { send } from '../state/send';
import { comeBackFor } from '../state/surface';
import { chooseTarget, type Tab } from '../state/target';

const useStarts = create<{ startedRunId?: string; dismissedRunId?: string }>(() => ({}));

export const useDismissedRunId = (): string | undefined => useStarts(({ dismissedRunId }) => dismissedRunId);

export const dismissRun = (dismissedRunId: string): void => useStarts.setState({ dismissedRunId });

export function requireTab(tab: Tab | undefined): Tab {
  if (!tab) throw new ProblemError('no-tab', 'Open the site that you want to work on in another tab first.');
  return tab;
}

/** Begins something that runs in a tab, and stays with that tab. It is followed at `path`, by default here. */
export async function beginIn<Value>(
  tab: Tab | undefined,
  begin: (tabId: number) => Promise<Value>,
  path?: string,
): Promise<Value> {
  const { id } = requireTab(tab);
  await comeBackFor(id, path);
  const begun = await begin(id);
  chooseTarget(id);
  return begun;
}

export async function startRun(tab: Tab | undefined, fields: Omit<Fields<'run.start'>, 'tabId'>): Promise<void> {
  await beginIn(tab, async (tabId) => {
    const { runId } = await send('run.start', { tabId, ...fields });
    useStarts.setState({ startedRunId: runId });
    openSettingsIfModelNeeded(await send('run.get', { runId }));
  });
}

/** Happens once, in the view that started the run. The instruction goes back into the box for afterwards. */
export function openSettingsIfModelNeeded(run: Run): void {
  if (run.id !== useStarts.getState().startedRunId || run.problem?.code !== 'model-needed') return;
  useStarts.setState({ startedRunId: undefined, dismissedRunId: run.id });
  setDraft(run.instruction);
  navigate('settings/model/needed');
}

export async function replayTask(tab: Tab | undefined, task: Omit<Fields<'task.replay'>, 'tabId'>): Promise<void> {
  await beginIn(tab, (tabId) => send('task.replay', { tabId, ...task }), 'run');
  navigate('run');
}
