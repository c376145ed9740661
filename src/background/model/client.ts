import browser from 'webextension-polyfill';
import { normalizeApiKey } from '../../core/model/api-key';
import { isLoopback, normalizeBaseUrl } from '../../core/model/base-url';
import { type Completion, completionOf } from '../../core/model/completion';
import { featuresFor, requestBody } from '../../core/model/features';
import { type ListedModel, modelsIn } from '../../core/model/listing';
import type { Dialect } from '../../core/model/recovery';
import type { ModelRequest, ModelResponse } from '../../core/model/types';
import { usageOf } from '../../core/model/usage';
import { ProblemError } from '../../core/problem';
import type { ModelSettings } from '../../core/settings';
import { readApiKey } from '../storage/vault';
import { type Errand, persist } from './persist';
import { exchange, type Server } from './transport';

/** A large model on a laptop's processor can take many minutes. */
const REPLY_SECONDS = 30 * 60;
const TEST_SECONDS = 120;
const LIST_SECONDS = 20;

/** Without a key of its own, a server gets the stored key only if that was given for the same origin. */
async function resolve(given: Server): Promise<Server> {
  const baseUrl = normalizeBaseUrl(given.baseUrl);
  const apiKey = given.apiKey === undefined ? await readApiKey(new URL(baseUrl).origin) : normalizeApiKey(given.apiKey);
  return { baseUrl, apiKey };
}

const chat = (model: string, request: ModelRequest): Pick<Errand<Completion>, 'model' | 'featuresFor' | 'send'> => ({
  model,
  featuresFor: ({ unsupported }) => featuresFor(request, unsupported),
  send: async (server, features, signal) =>
    completionOf(await exchange(server, '/chat/completions', signal, requestBody(model, request, features))),
});

/** Session storage outlives the worker but not the browser, so an upgraded server is soon found out. */
const dialectKey = ({ baseUrl }: Server, model: string): string => `dialect ${baseUrl} ${model}`;

/** Whether this model's replies should be held to the actions valid now. */
export const constrains = ({ baseUrl, constrain = 'auto' }: ModelSettings): boolean =>
  constrain === 'auto' ? isLoopback(new URL(baseUrl).hostname) : constrain === 'always';

/** Throws a ProblemError for a lasting fault; with the code `context-too-long`, a shorter prompt may succeed. */
export async function complete(
  model: ModelSettings,
  request: ModelRequest,
  signal: AbortSignal,
): Promise<ModelResponse> {
  const server = await resolve({ baseUrl: model.baseUrl });
  const key = dialectKey(server, model.name);
  const known = (await browser.storage.session.get(key))[key] as Dialect | undefined;
  const errand = { ...chat(model.name, request), server, dialect: known, seconds: REPLY_SECONDS, signal };
  const { value, dialect } = await persist(errand);
  await browser.storage.session.set({ [key]: dialect });
  return { text: value.text, end: value.end, usage: usageOf(request, value, model.prices) };
}

/** Learns the server's dialect afresh, and gives the base URL that worked. */
export async function testConnection(given: Server, model: string): Promise<{ baseUrl: string; ms: number }> {
  const server = await resolve(given);
  const request = { system: 'This is a connection test.', user: 'Reply with this JSON only: {"ok": true}' };
  const started = Date.now();
  const { value, dialect } = await persist({ ...chat(model, request), server, seconds: TEST_SECONDS });
  if (value.text.trim() === '') {
    const message = `The server answered, but “${model}” said nothing. Choose a chat model.`;
    throw new ProblemError('empty-reply', message, 'open-settings');
  }
  await browser.storage.session.set({ [dialectKey(server, model)]: dialect });
  return { baseUrl: dialect.baseUrl, ms: Date.now() - started };
}

export async function listModels(given: Server): Promise<ListedModel[]> {
  const { value } = await persist({
    server: await resolve(given),
    seconds: LIST_SECONDS,
    featuresFor: () => [],
    send: async (server, _, signal) => modelsIn(await exchange(server, '/models', signal)),
  });
  return value;
}
