import { describe, expect, test } from 'vitest';
import { SITES } from '../../../eval/sites/catalog';
import { judge } from '../../../eval/sites/judge';
import { servePracticeSites } from '../../../eval/sites/server';
import { TASKS_PER_SEED, taskAt } from '../../../eval/sites/tasks';

const tasks = Array.from({ length: TASKS_PER_SEED }, (_, index) => taskAt(1, index));
const taskOf = (site, kind) => tasks.find((task) => task.site === site && task.kind === kind);

const DONE = { status: 'succeeded' };
const GAVE_UP = { status: 'failed', problem: { code: 'gave-up' } };
const after = (log) => ({ log, state: Object.fromEntries(log.map(({ key, value }) => [key, value])) });

describe('tasks', () => {
  test('a seed decides them, and few are alike', () => {
    expect(taskAt(1, 77).instruction).toBe(tasks[77].instruction);
    expect(taskAt(2, 77).instruction).not.toBe(tasks[77].instruction);
    expect(new Set(tasks.map(({ instruction }) => instruction)).size).toBeGreaterThan(1700);
  });

  test('a short run has every site, kind and level', () => {
    const kinds = (some) => new Set(some.filter((task) => !task.impossible).map(({ site, kind }) => site + kind));
    const first = tasks.slice(0, 30);
    expect(kinds(first)).toEqual(kinds(tasks));
    expect(new Set(first.map(({ difficulty }) => difficulty.level)).size).toBe(3);
    expect(first.some(({ impossible }) => impossible)).toBe(true);
  });
});

describe('the judge', () => {
  test('accepts every reference path, and no path that lacks its last needed move', () => {
    for (const task of tasks) {
      const ending = task.impossible ? GAVE_UP : { ...DONE, answer: task.answer };
      expect(judge(task, after(task.path), ending).reason, task.instruction).toBeUndefined();
      const lastCommit = task.path.findLastIndex(({ skill }) => skill === 'commit');
      if (lastCommit >= 0) expect(judge(task, after(task.path.slice(0, lastCommit)), ending).success).toBe(false);
    }
  });

  test('accepts a bare done never, and a bare fail only for impossible tasks', () => {
    expect(tasks.filter((task) => judge(task, after([]), DONE).success)).toEqual([]);
    expect(tasks.filter((task) => judge(task, after([]), GAVE_UP).success)).toHaveLength(TASKS_PER_SEED / 12);
  });

  test('refuses a commit that nobody asked for, unless it was taken back', () => {
    const task = taskOf('rentals', 'search');
    const save = (value) => ({ skill: 'commit', key: 'saved:h1000', value });
    expect(judge(task, after([...task.path, save('yes')]), DONE).reason).toBe('Nobody asked for saved:h1000.');
    expect(judge(task, after([...task.path, save('yes'), save('')]), DONE).success).toBe(true);
  });

  test('a run that broke down has not given up', () => {
    const broken = { status: 'failed', problem: { code: 'tab-closed' } };
    expect(judge(taskOf('shop', 'impossible'), after([]), broken).success).toBe(false);
  });

  test.each([
    ['The deposit is **£1,250**.', true],
    ['1250g', true],
    ['11250', false],
    ['It is 125.', false],
    [Array.from({ length: 40 }, (_, at) => 1230 + at).join(' '), false],
  ])('the answer %s', (answer, success) => {
    const task = { ...taskOf('rentals', 'look-up'), answer: '1250' };
    expect(judge(task, after([]), { ...DONE, answer }).success).toBe(success);
  });
});

test('drift changes every site’s pages, also mid-run, and not what they log', async () => {
  const sites = await servePracticeSites({ showsExamples: false });
  async function visit(drift) {
    sites.reset({ drift });
    const pagesOf = async ({ name }) => {
      const pages = new Set();
      for (let load = 0; load < 4; load++) pages.add(await (await fetch(`${sites.url}${name}/`)).text());
      await fetch(`${sites.url}${name}/info/Press`);
      return { designs: pages.size, log: sites.session(name).log.map(({ key, value }) => `${key}=${value}`) };
    };
    return Promise.all(SITES.map(pagesOf));
  }
  expect(await visit(undefined)).toEqual(SITES.map(() => ({ designs: 1, log: ['view=info'] })));
  expect(await visit(5)).toEqual(SITES.map(() => ({ designs: 2, log: ['view=info'] })));
  sites.close();
});
