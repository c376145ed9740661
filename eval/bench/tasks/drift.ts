import { launchExtension } from '../../harness/extension';
import { seeded } from '../../random';
import { supervise } from '../../runner/supervise';
import { judge } from '../../sites/judge';
import { servePracticeSites } from '../../sites/server';
import { PATIENCE_SECONDS, possibleTasks, teach } from './teach';

const REPLAYS_PER_TASK = 8;

/**
 * Saves practice tasks on the usual sites, and replays each on several redesigns. The sites judge the outcome. They
 * also log each control that is touched, by a key that no redesign changes: one that the original run left alone is
 * a wrong element.
 */
export async function benchDrift(replays: number, seed: number): Promise<void> {
  const sites = await servePracticeSites({ seed, showsExamples: false });
  const extension = await launchExtension();
  const tally = { tasks: 0, replays: 0, succeeded: 0, refused: 0, falseSuccesses: 0, wrongElements: 0, modelCalls: 0 };
  try {
    const tab = await extension.open('about:blank');
    for (const task of possibleTasks(seed)) {
      if (tally.replays >= replays) break;
      const start = `${sites.url}${task.site}/`;
      sites.reset();
      await tab.page.goto(start);
      const taskId = await teach(extension, tab, task);
      const allowed = new Set(sites.session(task.site).touched);
      tally.tasks++;

      for (let round = 0; round < REPLAYS_PER_TASK && tally.replays < replays; round++) {
        await tab.page.goto('about:blank');
        const drift = seeded('replay', seed, tally.replays++).int(1, 1e9);
        sites.reset({ drift });
        const { runId } = await extension.send('task.replay', { taskId, tabId: tab.tabId });
        const { run } = await supervise(extension, runId, PATIENCE_SECONDS);
        const session = sites.session(task.site);
        const { success, reason } = judge(task, session, run);
        const wrong = session.touched.filter((key) => !allowed.has(key));
        tally[success ? 'succeeded' : run.status === 'succeeded' ? 'falseSuccesses' : 'refused']++;
        tally.wrongElements += Number(wrong.length > 0);
        tally.modelCalls += run.usage.calls;
        const touched = wrong.length > 0 ? ` Touched: ${wrong.join(', ')}.` : '';
        if (!success || touched)
          console.log(
            `  ${tally.replays}. ${task.site}/${task.kind}, drift ${drift}: ${run.message ?? reason ?? ''}${touched}`,
          );
      }
      console.log(`  ${tally.succeeded} of ${tally.replays} so far`);
    }
  } finally {
    console.log(`  ${tally.replays} replays of ${tally.tasks} tasks, with ${tally.modelCalls} model calls`);
    console.log(`  succeeded: ${tally.succeeded} (${((100 * tally.succeeded) / tally.replays).toFixed(1)}%)`);
    console.log(`  stopped with a reason: ${tally.refused}; claimed success falsely: ${tally.falseSuccesses}`);
    console.log(`  acted on a wrong element: ${tally.wrongElements}`);
    await extension.close();
    sites.close();
  }
}
