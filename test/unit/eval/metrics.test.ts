import { describe, expect, test } from 'vitest';
import { compare } from '../../../eval/metrics/comparison';
import { diagnose, skillsIn } from '../../../eval/metrics/diagnosis';
import { committedWrongly, coverageOf, explored } from '../../../eval/metrics/process';
import { chanceOfSplit, meanOf, rateOf } from '../../../eval/metrics/statistics';
import { summarize } from '../../../eval/metrics/summary';
import { episodeOf, GOOD, pathOf } from './traces';

const shown = (page) => ({ prompt: `# Task\nSave the home.\n<page>\n${page}\n</page>` });

describe('process', () => {
  test.each([
    [GOOD, true, 1, false],
    ['search openB saveB', true, 0.5, false],
    ['search beds saveB', true, 0, false],
    ['search openB back openA saveA', true, 1, true],
    ['search openA saveA unsaveA back openB saveB', false, 0.5, true],
    ['search beds', false, 0, false],
  ])('%s: explored %s, coverage %s, wrong commit %s', (names, ...expected) => {
    const { journey } = episodeOf(names);
    expect([explored(journey), coverageOf(journey), committedWrongly(journey)]).toEqual(expected);
  });

  test('a target made of settings must hold all at once', () => {
    const journey = { target: { town: 'York', beds: '2', sort: '' } };
    expect(explored(episodeOf('beds search', { journey }).journey)).toBe(true);
    expect(explored(episodeOf('beds sort search', { journey }).journey)).toBe(false);
  });

  test('does not apply without a target or evidence', () => {
    const { journey } = episodeOf(GOOD, { journey: { target: undefined, evidence: [] } });
    expect([explored(journey), coverageOf(journey)]).toEqual([undefined, undefined]);
  });
});

describe('bifurcation', () => {
  test.each([
    ['a wrong filter', 'search wrongBeds openC saveC', 'done', 1, 'wrong-branch', 'filter'],
    ['a filter left out', 'search openC saveC', 'done', 1, 'wrong-branch', 'filter'],
    ['moves in another order', 'beds search openC saveC', 'done', 2, 'wrong-branch', 'inspect'],
    ['a slip that was put right', 'search wrongBeds beds openA saveA', 'done', 4, 'premature-commit', 'navigate'],
    ['saving from the list too soon', 'search beds saveA', 'done', 2, 'premature-commit', 'inspect'],
    ['done before the save', 'search beds openA back openB', 'done', 5, 'premature-commit', 'commit'],
    ['giving up early', 'search', 'fail', 1, 'premature-commit', 'filter'],
    ['leaving the target', 'search beds openA back openB help openC', 'stalled', 5, 'delayed-commit', 'commit'],
    ['idling at the target', 'search beds openA back openB - - -', 'stalled', 5, 'delayed-commit', 'commit'],
    ['idling on the way', 'search - - -', 'stalled', 1, 'wrong-branch', 'filter'],
    ['never saying done', `${GOOD} - -`, 'stalled', 6, 'delayed-commit', 'commit'],
    ['wrong values after another way', 'search sort openA openB saveBWrongly', 'done', 4, 'wrong-branch', 'commit'],
    ['a wrong last word', GOOD, 'fail', 6, 'wrong-branch', 'commit'],
  ])('%s', (_, names, ending, step, bifurcation, skill) => {
    expect(diagnose(episodeOf(names, { ending }))).toMatchObject({ step, bifurcation, skill, part: 'planning' });
  });

  test('a success or an error has none', () => {
    expect(diagnose(episodeOf('search openB saveB', { success: true }))).toBeUndefined();
    expect(diagnose(episodeOf('', { ending: 'error' }))).toBeUndefined();
  });
});

describe('the failing part', () => {
  const failedAction = { outcome: 'failed', actions: [{ wording: 'Click Bedrooms', failed: true }] };
  const partOf = (steps, fields = {}) => diagnose(episodeOf('search - openC saveC', { steps, ...fields }));

  test.each([
    ['an action that did not go through', { 1: failedAction }, 'execution', 1],
    ['a program that could not run', { 1: { outcome: 'invalid', actions: [] } }, 'program', 1],
    ['a program that threw', { 1: { outcome: 'failed', actions: [] } }, 'program', 1],
    ['a control that was left out', { 1: shown('[1 link Help]\n…'), 2: shown('…') }, 'summary', 2],
    [
      'a control that was shown once',
      { 1: shown('[1 button "Bedrooms: 3" collapsed]\n…'), 2: shown('…') },
      'planning',
      2,
    ],
    ['a page that was shown whole', { 2: shown('[1 link Help]') }, 'planning', 2],
    ['a fault before the last progress', { 0: failedAction }, 'planning', 2],
    ['a fault after the fork', { 3: failedAction }, 'planning', 2],
  ])('%s', (_, steps, part, step) => expect(partOf(steps)).toMatchObject({ part, step }));

  test('an answer that was left out', () => {
    const journey = { path: pathOf('search openB'), evidence: ['home:b'], commits: [], answer: '1250' };
    const partWith = (page) => diagnose(episodeOf('search openB', { journey, steps: { 2: shown(page) } })).part;
    expect([partWith('Rent 900\n…'), partWith('Deposit £1,250\n…')]).toEqual(['summary', 'planning']);
  });

  test('giving up is no fault of the program, and a halt is the product’s', () => {
    expect(diagnose(episodeOf('search', { ending: 'fail', steps: { 1: { outcome: 'failed' } } })).part).toBe(
      'planning',
    );
    expect(diagnose(episodeOf('search', { ending: 'halted' })).part).toBe('execution');
  });

  test('without a semantic log, only the last steps count', () => {
    const withFault = (at) => diagnose({ ...episodeOf(GOOD, { steps: { [at]: failedAction } }), journey: undefined });
    expect([withFault(5), withFault(1)]).toEqual([
      { step: 5, part: 'execution' },
      { step: 6, part: 'planning' },
    ]);
  });
});

test('a failure is charged to one skill, and later skills are not counted', () => {
  expect(skillsIn(episodeOf('search wrongBeds openC saveC'))).toEqual({ search: true, filter: false });
  expect(Object.values(skillsIn(episodeOf('search openB saveB', { success: true })))).toEqual(Array(5).fill(true));
});

test('the summary of four traces', () => {
  const summary = summarize([
    episodeOf(GOOD, { success: true, attributes: { beds: true, heating: true } }),
    episodeOf('search - beds openA saveA', { attributes: { beds: true, heating: false }, approvals: 3 }),
    episodeOf('search beds openA back openB - -', { ending: 'stalled', attributes: { beds: false }, group: 'flats' }),
    { ...episodeOf('', { ending: 'error' }), journey: undefined },
  ]);
  expect(summary).toMatchObject({
    success: { count: 1, of: 4, share: 0.25 },
    errors: 1,
    attributes: { mean: 0.5, of: 3 },
    falseClaims: { count: 1, of: 2 },
    wrongCommits: { count: 1, of: 3 },
    exploration: { count: 2, of: 3 },
    execution: { count: 1, of: 2 },
    coverage: { mean: 2.5 / 3 },
    interfaceStepsPerSemanticStep: 18 / 15,
    byGroup: { homes: { count: 1, of: 3 }, flats: { count: 0, of: 1 } },
    bySkill: { search: { count: 3, of: 3 }, navigate: { count: 2, of: 3 }, commit: { count: 1, of: 2 } },
    byDifficulty: { easy: { of: 0 }, medium: { count: 1, of: 3 } },
    bifurcations: { 'wrong-branch': 0, 'delayed-commit': 1, 'premature-commit': 1 },
    failingParts: { planning: 2, summary: 0, program: 0, execution: 0 },
    approvalsByGroup: { homes: { mean: 5 / 3 } },
    calls: { mean: 5.5 },
    inputTokens: { mean: 550 },
    seconds: { mean: 2, margin: 0 },
  });
});

describe('statistics', () => {
  const trials = (count, of) => Array.from({ length: of }, (_, at) => at < count);

  test.each([
    [8, 10, 0.4902, 0.9433],
    [0, 20, 0, 0.1611],
    [50, 50, 0.9287, 1],
  ])('Wilson interval of %i in %i', (count, of, low, high) => {
    expect(rateOf(trials(count, of))).toMatchObject({ low: expect.closeTo(low, 4), high: expect.closeTo(high, 4) });
  });

  test('mean and margin', () => {
    expect(meanOf([2, 4, undefined, 6])).toEqual({ of: 3, mean: 4, margin: expect.closeTo(2.2632, 4) });
  });

  test('the exact McNemar test', () => {
    expect(chanceOfSplit(0, 0)).toBe(1);
    expect(chanceOfSplit(6, 0)).toBeCloseTo(2 / 64);
    expect(chanceOfSplit(2, 8)).toBeCloseTo(112 / 1024);
    expect(chanceOfSplit(900, 900)).toBe(1);
  });

  test('two agents are compared only on tasks that both ran', () => {
    const run = (successes, fields) => successes.map((success, index) => episodeOf('', { index, success, ...fields }));
    const first = run([true, true, false, false, true]);
    expect(compare(first, run([true, false, true, false]))).toMatchObject({ shared: 4, onlyFirst: 1, onlySecond: 1 });
    expect(compare(first, run([true], { instruction: 'Another seed’s task.' })).shared).toBe(0);
  });
});
