/** Calls Gitea's REST API as the agent's user, or as the user named in a `sudo` query parameter. */
export type Api = <Result = unknown>(method: string, path: string, body?: object) => Promise<Result>;

export const apiAt =
  (port: number, token: string): Api =>
  async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/api/v1/${path}`, {
      method,
      headers: { authorization: `token ${token}`, 'content-type': 'application/json' },
      body: body && JSON.stringify(body),
    });
    const text = await response.text();
    if (!response.ok) throw new Error(`Gitea answered ${method} ${path} with ${response.status}: ${text}`);
    return JSON.parse(text || 'null');
  };
