import { setTimeout as sleep } from 'node:timers/promises';
import type { Batch } from '../../../src/core/tasks/batch';
import { type Extension, launchExtension } from '../../harness/extension';
import { serve } from '../../harness/http';

const FORM =
  '<h1>Guest list</h1><form method="post" action="/guests"><label>Name <input name="name"></label><button>Add guest</button></form>';
const ADD_GUEST = "type(find({ name: 'Name' }), 'Sample'); click(find({ name: 'Add guest' }))";

export async function untilOver({ send }: Extension, batchId: string): Promise<Batch> {
  for (; ; await sleep(200)) {
    const batch = await send('batch.get', { batchId });
    if (batch.status !== 'running') return batch;
  }
}

/** The worker's JavaScript heap after a collection, in megabytes. */
async function workerHeap({ context, home }: Extension): Promise<number> {
  const session = await context.newCDPSession(home);
  const { targetInfos } = await session.send('Target.getTargets');
  const targetId = targetInfos.find(({ type }) => type === 'service_worker')?.targetId ?? '';
  const { sessionId } = await session.send('Target.attachToTarget', { targetId });
  const waiting: ((result: { usedSize: number }) => void)[] = [];
  // Events come the same way as answers, without an id.
  session.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, result } = JSON.parse(message);
    waiting[id - 1]?.(result);
  });
  const ask = (method: string): Promise<{ usedSize: number }> =>
    new Promise((resolve, reject) => {
      const message = JSON.stringify({ id: waiting.push(resolve), method });
      session.send('Target.sendMessageToTarget', { sessionId, message }).catch(reject);
    });
  await ask('HeapProfiler.collectGarbage');
  const { usedSize } = await ask('Runtime.getHeapUsage');
  await session.detach();
  return usedSize / 1e6;
}

/** A batch against one a tenth of its size, run before and after it so that a change of load shows. */
export async function benchBatch(size: number): Promise<void> {
  let received: string[] = [];
  const server = await serve(({ method, body }) => {
    if (method !== 'POST') return FORM;
    received.push(new URLSearchParams(body).get('name') ?? '');
    return '<h1>Guest added</h1>';
  });
  const extension = await launchExtension();
  try {
    const { tabId } = await extension.open(`http://127.0.0.1:${server.port}/`);
    const { runId } = await extension.send('run.start', { tabId, program: ADD_GUEST });
    await extension.follow(runId);
    const { taskId } = await extension.send('task.save', { runId, name: 'Add a guest' });
    await extension.send('task.approve', { taskId, approved: true });

    const seconds: number[] = [];
    for (const rows of [Math.ceil(size / 10), size, Math.ceil(size / 10)]) {
      received = [];
      const names = Array.from({ length: rows }, (_, at) => `Guest ${at + 1}`);
      const started = performance.now();
      const { batchId } = await extension.send('batch.start', { taskId, tabId, csv: ['name', ...names].join('\n') });
      const { counts } = await untilOver(extension, batchId);
      seconds.push((performance.now() - started) / 1000);
      const [lost, doubled] = [
        names.filter((name) => !received.includes(name)).length,
        received.length - new Set(received).size,
      ];
      const heap = (await workerHeap(extension)).toFixed(1);
      console.log(
        `  ${rows} rows: ${seconds.at(-1)?.toFixed(1)} s, ${counts.failed} failed, ${lost} lost, ${doubled} doubled; the worker then holds ${heap} MB`,
      );
    }
    const [before = 0, large = 0, after = 0] = seconds;
    console.log(`  large / mean of the small: ${((2 * large) / (before + after)).toFixed(2)}`);
  } finally {
    await extension.close();
    server.close();
  }
}
