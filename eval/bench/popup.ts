// Usage: npm run bench:popup. Times the real popup over 100 and 1,000 stored runs, in two browsers taking turns.

import { loadavg } from 'node:os';
import type { Page } from 'playwright-core';
import { serve } from '../harness/http';
import { launchWithViews, type Views } from '../harness/views';
import { median } from './pages/figures';

const SIZES = [100, 1000];
const ROUNDS = 25;
const WARM_UP = 3;
const STEPS_A_RUN = 12;

const site = await serve(() => '<!doctype html><title>Form</title><label>Town <input></label>');

/** Makes one real run and stores copies of it. All are of the tab in front, which is the worst case. */
async function browserWith(size: number): Promise<Views> {
  const views = await launchWithViews();
  const { tabId } = await views.open(`http://form.test:${site.port}/`);
  const instruction = Array.from({ length: STEPS_A_RUN }, (_, at) => `type "town ${at}" into Town`).join(', then ');
  const run = await views.follow((await views.send('run.start', { tabId, instruction })).runId);
  if (run.status !== 'succeeded') throw new Error(`The sample run ${run.status}: ${run.message}`);
  const backup = JSON.parse((await views.send('backup.export', {})).text);
  backup.history = Array.from({ length: size - 1 }, (_, at) => ({
    run: { ...run, id: `copy-${at}`, createdAt: run.createdAt - 1 - at },
    exchanges: [],
  }));
  const { runs } = await views.send('backup.restore', { text: JSON.stringify(backup) });
  if (runs !== size - 1) throw new Error(`Only ${runs} runs were stored.`);
  return views;
}

/** The popup's own clock starts with its navigation. */
const shownAt = async (popup: Page, selector: string): Promise<number> =>
  (
    await popup.waitForFunction((css) => document.querySelector(css) && performance.now(), selector)
  ).jsonValue() as Promise<number>;

async function timeOnce(views: Views): Promise<{ open: number; history: number }> {
  const popup = await views.openPopup();
  const open = await shownAt(popup, '.item-details');
  const history = await popup.evaluate(async () => {
    const start = performance.now();
    location.assign('#/history');
    while (document.querySelectorAll('a.item').length < 25) await new Promise(requestAnimationFrame);
    return performance.now() - start;
  });
  await Promise.all([popup.waitForEvent('close'), popup.evaluate(() => void setTimeout(() => window.close()))]);
  return { open, history };
}

const lanes = [];
for (const size of SIZES)
  lanes.push({ views: await browserWith(size), times: [] as { open: number; history: number }[] });
for (let round = -WARM_UP; round < ROUNDS; round++) {
  for (const { views, times } of round % 2 ? lanes : lanes.toReversed()) {
    const time = await timeOnce(views);
    if (round >= 0) times.push(time);
  }
}
for (const measure of ['open', 'history'] as const) {
  const [few = 0, many = 0] = lanes.map(({ times }) => median(times.map((time) => time[measure])));
  console.log(
    `${measure}: ${few.toFixed(0)} ms with ${SIZES[0]} runs, ${many.toFixed(0)} ms with ${SIZES[1]}: ${(many / few).toFixed(2)}×`,
  );
}
console.log(`Medians of ${ROUNDS}; load ${loadavg()[0]?.toFixed(1)}.`);
await Promise.all(lanes.map(({ views }) => views.close()));
site.close();
