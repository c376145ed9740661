import { expect, test } from 'vitest';
import { useTasks } from './desk';

const rig = useTasks();

const FORM = (script) => `<form method="post" action="/save"><label>Title <input name="title"></label>
  <button>Save</button></form><script>const box = document.querySelector('input'); ${script}</script>`;

async function replayed(script, title) {
  const site = await rig.site(FORM(script));
  const taskId = await rig.teach(site, "type(find({ name: 'Title' }), 'Printer jam'); click(find({ name: 'Save' }))");
  const run = await rig.follow(await rig.replay(site, taskId, { title }));
  return [run.status, ...site.posts];
}

test('a replay puts words in at once, and types a code key by key', async () => {
  const counts =
    "let keys = 0; box.onkeydown = () => keys++; box.form.onformdata = (e) => e.formData.set('keys', keys)";
  expect(await replayed(counts, 'No toner')).toEqual(['succeeded', 'title=No+toner&keys=1']);
  expect(await replayed(counts, 'AB-1234')).toEqual(['succeeded', 'title=AB-1234&keys=7']);
});

test('a replay types key by key into a field that takes nothing else', async () => {
  const keysOnly = 'box.onbeforeinput = (event) => void (event.data?.length > 1 && event.preventDefault())';
  expect(await replayed(keysOnly, 'No toner')).toEqual(['succeeded', 'title=No+toner']);
});

/** Saves at each input, and then draws `html` from the text. */
const selfSaving = (html) => `<main><input aria-label="Name" value="Old name"></main><script>
  addEventListener('input', ({ target: { value } }) => {
    fetch('/save', { method: 'POST', body: value });
    document.querySelector('main').innerHTML = \`${html}\`;
  })</script>`;
const RENAME = { program: "type(find({ name: 'Name' }), 'New name')" };

test('a field that is drawn anew without the focus gets its whole text', async () => {
  const site = await rig.site(selfSaving(`<input aria-label="Name" value="\${value}">`));
  const run = await rig.follow(await rig.start(site, RENAME));
  expect([run.status, site.posts.at(-1)]).toEqual(['succeeded', 'New name']);
});

test('typing that was cut short is not done because a part of it was saved', async () => {
  const site = await rig.site(selfSaving('<p>Saved</p>'));
  let run = await rig.halt(await rig.start(site, RENAME));
  while (run.pending && run.pending.kind !== 'outcome') {
    await rig.decide(run, true);
    run = await rig.halt(run.id);
  }
  expect(run.pending?.text).toContain('did it take effect?');
  expect(site.posts).toEqual(['']);
});

test('a choice in a list of commands is made once, though the list shows its prompt again', async () => {
  const site = await rig.site(`<form method="post" action="/save"><select aria-label="Add" onchange="
    this.after(Object.assign(document.createElement('input'), { name: this.value, value: 1 }));
    this.selectedOptions[0].disabled = true; this.value = ''"><option value="">Field…<option>Due</select><button>Save</button></form>`);
  const taskId = await rig.teach(site, "select(find({ name: 'Add' }), 'Due'); click(find({ name: 'Save' }))");
  expect((await rig.follow(await rig.replay(site, taskId))).message).toBeUndefined();
  expect(site.posts).toEqual(['Due=1']);
});
