import { expect, test } from 'vitest';
import { useRig } from './rig';

const rig = useRig();

const row = (name) =>
  `<tr><td>${name}<td><form method="post" action="/saved"><input type="hidden" name="who" value="${name}"><button>Archive</button></form>`;
const PAGE = `<h1>Plants</h1><a href="/help">Help</a> <a href="/" aria-current="page">Home</a>
  <form method="post" action="/saved"><label>Garden <input name="garden"></label><button>Save</button></form>
  <table>${['Basil', 'Dill', 'Mint'].map(row).join('')}</table>`;

const callsIn = ({ response_format }) =>
  response_format.json_schema.schema.properties.program.items.anyOf.map(({ properties }) => properties);
const labelsIn = (request) => callsIn(request).map(({ control }) => control.enum[0]);

/** Replies as a server that enforces the schema would, with the first value of each field. */
const choose = (label) => (_, request) => {
  const call = callsIn(request).find(({ control }) => control.enum[0].startsWith(label));
  return { program: [Object.fromEntries(Object.entries(call).map(([name, field]) => [name, field.enum?.[0] ?? '']))] };
};

async function runWith(instruction, ...labels) {
  const site = await rig.site({ '/': PAGE, '/saved': PAGE });
  const model = await rig.model(...labels.map(choose));
  await rig.send('settings.update', { model: { ...model.settings, name: 'qwen3:0.6b', constrain: 'auto' } });
  const run = await rig.follow(await rig.start(site, instruction));
  return { run, posts: site.posts, requests: model.requests };
}

test('a tiny model chooses by name, never among other records, and may finish once the change is stored', async () => {
  const { run, posts, requests } = await runWith('Archive Dill', 'Archive', 'The task is done');
  expect(labelsIn(requests[0]).toSorted()).toEqual(['Archive (Dill)', 'Garden', 'Give up', 'Help', 'Save']);
  expect([run.status, run.steps[0].title, posts]).toEqual(['succeeded', 'Click Archive', ['who=Dill']]);
});

test('a tiny model cannot finish on a change that was not asked for', async () => {
  const { run, requests } = await runWith('Archive Dill', 'Save', 'Give up');
  expect(labelsIn(requests[1])).not.toContain('The task is done');
  expect(labelsIn(requests[1])).not.toContain('Save');
  expect(run.status).toBe('failed');
});

test('a tiny model types only the user’s words', async () => {
  const { posts, requests } = await runWith("Set the garden to 'North bed'", 'Garden', 'Save', 'The task is done');
  expect(callsIn(requests[0]).find(({ text }) => text).text.enum).toEqual(['North bed']);
  expect(labelsIn(requests[1])).not.toContain('The task is done');
  expect(posts).toEqual(['garden=North+bed']);
});

test('a tiny model cannot finish a form that it has only begun, or a question with no answer or quote', async () => {
  const filling = await runWith('Type "North" as the garden, then press Save twice', 'Garden', 'Give up');
  expect(labelsIn(filling.requests[1])).not.toContain('The task is done');
  const [asked] = (await runWith('Which plants are there?', 'Give up')).requests;
  expect(callsIn(asked)[0].answer.minLength).toBe(1);
  expect(asked.response_format.json_schema.schema.properties.evidence.minItems).toBe(1);
});
