import { ProblemError } from '../../core/problem';
import {
  ENGINE_CHANNEL,
  type EngineReply,
  type EngineRequest,
  type Evaluation,
  type ProgramState,
} from '../../core/program/types';
import { withEngineHost } from './host';
import { evaluateInWorker } from './worker';

const SILENCE_MS = 30_000;

function ask(state: ProgramState): Promise<Evaluation> {
  const channel = new BroadcastChannel(ENGINE_CHANNEL);
  const requestId = crypto.randomUUID();
  let silence: ReturnType<typeof setTimeout>;
  return new Promise<Evaluation>((resolve, reject) => {
    const message = 'The program engine did not answer. Resume to try again.';
    silence = setTimeout(() => reject(new ProblemError('engine', message, 'resume')), SILENCE_MS);
    channel.onmessage = ({ data }: MessageEvent<EngineReply>) =>
      data.requestId === requestId && resolve(data.evaluation);
    channel.postMessage({ requestId, state } satisfies EngineRequest);
  }).finally(() => {
    clearTimeout(silence);
    channel.close();
  });
}

/** Evaluates a program where there is no extension API: in Chrome's sandboxed page, or in a worker in Firefox. */
export const evaluateProgram = (state: ProgramState): Promise<Evaluation> =>
  chrome.offscreen ? withEngineHost(() => ask(state)) : evaluateInWorker(state);
