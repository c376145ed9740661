import { seeded } from '../random';
import type { OpenSuite } from '../suite';
import type { App, State } from './app';
import { issueTasks } from './gitea/issue-tasks';
import { repositoryTasks } from './gitea/repository-tasks';
import { startGitea } from './gitea/server';
import { jobs } from './jobs';
import { oracleFor } from './oracle';
import { type AppName, type AppTask, judge } from './task';
import { startWiki } from './wiki/server';
import { wikiTasks } from './wiki/tasks';

const START: Record<AppName, (host: string) => Promise<App>> = { gitea: startGitea, wiki: startWiki };

/** Interleaved, so that a short run meets every kind. */
const USUAL_TASKS = [issueTasks, repositoryTasks, wikiTasks]
  .flatMap((tasks) => tasks.map((task, index) => ({ task, place: index / tasks.length })))
  .sort((a, b) => a.place - b.place)
  .map(({ task }) => task);

export const ALL_TASKS = [...USUAL_TASKS, ...jobs];

function tasksCalled(name: string): AppTask[] {
  const tasks = ALL_TASKS.filter((task) => task.name === name || task.name.startsWith(`${name}/`));
  if (tasks.length > 0) return tasks;
  throw new Error(
    `There is no task called ${name}. Give gitea, wiki, jobs, or any of: ${ALL_TASKS.map((task) => task.name).join(', ')}.`,
  );
}

/** Each episode has applications of its own. `only` takes `gitea`, `wiki`, `jobs` (the longer ones) or task names. */
export const openSuite: OpenSuite = async ({ seed, only }) => {
  const tasks = only.length > 0 ? only.flatMap(tasksCalled) : USUAL_TASKS;
  return {
    defaultEpisodes: tasks.length,
    async begin(index, browser) {
      const task = tasks[index % tasks.length] as AppTask;
      const apps: App[] = [];
      const close = async (): Promise<void> => void (await Promise.all(apps.map((app) => app.close())));
      const state = async (): Promise<State> =>
        Object.assign({}, ...(await Promise.all(apps.map((app) => app.state()))));
      try {
        const tab = await browser.open('about:blank');
        const urls = { gitea: '', wiki: '' };
        // Signing in to the first application last leaves the tab on its front page.
        for (const name of task.apps.toReversed()) {
          const app = await START[name](`${name}-${index + 1}.test`);
          apps.push(app);
          urls[name] = app.url;
          await app.signIn(tab.page);
        }
        const goal = task.goal(seeded(seed, index, task.name), urls);
        const before = await state();
        return {
          name: task.name,
          group: task.name.replace(/\/.*/, ''),
          tab,
          instruction: goal.instruction,
          files: goal.files?.map(({ name, type, text }) => ({ name, type, base64: btoa(text) })),
          oracle: oracleFor(goal.solution, urls),
          judge: async (run) => judge(goal, before, await state(), run),
          close,
        };
      } catch (error) {
        await close();
        throw error;
      }
    },
  };
};
