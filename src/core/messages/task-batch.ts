import { z } from 'zod';
import type { Batch, BatchRow } from '../tasks/batch';
import { id, message, tabId } from './define';
import type { ExportedFile } from './task';

export interface BatchPreview {
  columns: string[];
  rowCount: number;
  /** The first few rows. */
  sample: string[][];
  /** The column that each parameter would take, matched by name. */
  mapping: Record<string, string>;
}

export interface Table {
  columns: string[];
  rows: string[][];
  /** All rows, of which `rows` may be a part. */
  rowCount: number;
}

const page = {
  offset: z.number().int().nonnegative().default(0),
  limit: z.number().int().min(1).max(10_000).default(100),
};
/** One run, one batch, or every run of a task. */
const tableOf = { runId: id.optional(), batchId: id.optional(), taskId: id.optional() };

export const batchMessages = {
  'batch.preview': message<BatchPreview>()('Reads the text of a CSV file, and proposes a column for each parameter.', {
    taskId: id,
    csv: z.string(),
  }),
  'batch.start': message<{ batchId: string }>()(
    'Replays a task for each row of a CSV file. `mapping` names the column of each parameter; others keep their defaults.',
    {
      taskId: id,
      tabId,
      csv: z.string(),
      fileName: z.string().max(300).default('rows.csv'),
      mapping: z.record(z.string(), z.string()).optional(),
    },
  ),
  'batch.list': message<Batch[]>()('Lists batches, newest first.', { taskId: id.optional() }),
  'batch.get': message<Batch>()('Gives a batch’s progress.', { batchId: id }),
  'batch.rows': message<BatchRow[]>()('Gives a batch’s rows with their outcomes.', {
    batchId: id,
    status: z.enum(['waiting', 'running', 'succeeded', 'failed']).optional(),
    ...page,
  }),
  'batch.pause': message()('Pauses a batch after the row in hand.', { batchId: id }),
  'batch.resume': message()('Resumes a batch; `tabId` moves it to another tab.', {
    batchId: id,
    tabId: tabId.optional(),
  }),
  'batch.retry': message<{ retried: number; held: number }>()(
    'Runs failed rows again. Rows that may already have acted are held back, unless named in `rows` by number.',
    { batchId: id, tabId: tabId.optional(), rows: z.array(z.number().int()).optional() },
  ),
  'batch.delete': message()('Stops a batch and deletes it with its rows and table.', { batchId: id }),
  'table.get': message<Table>()('Gives what a run, a batch or all runs of a task read, as a table.', {
    ...tableOf,
    ...page,
  }),
  'table.export': message<ExportedFile>()('Writes that table as CSV, with formulas neutralized, or as JSON.', {
    ...tableOf,
    format: z.enum(['csv', 'json']),
  }),
};
