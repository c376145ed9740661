import { ProblemError } from '../../core/problem';
import {
  ENGINE_CHANNEL,
  type EngineReply,
  type EngineRequest,
  type Evaluation,
  type ProgramState,
} from '../../core/program/types';
import { withEngineHost } from './host';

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

/** Evaluates a program in the sandboxed page, which has no extension API and no network. */
export const evaluateProgram = (state: ProgramState): Promise<Evaluation> => withEngineHost(() => ask(state));
