import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { MAX_CSV_ROWS, paramsOfRows, readSheet } from '../../../src/core/tasks/files/csv';

const PARAMETERS = [
  { name: 'full_name', default: 'Sample' },
  { name: 'amount', default: '1' },
  { name: 'note', default: 'none' },
];
const read = (csv: string, mapping?) =>
  paramsOfRows(readSheet(csv, PARAMETERS), PARAMETERS, mapping).map(({ params }) => params);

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
  ['full_name,amount\nAnn,1\nfull_name,amount', 'Row 3 repeats the header'],
  ['full_name,amount\nAnn,1\nTotal,1', 'Row 3 looks like a total'],
  ['full_name,amount\n,EUR\nAnn,1\nBob,2', 'Row 2 looks like units'],
  ['full_name,amount\nZo\uFFFD,1', 'not UTF-8'],
  ['PK\u0003\u0004rest', 'workbook'],
  ['full_name\n{{secret:bank}}', 'names a secret'],
  [`full_name\n${'Ann\n'.repeat(MAX_CSV_ROWS + 1)}`, 'more than 20000 rows'],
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
