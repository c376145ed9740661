import { Cron } from 'croner';
import browser from 'webextension-polyfill';
import { VIEWS_PATH } from '../../core/messages/views';
import { ProblemError, problemOf } from '../../core/problem';
import { NO_TAB, type Run } from '../../core/run/types';
import type { Parameter, Params, Task, Watch } from '../../core/tasks/format';
import { leaderOf, resolveParams } from '../../core/tasks/parameters';
import { judge } from '../../core/tasks/readings';
import { readsSomething } from '../../core/tasks/table';
import { clip } from '../../core/text';
import { stopRun } from '../run/control';
import { whileAwake } from '../run/keep-awake';
import { readRun, unfinishedRuns } from '../storage/runs';
import { allTasks, changeTask, readTask, requireTask } from '../storage/tasks';
import { readingsOf } from './collected';
import { checkReady, startReplay } from './replay';

const ALARM = 'scheduled-tasks';
const NOTICE = 'task-tab:';
const TASK_NOTICE = 'task:';

function nextTime(cron: string): number {
  let next: Date | null = null;
  try {
    if (cron.trim().split(/\s+/).length === 5) next = new Cron(cron).nextRun();
  } catch {}
  if (next) return next.getTime();
  throw new ProblemError(
    'invalid-schedule',
    `“${cron}” names no time to come. Give five cron fields, such as 0 9 * * 1-5 for weekdays at nine.`,
  );
}

/** One alarm, for whichever task is due first. */
async function setAlarm(): Promise<void> {
  const times = (await allTasks()).flatMap(({ schedule }) => schedule?.nextAt ?? []);
  await (times.length > 0 ? browser.alarms.create(ALARM, { when: Math.min(...times) }) : browser.alarms.clear(ALARM));
}

/** Only what differs is kept, so that the schedule follows a changed default, and one parameter another. */
function differing(parameters: Parameter[], all: Params): Params {
  const differs = (each: Parameter): boolean => {
    const leader = leaderOf(parameters, each);
    return all[each.name] !== (leader ? all[leader.name] : each.default);
  };
  return Object.fromEntries(parameters.filter(differs).map(({ name }) => [name, all[name] ?? '']));
}

export async function setSchedule(
  taskId: string,
  cron: string | null,
  given: Params = {},
  watch?: Watch,
): Promise<number | null> {
  const task = await requireTask(taskId);
  if (cron !== null) await checkReady(task);
  if (cron !== null && watch && !readsSomething(task))
    throw new ProblemError('invalid-schedule', 'The task reads nothing that could be watched. Add a step that reads.');
  const params = differing(task.parameters, resolveParams(task.parameters, given));
  const schedule = cron === null ? undefined : { cron, params, watch, nextAt: nextTime(cron) };
  await changeTask(taskId, () => ({ schedule }));
  await setAlarm();
  return schedule?.nextAt ?? null;
}

/** A click leads to `place`: a tab, or a task by its id. */
export function notify(name: string, what: string, message: string, place: number | string = NO_TAB): Promise<unknown> {
  const iconUrl = browser.runtime.getURL(browser.runtime.getManifest().icons?.[128] ?? '');
  return browser.notifications.create(
    typeof place === 'string' ? `${TASK_NOTICE}${place}:${Date.now()}` : `${NOTICE}${place}`,
    {
      type: 'basic',
      iconUrl,
      title: `${clip(name, 60)} ${what}`,
      message: clip(message, 250),
    },
  );
}

/** The next time is stored first and counts from now, so that any number of missed times make one run. */
async function runIfDue({ id, schedule }: Task): Promise<void> {
  if (schedule?.nextAt === undefined || schedule.nextAt > Date.now()) return;
  const task = await changeTask(id, ({ updatedAt }) => ({
    updatedAt,
    schedule: { ...schedule, nextAt: nextTime(schedule.cron) },
  }));
  for (const summary of (await unfinishedRuns()).filter(({ taskId }) => taskId === id)) {
    const earlier = await readRun(summary.id);
    if (earlier?.source.kind !== 'replay' || !earlier.source.scheduled) continue;
    if (earlier.tabId === NO_TAB) await stopRun(earlier.id);
    else return void (await notify(task.name, 'was skipped', 'Its last scheduled run has not ended.', earlier.tabId));
  }
  const { id: tabId = NO_TAB } = await browser.tabs.create({ url: 'about:blank', active: false });
  await startReplay(task, { tabId, params: schedule.params, scheduled: true }).catch(async (error: unknown) => {
    await browser.tabs.remove(tabId);
    throw error;
  });
}

export const runDueTasks = (): Promise<void> =>
  whileAwake(() =>
    navigator.locks.request(ALARM, async () => {
      for (const task of await allTasks()) {
        await runIfDue(task).catch((error: unknown) =>
          notify(task.name, 'could not start', problemOf(error).message, task.id),
        );
      }
      await setAlarm();
    }),
  );

async function tellOfReading(taskId: string): Promise<void> {
  const task = await readTask(taskId);
  const watch = task?.schedule?.watch;
  if (!task || !watch) return;
  const readings = await readingsOf(taskId);
  const now = readings.pop();
  if (!now) return;
  const { news, fault, passed } = judge(
    watch,
    now,
    readings.findLast(({ given }) => given === now.given),
  );
  if (fault) await notify(task.name, 'could not be checked', fault, taskId);
  if (news)
    await notify(task.name, watch.when === 'changes' ? 'has changed' : 'has passed its threshold', news, taskId);
  if (passed === undefined) return;
  await changeTask(taskId, ({ updatedAt, schedule }) => ({
    updatedAt,
    schedule: schedule?.watch?.when === watch.when ? { ...schedule, watch: { ...schedule.watch, passed } } : schedule,
  }));
}

/** Nobody watches a scheduled run: it tidies up after a success, and otherwise calls for the user. */
export async function followScheduledRun(run: Run, taskId: string): Promise<void> {
  const { status, tabId, tabIds, instruction, pending, problem, message } = run;
  if (status === 'succeeded') await Promise.all([tellOfReading(taskId), browser.tabs.remove(tabIds).catch(() => {})]);
  else if (pending) await notify(instruction, 'needs you', pending.text, tabId);
  else if (problem) await notify(instruction, status === 'failed' ? 'failed' : 'has stopped', message ?? '', tabId);
}

export function listenForSchedules(ready: Promise<unknown>): void {
  browser.alarms.onAlarm.addListener(({ name }) => name === ALARM && ready.then(runDueTasks));
  browser.notifications.onClicked.addListener(async (id) => {
    if (id.startsWith(TASK_NOTICE))
      await browser.tabs.create({ url: browser.runtime.getURL(`${VIEWS_PATH}#/tasks/${id.split(':')[1]}`) });
    if (!id.startsWith(NOTICE)) return;
    const tab = await browser.tabs.update(Number(id.slice(NOTICE.length)), { active: true }).catch(() => undefined);
    await (tab?.windowId === undefined
      ? browser.runtime.openOptionsPage()
      : browser.windows.update(tab.windowId, { focused: true }));
  });
}
