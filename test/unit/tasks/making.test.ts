import { expect, test } from 'vitest';
import { withParameter, withParameterRenamed } from '../../../src/core/tasks/edits';
import { commandStep } from '../../../src/core/tasks/format';
import { parameterize } from '../../../src/core/tasks/making/parameterize';
import { splitProgram } from '../../../src/core/tasks/making/statements';
import { matchTasks } from '../../../src/core/tasks/match';
import { fillUrl, resolveParams } from '../../../src/core/tasks/parameters';
import { gridOf, rowsOf } from '../../../src/core/tasks/table';

test.each([
  ["const box = await find({ name: 'Town' }); type(box, `Leeds`); click(3); done('ok')", '', 2, 0],
  ["click(find({ name: 'Go' }) ?? find({ name: 'Search' }))", '', 1, 0],
  [
    "type(1, 'a'); for (const r of findAll({})) click(r); click(find({ name: 'Go' }))",
    'for (const r of findAll({})) click(r);',
    1,
    1,
  ],
  [
    "click(1); const t = find({ role: 'table' }); done(read(t))",
    "const t = find({ role: 'table' }); done(read(t))",
    1,
    0,
  ],
  ["if (read(1) === '0') return; click(2)", "if (read(1) === '0') return; click(2)", 0, 0],
  ["click(findAll({ role: 'link' })[2])", "click(findAll({ role: 'link' })[2])", 0, 0],
])('only what varies stays a program: %s', (source, core, before, after) => {
  expect(splitProgram(source)).toEqual({ core, before, after });
});

test.each([
  ['Search', true, 'search'],
  ['Search', undefined, undefined],
  ['Title', true, undefined],
])('a link that showed before its name was typed into “%s” follows it only as a result', (name, listed, parameter) => {
  const field = { role: 'textbox', name, others: ['Buyers'] };
  const { steps } = parameterize([
    { step: commandStep('type', [{ fingerprint: field }], ['Buyers']) },
    { step: commandStep('click', [{ fingerprint: { role: 'link', name: 'Buyers', listed } }]) },
  ]);
  expect(steps[1].targets[0].pickedBy?.parameter).toBe(parameter);
});

const typed = (name, text) => ({ step: commandStep('type', [{ fingerprint: { role: 'textbox', name } }], [text]) });
const clicked = (fingerprint) => ({ step: commandStep('click', [{ fingerprint }]) });

test.each([
  ['nadia', { owner: 'gregor' }, { owner: 'gregor', copy: 'gregor' }],
  ['nadia', { owner: 'gregor', copy: 'nadia' }, { owner: 'gregor', copy: 'nadia' }],
  ['nadia', { copy: 'gregor' }, { owner: 'nadia', copy: 'gregor' }],
  ['1500', { owner: '900' }, { owner: '900', copy: '1500' }],
])('“%s”, typed twice and given as %j', (text, given, wanted) => {
  const task = parameterize([typed('Owner', text), typed('Copy', text)]);
  expect(resolveParams(task.parameters, given)).toEqual(wanted);
});

test('a parameter follows a renamed one, and not one with another default', () => {
  const task = parameterize([typed('Owner', 'nadia'), typed('Copy', 'nadia')]);
  expect(resolveParams(withParameterRenamed(task, 'owner', 'lead').parameters, { lead: 'ola' }).copy).toBe('ola');
  expect(resolveParams(withParameter(task, 'copy', 'desk').parameters, { owner: 'ola' }).copy).toBe('desk');
});

test('a record whose name is typed later is picked by a parameter that the field follows', () => {
  const task = parameterize([clicked({ role: 'link', name: '/team/', listed: true }), typed('From', '/team/')]);
  expect(task.steps[0].targets[0].pickedBy).toEqual({ parameter: 'row', text: '/team/' });
  expect(resolveParams(task.parameters, { row: '/terms/' }).from).toBe('/terms/');
});

test('a card’s button follows the card’s title, not a tag that was just added to it', () => {
  const { steps } = parameterize([
    typed('Search', 'Lemons'),
    clicked({ role: 'link', name: 'Lemons' }),
    typed('Tag', 'Ordered'),
    clicked({
      role: 'button',
      name: 'close',
      title: 'Lemons',
      item: ['Lemons', 'Ordered'],
      key: ['lemons', 'ordered'],
    }),
  ]);
  expect(steps[3].targets[0].pickedBy.parameter).toBe('search');
});

const parameters = [
  { name: 'town', default: 'Leeds' },
  { name: 'max_rent', default: '900' },
];

test.each([
  ['Find flats in New York under 2500.', { town: 'New York', max_rent: '2500' }],
  ['please find flats in "York" under 900', { town: 'York', max_rent: '900' }],
  ['flat search', {}],
  ['Find flats in York under 900 and email Ann', undefined],
  ['Find flats in York with a garden under 900', undefined],
  ['Find houses in York under 900', undefined],
  ['Find flats in York', undefined],
])('“%s” is matched to a task, or not', (instruction, params) => {
  const task = { id: 't', name: 'Flat search', instruction: 'Find flats in Leeds under 900', parameters };
  expect(matchTasks(instruction, [task])[0]?.params).toEqual(params);
});

test('parameters are named loosely, and stay inside their part of an address', () => {
  expect(resolveParams(parameters, { 'Max rent': '5' })).toEqual({ town: 'Leeds', max_rent: '5' });
  expect(fillUrl('https://a.test/?q={town}', { town: 'a&b={town}' })).toBe('https://a.test/?q=a%26b%3D%7Btown%7D');
});

test('what a run remembered becomes rows', () => {
  const remembered = [
    { key: 'shop', value: 'North' },
    { key: 'items', value: [{ name: 'Tea' }] },
    { key: 'items', value: [{ name: 'Tea' }, { name: 'Mug', shop: 'own' }] },
    { key: 'price', value: 3 },
    { key: 'price', value: 3 },
  ];
  expect(gridOf(rowsOf({ remembered }))).toEqual({
    columns: ['shop', 'name', 'price', 'shop 2'],
    rows: [
      ['North', 'Tea', '3', ''],
      ['North', 'Mug', '3', 'own'],
    ],
  });
});
