import { describe, expect, test } from 'vitest';
import { proposeGoal } from '../../../src/core/goal/propose';
import { readGoal } from '../../../src/core/goal/wishes';
import { outlineOf } from '../../../src/core/rank/outline';
import { ranker } from './model';
import { button, control, dropdown, field, group, link, page } from './pages';
import { after, newRun } from './runs';

/** Follows a goal on a page that never changes. */
function pursue(instruction: string, tree, outcome = 'done') {
  let run = newRun(instruction);
  for (let turn = 0; turn < 20; turn++) {
    const proposal = proposeGoal(run, { outline: outlineOf(tree), ranker });
    if (proposal.kind !== 'step') {
      const calls = run.steps.map(({ program: [call] }) => [
        call.do,
        ...call.args.map((arg) => tree.nodes[arg]?.name ?? arg),
      ]);
      return { end: proposal.kind === 'fail' ? proposal.problem.code : proposal.kind, calls };
    }
    expect(proposal.step.mustAsk).toBe(true);
    run = after(run, { ...proposal, step: { ...proposal.step, documentId: tree.documentId } }, { outcome });
  }
  throw new Error('The goal never ended.');
}

const hotels = page(
  group(
    'form',
    field('Where are you going?'),
    dropdown('Guests', ['1 guest', '2 guests', '3 guests']),
    field('Min price'),
    field('Max price'),
    control('checkbox', 'Wi-Fi'),
    control('checkbox', 'Pet friendly'),
    button('Find hotels'),
  ),
);
const shop = page(group('search', field('Search the shop'), button('Go')), link('Basket'));

describe('a simple goal', () => {
  test('puts each wish in its control, then sends the form', () => {
    expect(pursue('Find hotels in York for two people with wifi, under $120 a night', hotels)).toEqual({
      end: 'succeed',
      calls: [
        ['type', 'Where are you going?', 'York'],
        ['check', 'Wi-Fi', true],
        ['type', 'Max price', '120'],
        ['select', 'Guests', '2 guests'],
        ['click', 'Find hotels'],
      ],
    });
  });

  test('tells where from and where to, in either order', () => {
    const trains = page(group('form', field('From'), field('To'), button('Search trains')));
    expect(pursue('Show me trains to King’s Cross from Leeds', trains).calls).toEqual([
      ['type', 'To', 'King’s Cross'],
      ['type', 'From', 'Leeds'],
      ['click', 'Search trains'],
    ]);
  });

  test('gives a lone search box the whole query', () => {
    expect(pursue('search for boots for men', shop).calls[0]).toEqual(['type', 'Search the shop', 'boots for men']);
  });

  test('follows a link by its meaning', () => {
    expect(pursue('Take me to my cart', shop)).toEqual({ end: 'succeed', calls: [['click', 'Basket']] });
  });

  test('never succeeds with a wish unmet', () => {
    expect(pursue('Find hotels in York with a sauna', hotels).end).toBe('model-needed');
    expect(pursue('Find hotels in York for 9 guests', hotels).end).toBe('model-needed');
    expect(pursue('Go to the forum', shop)).toEqual({ end: 'model-needed', calls: [] });
  });

  test('does not count a label, an empty form or search results as the thing asked for', () => {
    const panel = page(
      group('form', field('Town'), button('Parking', { state: { expanded: false } }), button('Find hotels')),
    );
    expect(pursue('Find hotels in York with parking', panel).end).toBe('model-needed');
    expect(pursue('Create an account', page(link('New account'))).end).toBe('model-needed');
    expect(pursue('Find the opening hours', shop)).toEqual({ end: 'model-needed', calls: [] });
  });

  test('does not take a like word for the word', () => {
    const days = page(group('form', dropdown('Day', ['Any', 'Monday']), button('Show classes')));
    expect(pursue('Show classes on Tuesday', days)).toEqual({ end: 'model-needed', calls: [] });
  });

  test('ends when a step is rejected or changes nothing', () => {
    expect(pursue('search for boots', shop, 'rejected').end).toBe('step-rejected');
    expect(pursue('search for boots', shop, 'no-effect').end).toBe('model-needed');
  });
});

test.each([
  'Buy a kettle',
  'Find the cheapest flat in York',
  'Find a flat in York and save it',
  'Find out how much the deposit is',
  'Search for flats without stairs',
  'Open the seventh thread',
  'Show me what is new?',
  `Search for ${'very '.repeat(200)}long things`,
])('is no simple goal: %.50s', (instruction) => {
  expect(readGoal(instruction)).toBeUndefined();
});
