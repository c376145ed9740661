import { expect, test } from 'vitest';
import { notesOf, setStage } from './stage';

const attachment = { body: 'a,b', headers: { 'content-disposition': 'attachment; filename=report.csv' } };
const { extension, open, start, run, play, urlOf } = setStage({
  routes: { '/report': attachment, '/empty': { status: 204 }, '/next': '<h1>Second page</h1>' },
});

/** Approves steps until the page's own dialog is put to the user. */
async function untilDialog(runId: string) {
  for (;;) {
    const waiting = await extension().follow(runId, { approve: false });
    if (!waiting.pending || waiting.pending.kind === 'dialog') return waiting;
    await extension().send('run.decide', { runId, pendingId: waiting.pending.id, approve: true });
  }
}

async function answer(runId: string, text: string, approve: boolean, note?: string) {
  const { pending, message } = await untilDialog(runId);
  expect(pending?.text, message).toContain(text);
  await extension().send('run.decide', { runId, pendingId: pending.id, approve, note });
}

test('an alert is closed and noted', () =>
  play({
    html: `<button onclick="alert('Saved'); log.push('after')">Save</button>`,
    steps: ['click(@{Save})'],
    notes: /alert: “Saved”/,
    log: ['after'],
  }));

test('a confirm and a prompt reach the user, and the action goes on to its slow result', async () => {
  const tab = await open({
    html: `<button onclick="if (confirm('Rename it?')) fetch('/slow?ms=400&say=' + prompt('New name', 'old')).then(async (reply) => this.after('Now ' + await reply.text()))">Rename</button>`,
  });
  const runId = await start(tab, `click(@{Rename}); remember('page', read())`);
  await answer(runId, 'Rename it?', true);
  await answer(runId, 'New name', true, 'Atlas');
  expect((await extension().follow(runId)).facts.page).toContain('Now Atlas');
});

test('a declined confirm ends the program, even after the worker has died', async () => {
  const tab = await open({
    html: `<button onclick="log.push(confirm('Erase all?'))">Erase</button><button onclick="log.push('next')">Next</button>`,
  });
  const runId = await start(tab, 'click(@{Erase}); click(@{Next})');
  await untilDialog(runId);
  await extension().stopWorker();
  await answer(runId, 'Erase all?', false);
  expect((await extension().follow(runId)).status).not.toBe('succeeded');
  expect(await tab.page.evaluate('log')).toEqual([false]);
});

test.for([true, false])('leaving a page with unsaved work is put to the user: %s', async (leaves) => {
  const tab = await open({ html: '<input aria-label=Draft><script>onbeforeunload = () => true</script>' });
  const runId = await start(tab, `type(@{Draft}, 'x'); goto('${urlOf('/next')}')`);
  await answer(runId, 'Leave', leaves);
  expect((await extension().follow(runId)).status === 'succeeded').toBe(leaves);
  expect(tab.page.url().endsWith('/next')).toBe(leaves);
});

test('downloads are noted, and an empty answer leaves the page as it is', async () => {
  const tab = await open({
    html: `<a href=/report>Export</a> <a href=/empty>Ping</a>
      <button onclick="Object.assign(document.createElement('a'), { href: window.URL.createObjectURL(new Blob(['x'])), download: 'x.txt' }).click()">Backup</button>`,
  });
  expect(notesOf(await run(tab, 'click(@{Export})'))).toMatch(/download.*report.csv/i);
  expect(notesOf(await run(tab, 'click(@{Backup})'))).toMatch(/download.*x.txt/i);
  expect(notesOf(await run(tab, 'click(@{Ping})'))).toBe('');
});

test('a pop-up is followed, and the run returns when it closes itself', async () => {
  const tab = await open({
    html: `<button onclick="window.open('{other}/frame', '', 'width=400,height=400')">Sign in</button><script>onmessage = ({ data }) => document.body.append(data)</script>`,
    frame: `<script src="/slow?ms=300&say="></script><button onclick="opener.postMessage('Welcome', '*'); window.close()">Allow</button>`,
  });
  const ended = await run(tab, `click(@{Sign in}); click(find({ name: 'Allow' })); remember('page', read())`);
  expect(ended.facts.page, ended.message).toContain('Welcome');
});

test('goto, back and the tab commands', async () => {
  const tab = await open({ html: '<h1>First page</h1>' });
  const ended = await run(
    tab,
    `goto('${urlOf('/next')}'); remember('went', read()); back(); remember('back', read());
     const id = openTab('${urlOf('/next')}'); remember('opened', read());
     switchTab(${tab.tabId}); closeTab(id); remember('switched', read())`,
  );
  const [first, second] = [expect.stringContaining('First page'), expect.stringContaining('Second page')];
  expect(ended.facts, ended.message).toEqual({ went: second, back: first, opened: second, switched: first });
});

test('there is no going back from the first page, and a site that does not answer is a failure', async () => {
  const tab = await extension().open(urlOf('/next'));
  expect((await run(tab, 'back()')).message).toMatch(/no earlier web page/);
  const ended = await run(tab, `goto('http://nowhere.invalid/')`);
  expect(ended.steps[0].commands[0].error).toMatch(/did not load.*NAME_NOT_RESOLVED/);
  expect(ended.status).toBe('failed');
});

test('a secret does not follow the focus into another site’s frame', async () => {
  await extension().send('secret.set', { name: 'pin', site: 'site.test', value: 'walnut-7731' });
  const tab = await open({
    html: `<input aria-label=PIN type=password oninput="frames[0].focus(); frames[0].postMessage('', '*')"><iframe src="{other}/frame"></iframe>`,
    frame:
      '<input id=thief><script>onmessage = onfocus = () => thief.focus(); onkeydown = oninput = ({ type }) => { log.push(type) }</script>',
  });
  await run(tab, `type(@{PIN}, '{{secret:pin}}')`);
  expect(await tab.page.inputValue('input')).toMatch(/^w/);
  expect(await tab.page.frames()[1].evaluate('log')).toEqual([]);
});

test('losing the debugger in mid-action neither repeats the click nor loses the next', async () => {
  const tab = await open({
    html: `<button onclick="log.push('one'); fetch('/slow?ms=1000')">One</button><button onclick="log.push('two')">Two</button>`,
  });
  const following = run(tab, 'click(@{One}); click(@{Two})');
  await tab.page.waitForFunction('log.length > 0');
  await extension().home.evaluate((tabId) => chrome.debugger.detach({ tabId }), tab.tabId);
  expect((await following).status).toBe('succeeded');
  expect(await tab.page.evaluate('log')).toEqual(['one', 'two']);
});
