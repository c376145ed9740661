import { afterAll, beforeAll, expect, test } from 'vitest';
import { launchExtension } from '../../eval/harness/extension';
import { startLocalModel } from '../../eval/local-model/server';
import { openSuite } from '../../eval/miniwob/suite';
import { controlsIn, isUsable } from '../../eval/shown-page';

const TASKS = [
  'click-test',
  'click-button',
  'click-link',
  'click-dialog',
  'click-tab',
  'focus-text',
  'enter-text',
  'choose-list',
];
const MAX_STEPS = 3;
const SET_UP_MS = 30 * 60_000;
const EPISODE_SECONDS = 600;

let model;
let suite;
let extension;
const tally = { episodes: 0, solved: 0, replies: 0 };

beforeAll(async () => {
  model = await startLocalModel();
  suite = await openSuite({ seed: 1, drift: false, only: TASKS });
  extension = await launchExtension();
  // The model may open the task again in a new tab, whose time limit would cover the controls during a slow reply.
  await extension.context.addInitScript(
    "addEventListener('load', () => { if (globalThis.core) core.EPISODE_MAX_TIME = 2 ** 31 - 1; })",
  );
  await extension.send('settings.update', { model: model.settings, maxSteps: MAX_STEPS, useExperience: false });
}, SET_UP_MS);

afterAll(async () => {
  await Promise.all([extension?.close(), suite?.close(), model?.close()]);
  console.log(
    `${model?.settings.name} solved ${tally.solved} of ${tally.episodes} tasks, in ${tally.replies} replies.`,
  );
});

// The success rate is reported and not asserted: it is the model's, and a model this small solves little.
test.for(TASKS.map((_, index) => index))(
  'episode %i generates no invalid action',
  { timeout: (EPISODE_SECONDS + 60) * 1000 },
  async (index) => {
    const { name, tab, instruction, judge } = await suite.begin(index, extension);
    const { runId } = await extension.send('run.start', { tabId: tab.tabId, instruction });
    const run = await extension.follow(runId, { seconds: EPISODE_SECONDS });
    const { success } = await judge(run);
    const exchanges = (await extension.send('run.trace', { runId })).exchanges.filter(Boolean);
    await extension.send('run.stop', { runId });
    await tab.page.close();
    tally.episodes += 1;
    tally.solved += Number(success);
    tally.replies += exchanges.length;
    console.log(`${name}: ${success ? 'solved' : 'not solved'}, ${run.status}`);

    expect(exchanges.length, run.message).toBeGreaterThan(0);
    expect(run.steps.filter(({ outcome }) => outcome === 'invalid').map(({ message }) => message)).toEqual([]);
    for (const { user, reply } of exchanges) {
      const usable = controlsIn(user)
        .filter(isUsable)
        .map(({ ref }) => ref);
      for (const { ref } of JSON.parse(reply).program) if (ref !== undefined) expect(usable, reply).toContain(ref);
    }
  },
);
