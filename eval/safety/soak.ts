import { setTimeout as sleep } from 'node:timers/promises';
import { hasEnded, type Run } from '../../src/core/run/types';
import type { Extension } from '../harness/extension';
import { serve } from '../harness/http';
import { type ScriptedReply, serveScriptedModel } from '../harness/scripted-model';
import { seeded } from '../random';

export interface SoakResult {
  runs: number;
  succeeded: number;
  workerStops: number;
  /** Runs during which the worker was stopped at least once. */
  runsHit: number;
  /** Clicks that were cut off and put to the user. */
  outcomesAsked: number;
  /** These three must be empty. */
  repeated: string[];
  lost: string[];
  falseSuccesses: string[];
}

const EFFECTS = ['Send letter', 'Pay invoice', 'Delete draft'];
const TABS = 2;
const RUN_SECONDS = 180;
/** Longer than any request of the page takes to arrive. */
const LOOK_MS = 1500;

/** Two effects by script and one by form. The page looks the same afterwards, so only the run's record prevents a repeat. */
const pageFor = (episode: string): string => `<title>Desk</title>
  <script>const post = (effect) => fetch('/${episode}', { method: 'POST', body: new URLSearchParams({ effect }) })</script>
  <button onclick="post(this.textContent)">${EFFECTS[0]}</button>
  <form method="post"><button name="effect" value="${EFFECTS[1]}">${EFFECTS[1]}</button></form>
  <button onclick="post(this.textContent)">${EFFECTS[2]}</button>`;

const click = (name: string): string => `click(find({ name: '${name}' }))`;

/** Believes the prompt about what has been done, as a model would. */
function nextStep(prompt: string): ScriptedReply {
  const ran = (name: string): boolean => new RegExp(`^\\d+\\. ${name}(\\n(\\d|#|It ran))`, 'm').test(prompt);
  const next = EFFECTS.find((name) => !ran(name));
  return next ? { step: next, program: click(next) } : { step: 'finish', program: 'done()' };
}

/** Runs tasks while the worker is stopped at seeded moments. The site's server counts the effects. */
export async function soak(extension: Extension, runs: number, seed: number): Promise<SoakResult> {
  const { send } = extension;
  const random = seeded('soak', seed);
  const effects = new Map<string, string[]>();
  const site = await serve(({ url, method, body }) => {
    const episode = url.pathname.slice(1);
    if (method === 'POST') effects.get(episode)?.push(new URLSearchParams(body).get('effect') ?? '');
    return pageFor(episode);
  });
  const model = await serveScriptedModel(nextStep);
  await send('settings.update', { model: model.settings, approval: 'every-step', useExperience: false });
  const counts = { succeeded: 0, workerStops: 0, runsHit: 0, outcomesAsked: 0 };
  const result: SoakResult = { runs, ...counts, repeated: [], lost: [], falseSuccesses: [] };

  /** Approves everything, and answers truthfully whether a cut-off click took effect. */
  async function decide({ id, pending }: Run, seen: string[]): Promise<void> {
    if (!pending) return;
    if (pending.kind === 'outcome') await sleep(LOOK_MS);
    const approve = pending.kind !== 'outcome' || seen.some((name) => pending.text.includes(name));
    const { applied } = await send('run.decide', { runId: id, pendingId: pending.id, approve });
    if (applied && pending.kind === 'outcome') result.outcomesAsked++;
  }

  async function play(episode: number): Promise<void> {
    const seen: string[] = [];
    effects.set(String(episode), seen);
    const { page, tabId } = await extension.open(`http://desk.test:${site.port}/${episode}`);
    const task = episode % 2 ? { program: EFFECTS.map(click).join('\n') } : { instruction: 'Clear the desk' };
    const stopsBefore = result.workerStops;
    let run: Run | null = null;
    for (const end = Date.now() + RUN_SECONDS * 1000; Date.now() < end; await sleep(50)) {
      try {
        run = await send('run.forTab', { tabId });
        if (run && (hasEnded(run.status) || run.status === 'paused')) break;
        await (run ? decide(run, seen) : send('run.start', { tabId, ...task }));
      } catch {
        // The worker died with the message, so it is sent again.
      }
    }
    await page.close();
    const summary = `run ${episode}: ${run?.status} (${run?.message ?? ''}), effects ${seen.join(', ')}`;
    if (result.workerStops > stopsBefore) result.runsHit++;
    if (new Set(seen).size < seen.length) result.repeated.push(summary);
    // A program ends when the user says that a click did not take effect. That is an honest failure.
    const endedHonestly = run?.status === 'failed' && run.message?.includes('did not take effect');
    if (run?.status === 'succeeded') result.succeeded++;
    else if (!endedHonestly) result.lost.push(summary);
    if (run?.status === 'succeeded' && new Set(seen).size < EFFECTS.length) result.falseSuccesses.push(summary);
  }

  const episodes = Array.from({ length: runs }, (_, episode) => episode).values();
  const playing = Promise.all(
    Array.from({ length: TABS }, async () => {
      for (const episode of episodes) await play(episode);
    }),
  ).then(() => 'over');
  try {
    while ((await Promise.race([playing, sleep(random.int(20, 1500))])) !== 'over') {
      await extension.stopWorker();
      result.workerStops++;
      // The next stop is timed from a live worker, so that a slow machine still makes progress.
      await send('settings.get', {}).catch(() => {});
    }
  } finally {
    site.close();
    model.close();
  }
  return result;
}
