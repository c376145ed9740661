/** Code that an exported Playwright test carries with it. */

export const SECRET_READER = `function secret(name) {
  if (!process.env[name]) throw new Error(\`Set the environment variable \${name}.\`);
  return process.env[name];
}
`;

/** Playwright's own `networkidle` is reached once for each page load, so it misses what a later click sends. */
export const REQUEST_WATCHER = `const openRequests = new Set();
let lastRequestEnd = 0;

// Leaving a page cancels what it has still to send. Waits for half a second with no request, up to ten seconds.
async function requestsDone() {
  const start = Date.now();
  if (test.info().timeout > 0) test.setTimeout(test.info().timeout + 10_000);
  const isBusy = () => openRequests.size > 0 || Date.now() - Math.max(start, lastRequestEnd) < 500;
  while (isBusy() && Date.now() - start < 10_000) await new Promise((resolve) => setTimeout(resolve, 50));
}

test.beforeEach(({ context }) => {
  const end = (request) => {
    if (openRequests.delete(request)) lastRequestEnd = Date.now();
  };
  openRequests.clear();
  context.on("request", (request) => {
    if (!["eventsource", "media"].includes(request.resourceType())) openRequests.add(request);
  });
  context.on("requestfinished", end).on("requestfailed", end);
});

test.afterEach(requestsDone);
`;
