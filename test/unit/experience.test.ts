import { expect, test } from 'vitest';
import { episodeOf } from '../../src/core/planners/experience/learn';
import { tagFor } from '../../src/core/planners/experience/places';
import { recall } from '../../src/core/planners/experience/recall';

const clickOn = (fingerprint, more = {}) => ({
  call: { do: 'click', args: [1] },
  state: 'done',
  risks: [],
  targets: [{ ref: 1, fingerprint }],
  effect: { reordered: true },
  ...more,
});
const button = (name, more?) => clickOn({ role: 'button', name }, more);
const typeIn = (name, text) => clickOn({ role: 'textbox', name }, { call: { do: 'type', args: [1, text] } });
const saves = { effect: { requests: [{ kind: 'write', outcome: 'accepted' }], messages: ['Saved'] } };
const url = 'https://site.test/';

const learned = (instruction, ...steps) =>
  episodeOf({
    ...{ source: { kind: 'model' }, status: 'succeeded', startUrl: url, updatedAt: 1, instruction },
    steps: steps.map((step) => ({ url, ...(Array.isArray(step) ? { commands: step } : step) })),
  });

test('what differs between tasks is a parameter, so a copied line cannot write the old task’s values', () => {
  const row = clickOn({ role: 'link', name: 'Details', key: ['route 2'], namesakes: [{}] });
  const twin = clickOn({ role: 'link', name: 'More', namesakes: [{}] });
  const commands = [row, twin, typeIn('Stop', 'Mill Lane'), typeIn('Reason', 'Asked for'), button('Save', saves)];
  expect(learned('Add Mill Lane to the second route', commands).commands).toEqual([
    'click(find({role:"link",name:"Details",within:find({role:"row",text:ROW /* was "route 2" */})}))',
    'click(findAll({role:"link",name:"More"})[N /* choose */])',
    'type(find({role:"textbox",name:"Stop"}), VALUE /* was "Mill Lane" */)',
    'type(find({role:"textbox",name:"Reason"}), "Asked for")',
    'click(find({role:"button",name:"Save"})) // said: Saved',
  ]);
});

test('an example keeps a field that already had its value, and drops a click that did nothing', () => {
  const quantity = clickOn({ role: 'combobox', name: 'Quantity' }, { call: { do: 'select', args: [1, '1'] } });
  const commands = [button('Help'), quantity].map((command) => ({ ...command, effect: undefined }));
  expect(learned('Order one', commands).commands).toEqual(['select(find({role:"combobox",name:"Quantity"}), "1")']);
});

test('a detour is left out, unless it wrote something', () => {
  const path = (last) => [
    button('Reports', { pageDigest: 'home' }),
    button('Close', { pageDigest: 'reports', ...last }),
    button('Orders', { pageDigest: 'home' }),
  ];
  expect(learned('Open the orders', path({})).commands).toEqual(['click(find({role:"button",name:"Orders"}))']);
  expect(learned('Open the orders', path(saves)).commands).toHaveLength(3);
});

test('a loop is written once', () => {
  const commands = ['ada', 'ben', 'cy'].flatMap((who) => [
    clickOn({ role: 'button', name: 'Remove', key: [who] }),
    button('Confirm', saves),
  ]);
  expect(learned('Remove the guests', commands).commands.slice(2)).toEqual(['// The last 2 lines ran 3 times.']);
});

const recalled = (instruction, ...episodes) =>
  recall(episodes, { startUrl: url, instruction, createdAt: 10, steps: [] });

test('where things are is offered to a task of another kind, if it names them', () => {
  const landmarks = ['switch "Weekly digest"', 'combobox "Language" (English|Welsh)'];
  const known = learned('Use Welsh', [button('Preferences')], {
    tag: { landmarks },
    commands: [button('Save', saves)],
  });
  expect(recalled('Stop the weekly digests', known)).toMatchObject({
    example: undefined,
    places: [{ route: ['click(find({role:"button",name:"Preferences"}))'], shows: expect.stringContaining('Welsh') }],
  });
  expect(recalled('Cancel my order', known).places).toEqual([]);
});

test('tasks are alike by their kind, not by their values', () => {
  const known = learned('Invite Ada King Lovelace', [typeIn('Name', 'Ada King Lovelace'), button('Invite', saves)]);
  expect(recalled('Invite Grace Hopper', known).example).toBe(known);
  expect(recalled('Ban Ada King Lovelace', known).example).toBeUndefined();
});

const episode = (instruction, at = 1) => ({ at, site: 'site.test', instruction, commands: ['back()'], rejections: [] });
const exampleFor = (instruction, ...episodes) => recalled(instruction, ...episodes).example?.instruction;

test('small words alone do not make two tasks alike', () => {
  const known = episode('Open the first of the threads and reply to it with a greeting');
  expect(exampleFor('Close the oldest of the tickets and send it to a colleague', known)).toBeUndefined();
  expect(exampleFor('Open the third thread and reply with thanks', known)).toBe(known.instruction);
});

test('a run keeps its example when a closer one is learned meanwhile', () => {
  const [before, meanwhile] = [episode('Order a red kettle'), episode('Order a blue kettle today', 11)];
  expect(exampleFor('Order a blue kettle', before, meanwhile)).toBe(before.instruction);
});

test('a task in other words gets the example whose controls it names', () => {
  const steps = [button('Bedrooms'), button('Bathrooms'), button('Sort by price'), button('Keep', saves)];
  const known = learned('Find the cheapest home', steps);
  expect(recalled('Keep whichever has two bedrooms and one bathroom at that price', known).example).toBe(known);
  expect(recalled('Write to the agent about a price', known).example).toBeUndefined();
});

test('an example shows how the records read, and what bore its end out', () => {
  const card = (ref, parent, at, texts) => [
    { kind: 'group', role: 'listitem', ref, parent },
    ...texts.map((text, place) => ({ kind: 'text', text, parent: at, inline: place > 0 })),
  ];
  const nodes = [
    { kind: 'group', role: 'list', ref: 'g0', parent: -1 },
    ...card('g1', 0, 1, ['Assam', '£4', 'In stock']),
    ...card('g2', 0, 5, ['Sencha', '£6', 'Sold out']),
    { kind: 'control', role: 'button', name: 'Buy', ref: 1, parent: -1 },
  ];
  const steps = [{ commands: [button('Teas')] }, { tag: tagFor({ steps: [] }, { nodes }), commands: [] }];
  const { commands } = episodeOf({
    ...{ source: { kind: 'model' }, status: 'succeeded', startUrl: url, instruction: 'Which tea is cheapest?' },
    ...{ url: `${url}teas`, evidence: ['Assam £4'], steps: steps.map((step) => ({ url, ...step })) },
  });
  expect(commands.slice(1)).toEqual([
    '// The page then had: button "Buy", listitems that read like "Assam £4 In stock", "Sencha £6 Sold out"',
    '// It ended at https://site.test/teas, borne out by: "Assam £4"',
  ]);
});
