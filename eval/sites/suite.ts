import { seeded } from '../random';
import type { OpenSuite } from '../suite';
import { SITES } from './catalog';
import { judge } from './judge';
import { oracleFor } from './oracle';
import { servePracticeSites } from './server';
import { TASKS_PER_SEED, taskAt } from './tasks';

export const openSuite: OpenSuite = async ({ seed, drift, only }) => {
  const names = SITES.map(({ name }) => name);
  const unknown = only.find((name) => !names.includes(name));
  if (unknown !== undefined) throw new Error(`There is no site called “${unknown}”. Choose from ${names.join(', ')}.`);
  const sites = SITES.filter(({ name }) => only.length === 0 || only.includes(name));
  return {
    defaultEpisodes: 50,
    async begin(index, browser) {
      const task = taskAt(seed, index % TASKS_PER_SEED, sites);
      // A server each, because a server has one visitor.
      const server = await servePracticeSites({
        seed,
        showsExamples: false,
        drift: drift ? seeded('drift', seed, index).int(1, 1e9) : undefined,
      });
      return {
        name: `${task.site}/${task.kind}`,
        group: task.site,
        instruction: task.instruction,
        tab: await browser.open(`${server.url}${task.site}/`),
        oracle: oracleFor(task),
        judge: async (run) => judge(task, server.session(task.site), run),
        close: server.close,
      };
    },
  };
};
