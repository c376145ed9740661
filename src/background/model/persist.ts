import { ServerError } from '../../core/model/completion';
import { problemFor } from '../../core/model/faults';
import type { Feature } from '../../core/model/features';
import { type Attempt, type Dialect, nextAttempt } from '../../core/model/recovery';
import { ProblemError } from '../../core/problem';
import type { Server } from './transport';

export interface Errand<Value> {
  server: Server;
  model?: string;
  /** Where to start, when something is known of the server. */
  dialect?: Dialect;
  seconds: number;
  signal?: AbortSignal;
  featuresFor(dialect: Dialect): Feature[];
  send(server: Server, features: Feature[], signal: AbortSignal): Promise<Value>;
}

function sleep(ms: number, signal: AbortSignal): Promise<void> {
  const over = AbortSignal.any([signal, AbortSignal.timeout(ms)]);
  return new Promise((wake) => (over.aborted ? wake() : over.addEventListener('abort', () => wake())));
}

/** Sends a request until it succeeds or its fault proves lasting, and says which dialect worked. */
export async function persist<Value>(errand: Errand<Value>): Promise<{ value: Value; dialect: Dialect }> {
  const { server, model, seconds } = errand;
  const timeout = AbortSignal.timeout(seconds * 1000);
  const signal = errand.signal ? AbortSignal.any([errand.signal, timeout]) : timeout;
  let attempt: Attempt = { baseUrl: server.baseUrl, unsupported: [], ...errand.dialect, waits: [] };
  while (true) {
    const { waits, ...dialect } = attempt;
    const features = errand.featuresFor(dialect);
    try {
      return { value: await errand.send({ ...server, baseUrl: dialect.baseUrl }, features, signal), dialect };
    } catch (error) {
      if (timeout.aborted) {
        const message = `The model server at ${server.baseUrl} gave no answer in ${seconds} seconds. Check it, then try again.`;
        throw new ProblemError('no-answer', message, 'resume');
      }
      if (!(error instanceof ServerError)) throw error;
      const next = nextAttempt(attempt, error, { features, givenUrl: server.baseUrl });
      if (!next) throw problemFor(error, { ...server, model, origin: location.origin });
      if (next.waits.length > waits.length) await sleep(next.waits.at(-1) ?? 0, signal);
      attempt = next;
    }
  }
}
