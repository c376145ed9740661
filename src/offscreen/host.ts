import {
  ENGINE_CHANNEL,
  type EngineReply,
  type EngineRequest,
  type Evaluation,
  PROGRAM_LIMITS,
  type ProgramState,
} from '../core/program/types';

/** The engine stops a program itself, except inside one long native call. */
const WATCHDOG_MS = PROGRAM_LIMITS.milliseconds + 500;

function openSandbox(): Promise<HTMLIFrameElement> {
  const frame = document.createElement('iframe');
  frame.src = '/src/sandbox/index.html';
  document.body.replaceChildren(frame);
  return new Promise((loaded) => frame.addEventListener('load', () => loaded(frame)));
}

let sandbox = openSandbox();

async function evaluateInSandbox(state: ProgramState): Promise<Evaluation> {
  const { port1, port2 } = new MessageChannel();
  (await sandbox).contentWindow?.postMessage(state, '*', [port2]);
  return new Promise((resolve) => {
    let watchdog: number | undefined;
    port1.onmessage = ({ data }: MessageEvent<'started' | Evaluation>) => {
      clearTimeout(watchdog);
      if (data !== 'started') return resolve(data);
      watchdog = window.setTimeout(() => {
        sandbox = openSandbox();
        resolve({ calls: [], continues: false, error: 'The program ran too long.' });
      }, WATCHDOG_MS);
    };
  });
}

const channel = new BroadcastChannel(ENGINE_CHANNEL);
channel.onmessage = ({ data: { requestId, state } }: MessageEvent<EngineRequest>) =>
  navigator.locks.request('sandbox', async () =>
    channel.postMessage({ requestId, evaluation: await evaluateInSandbox(state) } satisfies EngineReply),
  );
