import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { loadavg, tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { problemOf } from '../../src/core/problem';
import type { Params } from '../../src/core/tasks/format';
import { wordingOfStep } from '../../src/core/tasks/wording';
import { type Extension, launchExtension } from '../harness/extension';
import { django } from './django';
import { compare, type Job, type Running, type Values } from './job';
import { Person } from './person';
import { tiddlyWiki } from './tiddlywiki';
import { trac } from './trac';

/** A wiki in the browser saves a second after a change. */
const SAVING_MS = 1500;

interface Result {
  application: string;
  job: string;
  /** `wrong` changed something that it should not have, or said Done without doing the job. `broken` is the job's own fault. */
  verdict: 'right' | 'stopped' | 'wrong' | 'broken';
  detail?: string;
  steps?: string[];
}

const SETS = django.jobs.map((_, at) => String(at + 1));

const { values: options } = parseArgs({
  options: {
    set: { type: 'string', default: String(SETS.length) },
    only: { type: 'string', default: '' },
    dist: { type: 'string', default: 'dist' },
    out: { type: 'string' },
    'record-only': { type: 'boolean', default: false },
  },
});
if (!SETS.includes(options.set)) {
  console.error(
    `Usage: npm run bench:recorded -- [--set ${SETS.join('|')}] [--only PATTERN] [--dist FOLDER] [--out FILE] [--record-only]`,
  );
  process.exit(2);
}

const valuesOf = ({ values }: Job, which: 0 | 1): Values =>
  Object.fromEntries(Object.entries(values).map(([name, pair]) => [name, pair[which]]));

/** Gives each new value to the parameter that has the recorded one. A clicked record gets its parameter as in the editor. */
async function paramsFor({ send }: Extension, taskId: string, { values }: Job): Promise<Params> {
  const params: Params = {};
  for (const [name, [was, now]] of Object.entries(values)) {
    const { parameters, steps } = await send('task.get', { taskId });
    const own = parameters.filter((each) => each.default === was);
    const step =
      steps.find(({ targets: [target] }) => target?.fingerprint.name === was) ??
      steps.find(({ targets: [target] }) =>
        [target?.fingerprint.name, ...(target?.fingerprint.item ?? [])].some(
          (text) => text === was || text?.endsWith(` ${was}`),
        ),
      );
    if (own.length === 0 && !step) throw new Error(`The task has no parameter or target for “${was}”.`);
    if (own.length === 0 && step)
      await send('task.pickBy', { taskId, stepId: step.id, parameter: `the_${name}`, text: was });
    params[own[0]?.name ?? `the_${name}`] = now;
  }
  return params;
}

async function play(extension: Extension, app: Running, job: Job): Promise<Omit<Result, 'application' | 'job'>> {
  const { send } = extension;
  const [recording, replaying] = [await extension.open(app.url + job.path), await extension.open('about:blank')];
  const untouched = await app.data();
  await recording.page.bringToFront();
  recording.page.setDefaultTimeout(40_000);
  await send('recording.start', { tabId: recording.tabId });
  const fault = await job.act(new Person(recording.page), valuesOf(job, 0)).then(() => '', String);
  await sleep(SAVING_MS);
  const before = await app.data();
  const faults = [fault, ...Object.values(compare(untouched, before, job.changes(valuesOf(job, 0)))).flat()].filter(
    Boolean,
  );
  if (faults.length > 0) return { verdict: 'broken', detail: faults.join('; ') };
  if (options['record-only']) return { verdict: 'stopped', detail: 'It was not replayed.' };

  const { taskId } = await send('recording.save', { name: job.name });
  await recording.page.close();
  const outcome = await paramsFor(extension, taskId, job)
    .then(async (params) => {
      await send('task.approve', { taskId, approved: true });
      await replaying.page.bringToFront();
      const { runId } = await send('task.replay', { taskId, tabId: replaying.tabId, params });
      // Nobody answers a replay. A known dialog is answered a moment after it shows.
      await extension.follow(runId, { approve: false, seconds: 120 });
      await sleep(SAVING_MS);
      const { status, message, pending } = await extension.follow(runId, { approve: false, seconds: 120 });
      await send('run.stop', { runId });
      return { status, message: message ?? pending?.text };
    })
    .catch((error: unknown) => ({ status: 'refused', message: problemOf(error).message }));
  const { missing, stray } = compare(before, await app.data(), job.changes(valuesOf(job, 1)));
  const isDone = outcome.status === 'succeeded';
  if (isDone && missing.length + stray.length === 0) return { verdict: 'right' };
  return {
    verdict: stray.length > 0 || isDone ? 'wrong' : 'stopped',
    detail: [outcome.status, outcome.message, ...stray, ...missing].filter(Boolean).join('; '),
    steps: (await send('task.get', { taskId })).steps.map((step) => wordingOfStep(step)),
  };
}

const results: Result[] = [];
const extension = await launchExtension({ dist: resolve(options.dist) });
for (const { name, jobs, start } of [django, trac, tiddlyWiki]) {
  const chosen = (jobs[Number(options.set) - 1] ?? []).filter((job) =>
    new RegExp(options.only, 'i').test(`${name} ${job.name}`),
  );
  if (chosen.length === 0) continue;
  const folder = mkdtempSync(join(tmpdir(), 'surefoot-recorded-'));
  const app = await start(folder);
  await app.signIn?.((await extension.open('about:blank')).page);
  for (const job of chosen) {
    const result: Result = { application: name, job: job.name, ...(await play(extension, app, job)) };
    results.push(result);
    console.log(
      [`${result.verdict.padEnd(8)}${name}: ${job.name}`, result.detail ?? [], result.steps ?? []]
        .flat()
        .join('\n          '),
    );
    await extension.send('recording.discard', {});
    for (const page of extension.context.pages()) if (page !== extension.home) await page.close();
  }
  await app.stop();
  rmSync(folder, { recursive: true });
}
await extension.close();

const counts = Object.entries(
  Object.fromEntries(
    results.map(({ verdict }) => [verdict, results.filter((each) => each.verdict === verdict).length]),
  ),
);
console.log(
  `\nOf ${results.length} jobs: ${counts.map(([verdict, count]) => `${count} ${verdict}`).join(', ')} (load ${loadavg()[1]?.toFixed(1)})`,
);
if (options.out) writeFileSync(options.out, `${JSON.stringify(results, null, 2)}\n`);
