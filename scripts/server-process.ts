import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const START_SECONDS = 120;
const LOG_TAIL = 2000;

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

const running = new Set<() => void>();
process.on('exit', () => {
  for (const kill of running) kill();
});

/** Starts a server, waits until `readyUrl` answers, and gives the function that stops it. It ends with this process. */
export async function startServer(command: string, args: string[], readyUrl: string): Promise<() => Promise<void>> {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  const kill = (): boolean => child.kill();
  running.add(kill);
  const exited = once(child, 'exit').finally(() => running.delete(kill));
  let log = '';
  for (const output of [child.stdout, child.stderr]) {
    output.on('data', (chunk) => {
      log = (log + chunk).slice(-LOG_TAIL);
    });
  }
  async function stop(): Promise<void> {
    kill();
    await exited;
  }

  for (const end = Date.now() + START_SECONDS * 1000; running.has(kill) && Date.now() < end; await sleep(200)) {
    const response = await fetch(readyUrl).catch(() => undefined);
    if (response?.ok) return stop;
  }
  await stop();
  throw new Error(`${command} did not start:\n${log}`);
}
