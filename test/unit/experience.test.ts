import { expect, test } from 'vitest';
import { episodeOf } from '../../src/core/experience/learn';

const clickOn = (fingerprint) => ({
  call: { do: 'click', args: [1] },
  state: 'done',
  risks: [],
  targets: [{ ref: 1, fingerprint }],
  change: { summary: 'The order changed.' },
});

test('an example does not name one of several namesakes as if it were the only one', () => {
  const details = { role: 'link', name: 'Details' };
  const commands = [clickOn({ role: 'button', name: 'Search' }), clickOn({ ...details, key: ['Route 2'] })];
  const run = {
    source: { kind: 'model' },
    status: 'succeeded',
    startUrl: 'https://site.test/',
    instruction: 'Open the second route',
    steps: [{ commands }],
  };
  expect(episodeOf(run).commands).toEqual([
    'click(find({role:"button",name:"Search"}))',
    'click(findAll({role:"link",name:"Details"})[n /* choose; it was in "Route 2" */])',
  ]);
});
