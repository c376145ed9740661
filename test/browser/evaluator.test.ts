import { chromium } from 'playwright-core';
import { expect, test } from 'vitest';
import { LOOPBACK_ONLY } from '../../eval/harness/extension';
import { serveScriptedModel } from '../../eval/harness/scripted-model';
import { diagnose } from '../../eval/metrics/diagnosis';
import { reportOn } from '../../eval/report/report';
import { evaluate } from '../../eval/runner/evaluate';
import { readOptions } from '../../eval/runner/options';
import { oracleFor } from '../../eval/sites/oracle';
import { taskAt } from '../../eval/sites/tasks';
import { findChrome } from '../../scripts/find-chrome';
import { episodeOf, GOOD } from '../unit/eval/traces';

const optionsFrom = (line, env = {}) => readOptions(line.split(' '), env);

test('the oracle solves a task on each site, under drift', async () => {
  const { episodes } = await evaluate(optionsFrom('--agent oracle --episodes 5 --drift --parallel 3'));
  expect(episodes.map(({ group, success, reason }) => [group, success, reason])).toEqual(
    ['rentals', 'forum', 'maps', 'shop', 'desk'].map((site) => [site, true, undefined]),
  );
}, 300_000);

test('a model that says done too soon is caught and traced, and earlier episodes are not run again', async () => {
  const { script } = taskAt(1, 1);
  const model = await serveScriptedModel(oracleFor({ script: [...script.slice(0, 3), ...script.slice(-1)] }));
  const env = { OPENAI_BASE_URL: model.settings.baseUrl, OPENAI_MODEL: 'hasty' };
  const earlier = [episodeOf(GOOD, { success: true })];
  const { episodes } = await evaluate({ ...optionsFrom('--episodes 2 --without constraint', env), earlier });
  model.close();

  expect(episodes).toMatchObject([earlier[0], { name: 'forum/browse', success: false, ending: 'done' }]);
  expect(episodes[1].attributes).toEqual({ community: true, sort: false, flair: false });
  expect(diagnose(episodes[1])).toMatchObject({ step: 3, bifurcation: 'premature-commit', skill: 'filter' });
  expect(episodes[1].steps[0].prompt).toContain(episodes[1].instruction);
  expect(JSON.stringify(model.requests[0])).not.toContain('json_schema');
});

test('the report compares two agents, replays from the decisive step, and keeps text as text', async () => {
  const { setup } = optionsFrom('--agent oracle');
  const instruction = '</summary><img src="data:,">';
  const resultsOf = (episode) => ({ setup, planned: 1, episodes: [{ ...episode, instruction }] });
  const browser = await chromium.launch({ executablePath: findChrome(), args: LOOPBACK_ONLY });
  try {
    const page = await browser.newPage();
    await page.setContent(
      reportOn(resultsOf(episodeOf(GOOD, { success: true })), resultsOf(episodeOf('search wrongBeds openC saveC'))),
    );
    expect(await page.locator('[src], [href]').count()).toBe(0);
    expect(await page.innerText('main')).toContain('both solved 0, only A 1, only B 0');
    await page.getByText(instruction).click();
    const failed = page.locator('.trajectory').last();
    expect(await failed.locator('[aria-current]').innerText()).toBe('wrongBeds decisive');
    await failed.getByRole('slider').press('ArrowRight');
    expect(await failed.locator('.frame:visible').innerText()).toContain('inspect: view = home:c');
  } finally {
    await browser.close();
  }
});
