import type { z } from 'zod';
import type { Handlers } from '../../core/messages/define';
import type { batchMessages } from '../../core/messages/task-batch';
import { ProblemError } from '../../core/problem';
import { BATCH_VERSION, type Batch, type BatchRow, moved } from '../../core/tasks/batch';
import { fileNameOf } from '../../core/tasks/files/file-name';
import type { Params } from '../../core/tasks/format';
import { parameterNamed, resolveParams, withoutFollowing } from '../../core/tasks/parameters';
import { seriesOf } from '../../core/tasks/readings';
import { csvOf, gridOf, jsonOf } from '../../core/tasks/table';
import { stopRun } from '../run/control';
import { claimTab, urlOfTab } from '../run/start';
import { readRun } from '../storage/runs';
import { readTask, requireTask } from '../storage/tasks';
import { redactor } from '../storage/vault';
import { advanceBatch, inBatch } from './batch-runner';
import { previewOf, rowsToRun } from './batch-sheet';
import { listBatches, removeBatch, requireBatch, rowsOfBatch, writeBatch } from './batch-store';
import { tabToGoOnIn } from './batch-tab';
import { collectedRows, readingsOf } from './collected';
import { checkReady } from './replay';

async function requireFreeTab(tabId: number, own?: string): Promise<void> {
  await urlOfTab(tabId);
  if ((await listBatches()).some((batch) => batch.id !== own && batch.status === 'running' && batch.tabId === tabId)) {
    throw new ProblemError('tab-busy', 'Another batch is running in this tab. Pause it first, or use another tab.');
  }
  await claimTab(tabId);
}

/** With a row in hand, a batch stays where it is. */
async function resumed(batch: Batch, given?: number): Promise<Batch> {
  const running: Batch = { ...batch, status: 'running', message: undefined, failuresInARow: 0 };
  if (batch.counts.running > 0) return running;
  const tabId = given ?? (await tabToGoOnIn(batch));
  await requireFreeTab(tabId, batch.id);
  return { ...running, tabId };
}

async function corrected(row: BatchRow, taskId: string, given: Params): Promise<BatchRow> {
  const { parameters } = await requireTask(taskId);
  const changes = Object.entries(given).map(([name, value]) => [parameterNamed(parameters, name).name, value]);
  const params = resolveParams(parameters, {
    ...withoutFollowing(parameters, row.params),
    ...Object.fromEntries(changes),
  });
  return { ...row, params, needsCorrection: undefined };
}

async function retry(
  batch: Batch,
  { tabId, rows: numbers, params }: { tabId?: number; rows?: number[]; params?: Params },
): Promise<{ retried: number; held: number }> {
  if (params && numbers?.length !== 1) throw new ProblemError('invalid-request', 'Name the one row to correct.');
  const named = numbers && new Set(numbers);
  let asked = (await rowsOfBatch(batch.id, 'failed')).filter(({ number }) => named?.has(number) ?? true);
  if (params) asked = await Promise.all(asked.map((row) => corrected(row, batch.taskId, params)));
  const again = asked.filter((row) => !row.needsCorrection && (named || !row.mayHaveActed));
  if (again.length > 0) {
    // The rows that the user has paused stay paused.
    const others = batch.status === 'paused' ? [] : batch.retrying;
    const retrying = others && [...others, ...again.map(({ number }) => number)];
    await writeBatch(
      moved({ ...(await resumed(batch, tabId)), retrying }, 'failed', 'waiting', again.length),
      again.map((row): BatchRow => ({ ...row, status: 'waiting', mayHaveActed: undefined })),
    );
    void advanceBatch(batch.id);
  }
  return { retried: again.length, held: asked.length - again.length };
}

export async function startBatch({
  taskId,
  tabId,
  client,
  fileName,
  ...given
}: z.output<(typeof batchMessages)['batch.start']['request']> & Pick<Batch, 'client'>): Promise<{ batchId: string }> {
  const task = await requireTask(taskId);
  const lines = await rowsToRun(task, given);
  await checkReady(task);
  await requireFreeTab(tabId);
  const id = crypto.randomUUID();
  const rows = lines.map(
    ({ fault, ...line }): BatchRow => ({
      ...line,
      batchId: id,
      attempts: 0,
      ...(fault ? { status: 'failed', message: fault, needsCorrection: true } : { status: 'waiting' }),
    }),
  );
  const failed = lines.filter(({ fault }) => fault).length;
  const counts = { waiting: lines.length - failed, running: 0, succeeded: 0, failed };
  const batch: Batch = {
    version: BATCH_VERSION,
    id,
    taskId,
    fileName: fileName ?? given.file?.name ?? 'rows.csv',
    tabId,
    client,
    createdAt: Date.now(),
    status: 'running',
    counts,
  };
  await writeBatch(batch, rows);
  void advanceBatch(id);
  return { batchId: id };
}

export const batchHandlers: Handlers<typeof batchMessages> = {
  'batch.preview': async ({ taskId, ...given }) => previewOf(await requireTask(taskId), given),
  'batch.start': startBatch,
  'batch.list': ({ taskId }) => listBatches(taskId),
  'batch.get': ({ batchId }) => requireBatch(batchId),
  'batch.rows': async ({ batchId, status, offset, limit }) =>
    (await redactor())(await rowsOfBatch(batchId, status, offset, limit)),
  async 'batch.pause'({ batchId }) {
    await inBatch(batchId, async (batch) => batch.status === 'running' && writeBatch({ ...batch, status: 'paused' }));
  },
  async 'batch.resume'({ batchId, tabId }) {
    await inBatch(
      batchId,
      async (batch) =>
        (batch.status === 'paused' || batch.retrying) &&
        writeBatch({ ...(await resumed(batch, tabId)), retrying: undefined }),
    );
    void advanceBatch(batchId);
  },
  'batch.retry': ({ batchId, ...options }) => inBatch(batchId, (batch) => retry(batch, options)),
  'batch.delete': ({ batchId }) =>
    inBatch(batchId, async ({ runId }) => {
      if (runId && (await readRun(runId))) await stopRun(runId);
      await removeBatch(batchId);
    }),
  async 'table.get'({ offset, limit, ...of }) {
    const { columns, rows } = gridOf(await collectedRows(of));
    const series = of.taskId === undefined ? undefined : seriesOf(await readingsOf(of.taskId));
    return { columns, rows: (await redactor())(rows.slice(offset, offset + limit)), rowCount: rows.length, series };
  },
  async 'table.export'({ format, ...of }) {
    const grid = (await redactor())(gridOf(await collectedRows(of)));
    const taskId = of.batchId === undefined ? of.taskId : (await requireBatch(of.batchId)).taskId;
    const fileName = fileNameOf((taskId && (await readTask(taskId))?.name) || 'table', format);
    return format === 'csv'
      ? { fileName, type: 'text/csv', text: csvOf(grid), notes: [] }
      : { fileName, type: 'application/json', text: jsonOf(grid), notes: [] };
  },
};
