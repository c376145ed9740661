const HOST_PAGE = 'src/offscreen/index.html';
const IDLE_MS = 25_000;

let idle: ReturnType<typeof setTimeout> | undefined;

async function open(): Promise<void> {
  if (await chrome.offscreen.hasDocument()) return;
  await chrome.offscreen.createDocument({
    url: HOST_PAGE,
    reasons: ['IFRAME_SCRIPTING'],
    justification: 'Holds the sandboxed page in which programs are evaluated.',
  });
}

async function close(): Promise<void> {
  if (await chrome.offscreen.hasDocument()) await chrome.offscreen.closeDocument();
}

/** A worker cannot hold a frame, so an offscreen document holds the sandbox while programs come. */
export function withEngineHost<Result>(use: () => Promise<Result>): Promise<Result> {
  return navigator.locks.request('engine-host', async () => {
    clearTimeout(idle);
    try {
      await open();
      return await use();
    } finally {
      idle = setTimeout(() => navigator.locks.request('engine-host', close), IDLE_MS);
    }
  });
}
