import type { OpenSuite, Verdict } from '../suite';
import { servePages } from './pages';
import { USUAL_TASKS } from './tasks';

/** The globals of a task page. */
declare const core: {
  EPISODE_MAX_TIME: number;
  cover_div: HTMLElement;
  setDataMode(mode: string): void;
  startEpisode(): void;
  startEpisodeReal(): void;
  clearTimer(): void;
  getUtterance(): string;
};
declare const WOB_DONE_GLOBAL: boolean;
declare const WOB_RAW_REWARD_GLOBAL: number;

/** The agent must not see its reward, nor be offered a second try. */
const HIDE_SCORES = '#reward-display, #click-canvas { display: none } #sync-task-cover { cursor: auto }';

/** Runs in the page, and gives the instruction. */
function startEpisode(seed: string): string {
  (Math as Math & { seedrandom(seed: string): void }).seedrandom(seed);
  core.setDataMode('test');
  core.EPISODE_MAX_TIME = 2 ** 31 - 1;
  core.startEpisodeReal();
  core.clearTimer();
  core.cover_div.onclick = null;
  core.cover_div.textContent = 'Response recorded';
  return core.getUtterance();
}

function verdictOf(reward: number | null): Verdict {
  if (reward === 1) return { success: true };
  return { success: false, reason: reward === null ? 'The page recorded no response.' : `The reward was ${reward}.` };
}

/** `only` takes task names, or `all` for every task in the package. */
export const openSuite: OpenSuite = async ({ seed, only }) => {
  const pages = await servePages();
  const chosen = only.flatMap((name) => (name === 'all' ? pages.tasks : name));
  const unknown = chosen.find((name) => !pages.tasks.includes(name));
  if (unknown) {
    pages.close();
    throw new Error(`MiniWoB++ has no task called ${unknown}. It has: ${pages.tasks.join(', ')}.`);
  }
  const tasks = chosen.length > 0 ? chosen : USUAL_TASKS;
  // Names of one family sort together, so a stride that shares no factor with their number spreads a short run.
  const stride = [23, 19, 17].find((prime) => tasks.length % prime !== 0) ?? 1;

  return {
    defaultEpisodes: tasks.length,
    async begin(index, browser) {
      const task = tasks[(index * stride) % tasks.length];
      const tab = await browser.open(`http://miniwob.test:${pages.port}/miniwob/${task}.html`);
      await tab.page.addStyleTag({ content: HIDE_SCORES });
      return {
        name: `miniwob/${task}`,
        group: 'miniwob',
        tab,
        instruction: await tab.page.evaluate(startEpisode, `${seed}/${index}`),
        judge: async () =>
          verdictOf(
            await tab.page
              .evaluate(() => (WOB_DONE_GLOBAL ? WOB_RAW_REWARD_GLOBAL : null))
              // The agent left the page.
              .catch(() => null),
          ),
      };
    },
    close: pages.close,
  };
};
