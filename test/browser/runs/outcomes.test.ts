import { expect, test } from 'vitest';
import { json } from '../../../eval/harness/http';
import { click, step, useRig } from './rig';

const rig = useRig();
const FILL = "type(find({ name: 'Nickname' }), 'Pip')";
const SAVE = `${FILL}; ${click('Save')}`;
const RENAME = 'Change my nickname to Pip';
const profile = (save, more = '') => `<h1>Profile</h1><label>Nickname <input id=nick ${more}></label>
  <button id=save>Save</button><p id=out role=status></p>
  <script>const put = () => fetch('/api', { method: 'PUT', body: nick.value }); save.onclick = async () => { ${save} }</script>`;
const HOPEFUL = profile(`out.textContent = 'Profile saved'; put()`);
const form = (more = '') =>
  `<form method=post action=/api><label>Nickname <input name=nick ${more}></label><button>Save</button></form>`;
const TAKEN = `<p class="field-error">Nimi on varattu</p>${form('value=Pip')}`;
const LOG_IN = '<form><label>User <input></label><label>Password <input type=password></label></form>';

/** Approves every action, and never vouches for a doubtful `done`. */
async function play(site, fields) {
  let run = await rig.halt(await rig.start(site, fields));
  for (; run.status === 'awaiting-approval' && run.pending.kind !== 'finish'; run = await rig.halt(run.id))
    await rig.decide(run, true);
  return run;
}

test.each([
  [
    'a 409 behind a hopeful page',
    HOPEFUL,
    json({ message: 'Taken' }, 409),
    /^Not done: PUT \/api answered 409: “Taken”/,
  ],
  ['a 200 that holds an error', HOPEFUL, json({ errors: [{ message: 'Too short' }] }), /^Not done: .*Too short/],
  ['a gateway’s timeout', HOPEFUL, { status: 504, body: '' }, /^Not confirmed: .*may or may not/],
  ['the form again, with an error', form(), TAKEN, /^Not confirmed: .*varattu/],
  [
    'the browser’s own error page',
    form(),
    { headers: { 'content-length': ['1', '2'] } },
    /^Not confirmed: .*may or may not/,
  ],
  ['the error that it had got before the run', TAKEN, TAKEN, /^Not confirmed: .*varattu/],
  ['that error again, by a redirect', TAKEN, { status: 303, headers: { location: '/' } }, /^Not confirmed: .*varattu/],
  ['the log-in page', form(), LOG_IN, /^Not confirmed: .*log in/],
  ['a form that the browser will not send', form('pattern=[0-9]+'), 'ok', /^Not done: “Click Save” sent nothing/],
])('a program does not succeed on %s', async (_, html, answer, message) => {
  const run = await play(await rig.site({ '/': html, '/api': answer }), { program: SAVE });
  expect([run.status, run.message, run.receipt]).toEqual(['failed', expect.stringMatching(message), []]);
});

test('a value that the page ignores is doubted, though another change was stored', async () => {
  const site = await rig.site({
    '/': `<label>Seats <input type=number value=2></label>
      <label><input type=checkbox onchange="fetch('/api', { method: 'PUT', body: this.checked })"> Terrace</label>`,
    '/api': () => json({}, 200),
  });
  await rig.model(step("check(find({ name: 'Terrace' })); type(find({ name: 'Seats' }), '6'); done()"), step('done()'));
  const { pending } = await play(site, 'Change my booking to the terrace, for 6');
  expect(JSON.stringify(pending)).toMatch(/"finish".*Seats” was never saved/);
});

test('a value that is missing from what was saved is doubted, though saving leads to another page', async () => {
  const site = await rig.site({
    '/': `<div id=app><label>Title <input id=named></label><label>Colour <input></label><button onclick="add()">Create</button></div>
      <script>const add = async () => { await fetch('/api', { method: 'POST', body: JSON.stringify({ title: named.value, colour: 'grey' }) });
        location.hash = 'tags'; app.textContent = named.value }</script>`,
    '/api': () => json({}, 200),
  });
  const program = `type(find({ name: 'Title' }), 'Late'); type(find({ name: 'Colour' }), 'teal'); ${click('Create')}; done()`;
  await rig.model(step(program), step('done()'));
  const { pending } = await play(site, 'Create the tag Late in teal');
  expect(JSON.stringify(pending)).toMatch(/"finish".*Colour” was never saved/);
});

test('what a page sends as it unloads does not spoil the form that it sent', async () => {
  const site = await rig.site({
    '/': `<form method=post action=/saved><label>Note <input name=note></label><button>Keep</button></form>
      <script>onpagehide = () => { for (let at = 0; at < 8; at++) fetch('/draft', { method: 'POST', body: 'drop=' + at }) }</script>`,
    '/saved': '<h1>Kept</h1>',
    '/draft': () => json({}, 200),
  });
  const run = await play(site, { program: `type(find({ name: 'Note' }), 'Milk'); ${click('Keep')}` });
  expect([run.status, run.message]).toEqual(['succeeded', undefined]);
});

test('a warning that stands on every page does not spoil a save', async () => {
  const warning = '<p class="danger">Your trial ends soon</p>';
  const site = await rig.site({
    '/': warning + form(),
    '/api': { status: 303, headers: { location: '/?saved' } },
  });
  await site.page.addInitScript(`onload = () => location.search && document.body.append('Nickname kept')`);
  expect((await play(site, { program: SAVE })).status).toBe('succeeded');
});

test('a cleared field and a chosen option are in the approval and the receipt, and a button bar is no row', async () => {
  const site = await rig.site({
    '/': `<form method=post action=/api><table><tr><th>Watchers<td><input name=nosy value=ann><tr><th>Note<td><input name=note>
      <tr><th>Rank<td><select name=rank><option value=1>Low<option value=2>High</select>
      <tr><td><td><input type=submit value=Save> <a href=/copy>Make a copy</a></table></form>`,
    '/api': '<h1>Kept</h1>',
  });
  const program = `type(find({ name: 'Watchers' }), ''); select(find({ role: 'combobox' }), 'High'); ${click('Save')}`;
  const asked = await rig.halt(await rig.start(site, { program, approval: 'risky-steps' }));
  const save = asked.pending.calls.at(-1);
  expect([save.context, save.details]).toEqual([undefined, ['Watchers: (empty)', 'Rank: High']]);
  await rig.decide(asked, true);
  expect((await rig.halt(asked.id)).receipt[0].values).toEqual(['nosy: (empty)', 'rank: 2 (High)']);
});

test.each([
  ['Save the names as names.csv', 'succeeded'],
  ['Rename Pip to Pop, and save the names as names.csv', 'awaiting-approval'],
])('a saved file answers only the clause that asks for it: %s', async (instruction, status) => {
  await rig.model(step("saveFile('names.csv', [['Pip']]); done()"), step('done()'));
  expect((await play(await rig.site({ '/': '<p>Pip</p>' }), instruction)).status).toBe(status);
});

test.each([
  [
    'cookies',
    `We use cookies. <button onclick="fetch('/api', { method: 'POST', body: 'yes=1' }); note.remove()">Fine</button>`,
  ],
  ['news', `There is a new look. <button onclick="localStorage.seen = 1; note.remove()">Fine</button>`],
])('putting away a notice about %s is not the change that was asked for', async (_, notice) => {
  const site = await rig.site({ '/': `<h1>Lamp</h1><div id=note>${notice}</div>`, '/api': () => json({}) });
  await rig.model(step(`${click('Fine')}; done()`), step('done()'));
  expect(JSON.stringify((await play(site, 'Order the lamp')).pending)).toMatch(/"finish".*nothing was sent/);
});

test('a redrawn page’s toolbar and red badges are neither a message nor an error', async () => {
  const site = await rig.site({
    '/': `<div id=app><button onclick="location.hash = 'chart'; draw()">Chart</button></div><script>
      const draw = (more = '') => app.innerHTML = '<div>Tools <button title=Print>P</button> for all</div><p class=danger>Overdue</p>' + more
        + '<input aria-label=Level id=level><button onclick="save(level.value)">Save</button>';
      const save = (body) => fetch('/api', { method: 'PUT', body }).then(() => draw('<p class=danger>' + body + '</p>'))</script>`,
    '/api': () => json({}, 200),
  });
  const run = await play(site, {
    program: `${click('Chart')}; type(find({ name: 'Level' }), 'Urgent'); ${click('Save')}`,
  });
  const { errors, messages } = run.steps[0].commands.at(-1).effect;
  expect([run.status, errors, messages]).toEqual(['succeeded', undefined, undefined]);
});

test('a model is told of the refusal and of a toast that has gone, and can make it good', async () => {
  const toast = `const answer = await put(); out.textContent = answer.ok ? 'Saved' : 'Try once more';
    await fetch('/slow'); if (!answer.ok) out.textContent = ''`;
  let tries = 0;
  const site = await rig.site({
    '/': profile(toast),
    '/api': () => json({}, tries++ === 0 ? 409 : 200),
    '/slow': () => new Promise((answer) => setTimeout(answer, 500, 'ok')),
  });
  const model = await rig.model(step(`${SAVE}; done()`), step(`${click('Save')}; done()`));
  const run = await play(site, RENAME);
  expect(model.prompts[1]).toMatch(/PUT \/api answered 409.*Try once more/s);
  expect(run).toMatchObject({
    status: 'succeeded',
    receipt: [{ action: 'Click Save', result: 'PUT /api answered 200.', values: ['Pip'] }],
  });
});

test.each([
  ['no action', HOPEFUL, 'find({ name: "Save" })', ['Profile'], /nothing was sent/],
  ['a form that was never sent', form(), FILL, [], /never saved/],
  [
    'a page that only says so',
    profile(`out.textContent = 'Profile saved'`),
    SAVE,
    ['Profile saved'],
    /nothing was sent/,
  ],
  [
    'a word cut out of a sentence',
    profile(`await put(); out.textContent = 'It was not saved.'`),
    SAVE,
    ['saved'],
    /only part of/,
  ],
])('done is not believed after %s', async (_, html, program, evidence, doubt) => {
  await rig.model(step(program), step('done()', { evidence }));
  const run = await play(await rig.site({ '/': html, '/api': 'ok' }), RENAME);
  expect(run.pending.doubts.join()).toMatch(doubt);
});

test.each([
  ['a field that saves when it is left', profile('', 'onchange="put()"'), FILL, 'PUT /api answered 200.'],
  [
    'a page that keeps its data in the browser',
    profile(`out.textContent = localStorage.nick = nick.value`),
    SAVE,
    'The page saved it in this browser.',
  ],
])('done is earned by %s', async (_, html, program, result) => {
  await rig.model(step(`${program}; done()`));
  expect(await play(await rig.site({ '/': html, '/api': 'ok' }), RENAME)).toMatchObject({
    status: 'succeeded',
    receipt: [{ result }],
  });
});

test('a program’s own failed check goes back to the model', async () => {
  const model = await rig.model(step(`${FILL}; fail('Not saved yet')`), step(`${click('Save')}; done()`));
  expect((await play(await rig.site({ '/': HOPEFUL, '/api': 'ok' }), RENAME)).status).toBe('succeeded');
  expect(model.prompts[1]).toContain('Not saved yet');
});

test('no number of lapses lets a changed total pass', async () => {
  const site = await rig.site(
    `<p>Total: <span id=total>20</span></p><button onclick="fetch('/pay', { method: 'POST' })">Pay</button>`,
  );
  let run = await rig.halt(await rig.start(site, { program: click('Pay') }));
  for (let total = 30; total < 70; total += 10) {
    await site.page.evaluate(`total.textContent = ${total}`);
    await rig.decide(run, true);
    run = await rig.halt(run.id);
    expect([run.pending?.lapsed, site.posts]).toEqual([true, []]);
  }
});

test('keys that the user types in between are not sent on the old approval', async () => {
  const site = await rig.site(`${form('id=nick')}<p id=out></p>`);
  const run = await rig.halt(await rig.start(site, { program: `${FILL}; waitFor('Ready'); ${click('Save')}` }));
  await rig.decide(run, true);
  await expect
    .poll(async () => (await rig.send('run.get', { runId: run.id })).steps[0].commands.at(-1).call.do)
    .toBe('waitFor');
  await site.page.keyboard.type('pa');
  await site.page.evaluate("out.textContent = 'Ready'");
  expect((await rig.halt(run.id)).pending.calls[0].details).toEqual(['Nickname: Pippa']);
  expect(site.posts).toEqual([]);
});

test('the same choice sent twice at once acts once', async () => {
  const site = await rig.site(`<button onclick="fetch('/add', { method: 'POST' })">Add</button>`);
  const [{ ref }] = (await rig.send('page.observe', { tabId: site.tabId })).elements;
  const act = () => rig.send('run.act', { tabId: site.tabId, call: { do: 'click', ref } });
  const [first, second] = await Promise.all([act(), act()]);
  await rig.follow(first.runId);
  expect([second, site.posts.length]).toEqual([first, 1]);
});

test.each([
  ['Decline the request', 'nothing was sent'],
  ['Veto the request', 'only opened a dialog'],
  ["Veto the request as 'Out of budget'", 'names “Out of budget”'],
])('“%s” is doubted while its dialog is still open', async (instruction, doubt) => {
  const site = await rig.site(`<button onclick="why.showModal()">Turn down</button>
    <dialog id="why"><label>Reason <input></label><button>Confirm</button></dialog>`);
  const model = await rig.model(step("click(find({ name: 'Turn down' })); done()"), step('fail()'));
  expect((await rig.follow(await rig.start(site, instruction))).status).toBe('failed');
  expect(model.prompts[1]).toContain(doubt);
});
