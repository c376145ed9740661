/** Code that an exported Playwright test carries with it. */

export const SECRET_READER = `function secret(name) {
  if (!process.env[name]) throw new Error(\`Set the environment variable \${name}.\`);
  return process.env[name];
}
`;

/** Playwright's own `networkidle` is reached once for each page load, so it misses what a later click sends. */
export const REQUEST_WATCHER = `const openRequests = new Set();
let lastRequestEnd = 0;
// What the site has answered since the last check. Status 0 is a request that failed.
const answers = [];
const refusedPages = [];

// Leaving a page cancels what it has still to send. Waits for half a second with no request, up to ten seconds.
async function requestsDone() {
  const start = Date.now();
  if (test.info().timeout > 0) test.setTimeout(test.info().timeout + 10_000);
  const isBusy = () => openRequests.size > 0 || Date.now() - Math.max(start, lastRequestEnd) < 500;
  while (isBusy() && Date.now() - start < 10_000) await new Promise((resolve) => setTimeout(resolve, 50));
}

// Waits for the site's answer to a write, and fails unless it took it.
async function wentThrough(method, path) {
  const find = () => answers.find((each) => each.method === method && path.test(each.path));
  await expect.poll(find, { message: \`\${method} \${path} is answered\`, timeout: 15_000, intervals: [10] }).toBeDefined();
  const answer = find();
  answers.splice(answers.indexOf(answer), 1);
  expect(answer.status > 0 && answer.status < 400, \`\${method} \${answer.path} answered \${answer.status}\`).toBe(true);
}

test.beforeEach(({ context }) => {
  const note = (request, status) => {
    const { pathname: path, origin } = new URL(request.url());
    const isOwn = context.pages().some((each) => each.url().startsWith(origin));
    if (!["GET", "HEAD", "OPTIONS"].includes(request.method())) answers.push({ method: request.method(), path, status, isOwn });
    if (status >= 400 && request.isNavigationRequest() && isOwn) refusedPages.push(\`\${path} answered \${status}\`);
  };
  context.on("response", (response) => note(response.request(), response.status()));
  context.on("requestfailed", (request) => note(request, 0));
  const end = (request) => {
    if (openRequests.delete(request)) lastRequestEnd = Date.now();
  };
  openRequests.clear();
  context.on("request", (request) => {
    if (!["eventsource", "media"].includes(request.resourceType())) openRequests.add(request);
  });
  context.on("requestfinished", end).on("requestfailed", end);
});

test.afterEach(async () => {
  await requestsDone();
  expect(refusedPages).toEqual([]);
});
`;

/** For a task that does not know its writes, as one from a Recorder file does not. */
export const WRITE_CHECK = `test.afterEach(() => {
  expect(answers.filter(({ isOwn, status }) => isOwn && (status === 0 || status >= 400))).toEqual([]);
});
`;

export const DIALOG_ANSWERER = `// Answers the page's next dialogs in turn. One that asks something else is dismissed, and fails the test.
function answerDialogs(page, [{ question, accept, text }, ...rest]) {
  page.once("dialog", (dialog) => {
    if (rest.length > 0) answerDialogs(page, rest);
    expect.soft(dialog.message()).toMatch(question);
    return accept && question.test(dialog.message()) ? dialog.accept(text) : dialog.dismiss();
  });
}
`;

export const YES_READER = `function isYes(value) {
  expect(value).toMatch(/^(yes|no|true|false)$/i);
  return /^(yes|true)$/i.test(value);
}
`;

export const PASSAGE_FINDER = `// A field's text before and after a passage, which must stand there once.
async function textAround(field, passage) {
  const parts = (await field.inputValue()).split(passage);
  expect(parts, \`“\${passage}” stands once\`).toHaveLength(2);
  return parts;
}
`;

export const PASSAGE_SELECTOR = `async function selectIn(field, around) {
  await field.focus();
  await field.evaluate((box, [before, after]) => box.setSelectionRange(before.length, box.value.length - after.length), around);
}
`;

export const PRESENCE_CHECK = `const shows = (locator) => locator.waitFor({ timeout: 2000 }).then(() => true, () => false);
`;

export const TEXT_READER = `async function textOf(page) {
  const texts = page.frames().map((frame) => frame.locator("body").innerText({ timeout: 1000 }).catch(() => ""));
  return (await Promise.all(texts)).join("\\n");
}
`;
