import type { Evaluation, ProgramState } from '../../core/program/types';
import { watchEngine } from '../../core/program/watchdog';

const evaluate = watchEngine(async () => {
  const worker = new Worker('/src/sandbox/engine.js');
  return { send: (state, port) => worker.postMessage(state, [port]), close: () => worker.terminate() };
});

/** Firefox has no offscreen documents, but its background page can start a worker, which has no extension API. */
export const evaluateInWorker = (state: ProgramState): Promise<Evaluation> =>
  navigator.locks.request('engine-host', () => evaluate(state));
