import OpenAI, { APIConnectionError, APIError } from 'openai';
import type { Json } from '../../core/json';
import { ServerError, STREAM_END } from '../../core/model/completion';
import { NO_ANSWER } from '../../core/model/faults';
import { ProblemError } from '../../core/problem';

export interface Server {
  baseUrl: string;
  apiKey?: string;
}

const MAX_BODY_LENGTH = 16_000_000;
/** The longest that a timer can be. Callers set their own limits through the signal. */
const NO_TIMEOUT = 2 ** 31 - 1;

class Client extends OpenAI {
  /** The library keeps only an `error` field, and other servers explain themselves in other ways. */
  protected override makeStatusError(status: number, json: object, text: string | undefined, headers: Headers) {
    return new APIError(status, { body: text ?? JSON.stringify(json) }, undefined, headers);
  }
}

function headersFor({ baseUrl, apiKey }: Server): Record<string, string | null> {
  if (!apiKey) return { Authorization: null };
  if (new URL(baseUrl).host !== 'api.anthropic.com') return {};
  // Anthropic refuses a request that has an Origin unless it says this, and lists models only through its native API.
  return {
    'anthropic-dangerous-direct-browser-access': 'true',
    'anthropic-version': '2023-06-01',
    'x-api-key': apiKey,
  };
}

const clientFor = (server: Server): OpenAI =>
  new Client({
    baseURL: server.baseUrl,
    apiKey: server.apiKey || 'unused',
    defaultHeaders: headersFor(server),
    // The key is the user's own, and stays in the extension's worker.
    dangerouslyAllowBrowser: true,
    fetchOptions: { redirect: 'manual', credentials: 'omit' },
    maxRetries: 0,
    timeout: NO_TIMEOUT,
    logLevel: 'off',
  });

async function readBody(response: Response): Promise<string> {
  let body = '';
  for await (const text of response.body?.pipeThrough(new TextDecoderStream()) ?? []) {
    const recent = body.slice(-20) + text;
    body += text;
    if (body.length > MAX_BODY_LENGTH) {
      throw new ProblemError(
        'reply-too-long',
        'The model server’s reply had no end. Check the server in Settings.',
        'open-settings',
      );
    }
    // Some proxies hold the connection open after the last event.
    if (recent.includes('[DONE]') && STREAM_END.test(body)) break;
  }
  return body;
}

/** Makes one request, a POST if it has a `body`, and gives the answer's text. Any other outcome is a ServerError. */
export async function exchange(server: Server, path: string, signal: AbortSignal, body?: Json): Promise<string> {
  try {
    const request = clientFor(server).request({ method: body ? 'post' : 'get', path, body, signal });
    return await readBody(await request.asResponse());
  } catch (error) {
    signal.throwIfAborted();
    if (error instanceof APIConnectionError || error instanceof TypeError) throw new ServerError(NO_ANSWER, '');
    if (!(error instanceof APIError)) throw error;
    throw new ServerError(error.status, error.error.body, error.headers.get('retry-after') ?? undefined);
  }
}
