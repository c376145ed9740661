import { expect, onTestFinished, test } from 'vitest';
import { launchExtension } from '../../eval/harness/extension';
import { INSTRUCTION, serveJob, unpack } from './rig';

const dist = unpack('chrome');
const { url, bookings, model } = await serveJob();

test('the unpacked Chrome package runs an instruction, waits for approval and replays', async () => {
  const { send, open, follow, close } = await launchExtension({ dist });
  onTestFinished(close);
  await send('settings.update', { model: model.settings });
  const { page, tabId } = await open(url);

  const { runId } = await send('run.start', { tabId, instruction: INSTRUCTION });
  expect((await follow(runId, { approve: false })).status).toBe('awaiting-approval');
  expect(bookings).toEqual([]);
  expect(await follow(runId)).toMatchObject({ status: 'succeeded', answer: 'Booked.' });

  const calls = model.requests.length;
  const { taskId } = await send('task.save', { runId, name: 'Table' });
  await page.goto(url);
  expect((await follow((await send('task.replay', { taskId, tabId })).runId)).status).toBe('succeeded');
  expect(bookings).toEqual(['name=Ann&guests=4', 'name=Ann&guests=4']);
  expect(model.requests).toHaveLength(calls);
});
