// Small traces for one task: filter to two bedrooms, rule out home a on its page, open home b, and save it.

const move = (skill, key, value) => ({ skill, key, value });

export const moves = {
  search: move('search', 'town', 'York'),
  beds: move('filter', 'beds', '2'),
  openA: move('inspect', 'view', 'home:a'),
  back: move('navigate', 'view', 'results'),
  openB: move('inspect', 'view', 'home:b'),
  saveB: move('commit', 'saved:b', 'yes'),

  wrongBeds: move('filter', 'beds', '3'),
  sort: move('filter', 'sort', 'price'),
  openC: move('inspect', 'view', 'home:c'),
  saveA: move('commit', 'saved:a', 'yes'),
  unsaveA: move('commit', 'saved:a', ''),
  saveC: move('commit', 'saved:c', 'yes'),
  saveBWrongly: move('commit', 'saved:b', 'twice'),
  help: move('navigate', 'view', 'help'),
};

export const GOOD = 'search beds openA back openB saveB';

const CONTROLS = { search: 'Town', beds: 'Bedrooms', openA: 'Home A', back: 'Back', openB: 'Home B', saveB: 'Save' };

export const pathOf = (names) => names.split(' ').map((name) => ({ ...moves[name], controls: [CONTROLS[name]] }));

/** Each name is one step with one action, and a dash is a step that makes no move. A last step ends the run. */
export function episodeOf(names, { steps: changes = {}, journey = {}, ...fields } = {}) {
  const list = names.split(' ').filter(Boolean);
  const steps = [...list, 'end'].map((title, at) => ({
    title,
    program: `${title}()`,
    outcome: 'done',
    url: 'http://sample.test/',
    startedAt: at * 10,
    actions: title === 'end' ? [] : [{ wording: title, failed: false }],
    ...changes[at],
  }));
  return {
    index: 0,
    name: 'homes/save',
    group: 'homes',
    instruction: 'Save the home.',
    success: false,
    ending: 'done',
    approvals: 1,
    usage: { calls: steps.length, inputTokens: 100 * steps.length, outputTokens: 10 },
    ms: 2000,
    steps,
    journey: {
      log: list.flatMap((name, at) => (name === '-' ? [] : { ...moves[name], at: at * 10 + 5 })),
      path: pathOf(GOOD),
      target: { view: 'home:b' },
      commits: ['saved:b'],
      evidence: ['home:a', 'home:b'],
      difficulty: { level: 'medium', nearMisses: 1, pathLength: 6, detailOnly: true },
      ...journey,
    },
    ...fields,
  };
}
