import { type Answer, json, type Server, serve } from './http';

export interface ChatRequest {
  model: string;
  stream?: boolean;
  messages: { role: string; content: string | { type: string; text?: string }[] }[];
  [parameter: string]: unknown;
}

export interface ScriptedReply {
  plan?: string[];
  step: string;
  program: string | object[];
  evidence?: string[];
}

/** Gives a reply, the raw text of one, or a whole HTTP answer. `prompt` is the user message. */
export type Script = (
  prompt: string,
  request: ChatRequest,
) => ScriptedReply | string | { http: Answer } | Promise<ScriptedReply | string | { http: Answer }>;

export interface ScriptedModel extends Server {
  /** The value for `settings.update`'s `model`. */
  settings: { baseUrl: string; name: string };
  requests: ChatRequest[];
}

export function promptOf(request: ChatRequest): string {
  const content = request.messages.at(-1)?.content ?? '';
  return typeof content === 'string' ? content : content.map((part) => part.text ?? '').join('\n');
}

/** A chat completion that carries `content`, streamed if the request asked for that. */
export function completion(request: ChatRequest, content: string, finishReason = 'stop'): Answer {
  const message = { role: 'assistant', content };
  const choice = { index: 0, finish_reason: finishReason };
  if (!request.stream) return json({ model: request.model, choices: [{ ...choice, message }] });
  const chunk = JSON.stringify({ model: request.model, choices: [{ ...choice, delta: message }] });
  return { headers: { 'content-type': 'text/event-stream' }, body: `data: ${chunk}\n\ndata: [DONE]\n\n` };
}

/** An OpenAI-compatible server whose replies come from a function. It tests the machinery, not the agent. */
export async function serveScriptedModel(script: Script): Promise<ScriptedModel> {
  const requests: ChatRequest[] = [];
  const server = await serve(async ({ url, body }) => {
    if (url.pathname === '/v1/models') return json({ object: 'list', data: [{ id: 'scripted' }] });
    if (url.pathname !== '/v1/chat/completions') return undefined;
    const request: ChatRequest = JSON.parse(body);
    requests.push(request);
    const reply = await script(promptOf(request), request);
    if (typeof reply === 'string') return completion(request, reply);
    return 'http' in reply ? reply.http : completion(request, JSON.stringify(reply));
  });
  return { ...server, requests, settings: { baseUrl: `http://127.0.0.1:${server.port}/v1`, name: 'scripted' } };
}
