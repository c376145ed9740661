import { describe, expect, test } from 'vitest';
import { faultOf, mayHaveStored, mayHaveWritten } from '../../src/core/run/outcome';
import { purposeOf } from '../../src/core/run/purpose';
import { withRequests } from '../../src/core/run/steps';
import { parseBody, refusalIn, valuesIn } from '../../src/core/safety/payload';
import { classify, isPlainRead, riskOfWrite } from '../../src/core/safety/writes';

const request = (more) => ({ method: 'POST', url: 'https://shop.test/api', body: '', channel: 'script', ...more });
const known = { sites: ['shop.test'], entered: ['Kale'], byAction: true, mask: (value) => value };
function kindOf(given, more = {}) {
  if (isPlainRead(request(given))) return 'read';
  const { kind, side } = classify(request(given), { ...known, ...more });
  return side ? 'side' : kind;
}

test.each([
  ['a GraphQL query by POST', { body: { query: 'query { crops { id } }' } }, {}, 'read'],
  ['a mutation in a batch of queries', { body: [{ query: '{ a }' }, { query: 'mutation { b }' }] }, {}, 'write'],
  ['a search for the word mutation', { body: { query: '{ find(text: "} mutation {") { id } }' } }, {}, 'read'],
  ['a search box’s query', { body: { query: 'kale' } }, {}, 'write'],
  ['a script’s GET that deletes', { method: 'GET', url: 'https://shop.test/item?action=delete' }, {}, 'side'],
  ['a write to an address that sounds like analytics', { url: 'https://shop.test/collect' }, {}, 'write'],
  ['the page’s own heartbeat', {}, { byAction: false }, 'noise'],
  ['a save on the page’s own timer', { body: { name: 'Kale' } }, { byAction: false, knownAddress: true }, 'write'],
  ['a beacon to another site', { url: 'https://other.test/x', channel: 'beacon' }, {}, 'noise'],
  [
    'a call to an API on another site',
    { url: 'https://other.test/rows', isApiCall: true },
    { knownHost: true },
    'write',
  ],
  ['an advertisement’s own request', { url: 'https://ads.test/x', origin: 'https://ads.test' }, {}, 'noise'],
])('%s', (_, given, more, expected) => expect(kindOf(given, more)).toBe(expected));

test('a payment or a deletion is known by any part of its request', () => {
  const riskOf = (given) => riskOfWrite(classify(request(given), known)).kind;
  const given = [{}, { method: 'DELETE' }, { body: { _method: 'delete' } }, { body: { amount: 5 } }];
  expect(given.map(riskOf)).toEqual(['write', 'delete', 'delete', 'buy']);
});

test('a form’s values are shown, without its password or token', async () => {
  const body = await parseBody(
    new TextEncoder().encode('name=Jos%C3%A9&password=x&_csrf=y'),
    'application/x-www-form-urlencoded',
  );
  expect(valuesIn(body).map(({ value }) => value)).toEqual(['José', '••••', '••••']);
});

test('an answer refuses by its structure, and a stored record does not', () => {
  const answers = [
    { ok: false },
    { data: { add: { userErrors: [{ message: 'No' }] } } },
    { errors: [] },
    { id: 1, status: 'failed' },
  ];
  expect(answers.map((answer) => refusalIn(answer))).toEqual(['it was not accepted', 'No', undefined, undefined]);
});

describe('a refused write', () => {
  const add = (name, outcome, status = 409) => ({
    call: { do: 'click', args: [1] },
    wording: 'Click Add',
    state: 'done',
    effect: {
      requests: [
        {
          kind: 'write',
          method: 'POST',
          url: 'https://a.test/add',
          outcome,
          status,
          carries: [name],
          values: [{ value: name }],
          digest: name,
        },
      ],
    },
  });
  const runOf = (...steps) => ({
    instruction: 'Add Al and Bo',
    remarks: [],
    steps: steps.map((commands) => ({ commands })),
  });

  test('is made up for by the same write later, and not by the next record’s', () => {
    expect(faultOf(runOf([add('Al', 'refused')], [add('Al', 'accepted')]))).toBeUndefined();
    expect(faultOf(runOf([add('Al', 'refused')], [add('Bo', 'accepted')])).code).toBe('not-done');
    expect(faultOf(runOf([add('Al', 'accepted')], [add('Al', 'refused')])).code).toBe('not-done');
  });

  test('may have been stored only if the server broke', () => {
    expect([409, 500].map((status) => mayHaveWritten(runOf([add('Al', 'refused', status)])))).toEqual([false, true]);
  });
});

test.each([
  ['Could you please cancel my order?', 'change'],
  ['Find the oldest ticket and close it', 'change'],
  ['Lösche den letzten Eintrag', 'change'],
  ['How do I delete my account?', 'read'],
  ['Find the post called "Delete me", and make sure to give its date', 'read'],
  ['Type Leeds into Town', 'fill'],
  ['Poista viimeinen rivi', 'unknown'],
  ['Find the newest thread and reply with: How long did it take?', 'change'],
  ['Give an upvote to the third thread', 'unknown'],
  ['Give me the cheapest fare', 'read'],
  ["Find Ann's note 'Tidy up, delete the rest'", 'read'],
  ['Of the two lamps, put the lighter in my basket', 'change'],
])('%s asks to %s', (instruction, purpose) => expect(purposeOf(instruction)).toBe(purpose));

test.each([
  ['unknown', 'accepted'],
  ['refused', 'refused'],
])('a write that the user vouched for, and that is then heard of as %s, stands as %s', (heard, outcome) => {
  const write = { id: 'a', kind: 'write', method: 'POST', url: 'https://shop.test/api', outcome: 'accepted' };
  const command = { call: { do: 'click', args: [1] }, state: 'done', effect: { requests: [write] } };
  const { steps } = withRequests({ steps: [{ commands: [command] }] }, [{ ...write, outcome: heard }]);
  expect(steps[0].commands[0].effect.requests[0].outcome).toBe(outcome);
});

test.each([
  ['goto', [], false],
  ['goto', [{ kind: 'delete' }], true],
  ['click', [], true],
])('whether a cut-off %s with the risks %j may have stored something: %s', (name, risks, may) => {
  expect(mayHaveStored({ call: { do: name, args: [] }, state: 'unknown', risks })).toBe(may);
});
