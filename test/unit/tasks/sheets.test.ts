import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { commandStep } from '../../../src/core/tasks/format';
import { mappingFor, readRows, readSheet } from '../../../src/core/tasks/sheets';
import { Questions } from '../../../src/core/tasks/sheets/questions';
import { MAX_ROWS } from '../../../src/core/tasks/sheets/sheet';

const PARAMETERS = [
  { name: 'full_name', default: 'Sample' },
  { name: 'amount', default: '1' },
  { name: 'note', default: 'none' },
];

function rowsOf(source, task, mapping?, answers?) {
  const questions = new Questions(answers);
  const sheet = readSheet(source, task.parameters, questions);
  const rows = readRows(sheet, task, mapping ?? mappingFor(sheet, task.parameters), questions);
  questions.requireAnswers();
  return rows;
}
const read = (source, mapping?, answers?) =>
  rowsOf(source, { parameters: PARAMETERS, steps: [] }, mapping, answers).map(({ params }) => params);
const namesIn = (source, answers?) => read(source, undefined, answers).map((row) => row.full_name);

const CLEAN = [
  { full_name: 'Lee, Ann', amount: '007', note: 'none' },
  { full_name: 'Zoë Ray', amount: '1,5', note: 'none' },
];

test.each([
  ['commas', 'full_name,amount\n"Lee, Ann",007\nZoë Ray,"1,5"\n'],
  ['semicolons', 'full_name;amount\nLee, Ann;007\nZoë Ray;1,5'],
  ['tabs', 'full_name\tamount\nLee, Ann\t007\nZoë Ray\t1,5'],
  ['a BOM and CRLF', '\uFEFF"full_name";amount\r\nLee, Ann;007\r\nZoë Ray;1,5\r\n'],
  ['mixed line ends', 'full_name;amount\r\nLee, Ann;007\nZoë Ray;1,5\r'],
  ['empty rows and columns', '\n;;;\n;full_name;amount;\n;Lee, Ann;007;\n;;;\n\n;Zoë Ray;1,5;\n;;;'],
  ['header case and spaces', ' Full Name ; AMOUNT\nLee, Ann ; 007\nZoë Ray;1,5'],
  ['title rows', 'Payments, May\nMade by;Accounts\n\nfull_name;amount\nLee, Ann;007\nZoë Ray;1,5'],
  ['Excel’s delimiter line', 'sep=|\nfull_name|amount\nLee, Ann|007\nZoë Ray|1,5'],
  ['cells guarded against Excel', 'full_name;amount\nLee, Ann;"=""007"""\nZoë Ray;1,5'],
  ['other columns, in another order', 'id;amount;full name\n1;007;Lee, Ann\n2;1,5;Zoë Ray'],
])('a file with %s reads as the clean one', (_, csv) => expect(read(csv)).toEqual(CLEAN));

test('columns of other names are mapped, below a title too', () => {
  expect(read('Payments;\nWho;Sum\nLee, Ann;007\nZoë Ray;1,5', { full_name: 'Who', amount: 'Sum' })).toEqual(CLEAN);
});

test('the commas of a single column stay in its values', () => {
  expect(read('Full name\nLee, Ann\nRay, Zoë').map((row) => row.full_name)).toEqual(['Lee, Ann', 'Ray, Zoë']);
});

test.each([
  ['', 'is empty'],
  ['full_name,amount\n', 'no rows'],
  ['full_name,amount\nAnn,1\nLee, Ann,2', 'Row 3 has 3 values'],
  ['full_name,amount\n"Ann,1\nBob,2', 'Row 2 has a quotation mark'],
  ['full_name,Full Name\nAnn,Bob', 'Two columns'],
  ['who,sum\nAnn,1', 'No column is matched'],
  ['full_name,amount\nAnn,1\nfull_name,amount', 'Row 3 is like the header'],
  ['full_name,amount\nAnn,1\nTotal,1', 'Row 3 is like a total'],
  ['full_name,amount\n,EUR\nAnn,1\nBob,2', 'Row 2 is like units'],
  ['full_name,amount\nZo\uFFFD,1', 'not UTF-8'],
  ['PK\u0003\u0004rest', 'workbook'],
  ['full_name\n{{secret:bank}}', 'names a secret'],
  [`full_name\n${'Ann\n'.repeat(MAX_ROWS + 1)}`, 'more than 20000 rows'],
])('bad file %# is refused with its cause', (csv, cause) => expect(() => read(csv)).toThrow(cause));

test('any values survive any delimiter', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab,;"|\t\n é'), minLength: 1 }).map((text) => `x${text}x`);
  const rows = fc.array(fc.record({ full_name: cell, amount: cell, note: cell }), { minLength: 1 });
  fc.assert(
    fc.property(rows, fc.constantFrom(',', ';', '\t'), (given, delimiter) => {
      expect(read(Papa.unparse(given, { delimiter }))).toEqual(given);
    }),
    { seed: 1 },
  );
});

test.each([
  ['full_name\nShell\nBP\nTotal', 3],
  ['full_name,amount\nShell,10\nBP,20\nTotal,15', 3],
  ['full_name\nWidget\nM6 bolt\nM8 bolt', 3],
  ['full_name,amount\nWidget,some\nM6 bolt,2 boxes\nM8 bolt,3 boxes', 3],
])('the list %j is all records', (csv, count) => expect(read(csv)).toHaveLength(count));

test.each([
  ['totals', 'full_name;amount\nAnn;1,5\nBob;2\nSumme;3,5'],
  ['totals', 'full_name,amount\nAnn,1\nBob,2\n,3'],
  ['notes', 'full_name,amount\nAnn,1\nBob,2\n\nPrinted on Monday'],
])('%s are asked about, and left out or run', (id, csv) => {
  expect(() => read(csv)).toThrow(`Answer “${id}”`);
  expect(namesIn(csv, { [id]: 'skip' })).toEqual(['Ann', 'Bob']);
  expect(namesIn(csv, { [id]: 'run' })).toHaveLength(3);
});

test('of a workbook, the sheet that names the parameters is read, and hidden rows are asked about', () => {
  const sheet = (name, ...people) => ({ name, rows: [['Full name'], ...people.map((each) => [each])] });
  const cover = { name: 'Cover', rows: [['Report'], ['May']] };
  expect(namesIn([cover, { ...sheet('Old', 'Cy'), hidden: true }, sheet('May', 'Ann')])).toEqual(['Ann']);
  const two = [sheet('May', 'Ann'), { ...sheet('June', 'Bob', 'Cy'), hiddenRows: [2] }];
  expect(() => read(two)).toThrow('Which sheet');
  expect(() => read(two, undefined, { sheet: 'June' })).toThrow('Row 2 is hidden');
  expect(namesIn(two, { sheet: 'June', hidden: 'skip' })).toEqual(['Cy']);
});

const field = (recorded, hints = {}, command = 'type') => ({
  parameters: [{ name: 'value', default: recorded }],
  steps: [commandStep(command, [{ fingerprint: { role: 'textbox', name: 'Value', hints } }], ['{value}'])],
});
const DATE = field('2030-01-01', { type: 'date' });
const NUMBER = field('1', { type: 'number' });
const FAILS = 'fails';

/** What each cell of a column is entered as. */
function entered(task, cells, answers?) {
  const rows = [['id', 'value'], ...cells.map((cell, at) => [`r${at}`, cell])];
  return rowsOf([{ name: 'Sheet', rows }], task, undefined, answers).map((row) =>
    row.fault ? FAILS : row.params.value,
  );
}

test.each([
  [DATE, ['4/2/2027', '3/15/2027'], ['2027-04-02', '2027-03-15']],
  [DATE, ['04.02.2027', '15.03.2027', '31.02.2027'], ['2027-02-04', '2027-03-15', FAILS]],
  [
    DATE,
    ['15-Mar-27', 'Monday, March 1st, 2027', '2. März 2027', '3/15/85'],
    ['2027-03-15', '2027-03-01', '2027-03-02', '1985-03-15'],
  ],
  [
    DATE,
    [{ date: '2027-03-04' }, '2027/3/4 9:30', '20270304', '2027-03-04T23:00:00Z', 46000],
    ['2027-03-04', '2027-03-04', '2027-03-04', FAILS, FAILS],
  ],
  [field('31.01.2030'), ['2027-03-04', 'soon'], ['04.03.2027', 'soon']],
  [field('01/02/2030', { placeholder: 'mm/dd/yyyy' }), [{ date: '2027-03-04' }], ['03/04/2027']],
  [field('01/02/2030'), ['03/04/2027'], ['03/04/2027']],
  [field('', { type: 'time' }), ['2:30 PM', '9:05', '12 am', '25:00'], ['14:30', '09:05', '00:00', FAILS]],
  [
    field('', { type: 'datetime-local' }),
    ['3/15/2027 2:30 PM', '2027-03-15T09:00:00'],
    ['2027-03-15T14:30', '2027-03-15T09:00'],
  ],
  [NUMBER, ['1.250', '0,125', '(80)', '-1', 'ten'], ['1250', '0.125', '-80', '-1', FAILS]],
  [NUMBER, ['1,250', '$3.50', '#NOT CALCULATED'], ['1250', '3.50', FAILS]],
  [NUMBER, [1.234, 1234], ['1.234', '1234']],
  [field('9,90'), [1.234, '1,200.50'], ['1,234', '1200,50']],
  [field('A1'), ['007', '1.250', '1.23457E+11'], ['007', '1.250', FAILS]],
  [field('yes', {}, 'check'), ['No', 'x', 'WAHR', false, 'maybe'], ['no', 'yes', 'yes', 'no', FAILS]],
  [field('No', {}, 'select'), [true, 'N', '1'], ['Yes', 'No', '1']],
  [field('No', {}, 'select'), ['1', '0'], ['Yes', 'No']],
  [field('No', {}, 'select'), ['ja', 'Nein', 'None'], ['Yes', 'No', 'None']],
])('column %# is read as its field needs it', (task, cells, wanted) => expect(entered(task, cells)).toEqual(wanted));

test.each([
  [DATE, ['3/4/2027'], { 'column value': 'mdy' }, ['2027-03-04']],
  [DATE, ['3/4/2027', '13/1/2027', '1/13/2027'], { 'column value': 'dmy' }, ['2027-04-03', '2027-01-13', FAILS]],
  [NUMBER, ['7,5 %', '12%'], { 'percent value': 'fraction' }, ['0.075', '0.12']],
  [NUMBER, ['1.250', '7'], { 'column value': 'decimal-comma' }, ['1250', '7']],
  [field('01/02/2030'), ['2027-03-04'], { 'field value': 'DD/MM/YYYY' }, ['04/03/2027']],
])('column %# can be read two ways, and is asked about', (task, cells, answers, wanted) => {
  expect(() => entered(task, cells)).toThrow(`Answer “${Object.keys(answers)}”`);
  expect(entered(task, cells, answers)).toEqual(wanted);
});
