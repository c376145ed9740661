import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type OutgoingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Request {
  url: URL;
  method: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A string is an HTML page, and `undefined` is a 404. */
export type Answer = string | { status?: number; headers?: OutgoingHttpHeaders; body?: string | Buffer } | undefined;

export interface Server {
  port: number;
  close(): void;
}

/** Serves on loopback; by default on a free port. */
export async function serve(handle: (request: Request) => Answer | Promise<Answer>, port = 0): Promise<Server> {
  const server = createServer(async (request, response) => {
    try {
      const { method = 'GET', headers } = request;
      const url = new URL(request.url ?? '/', `http://${headers.host}`);
      const answer = (await handle({ url, method, headers, body: await text(request) })) ?? { status: 404 };
      const reply = typeof answer === 'string' ? { body: answer } : answer;
      response.writeHead(reply.status ?? 200, { 'content-type': 'text/html; charset=utf-8', ...reply.headers });
      response.end(reply.body);
    } catch (error) {
      response.writeHead(500, { 'content-type': 'text/plain' }).end(String(error));
    }
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

export const json = (value: unknown, status = 200): Answer => ({
  status,
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify(value),
});
