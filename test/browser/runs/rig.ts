import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchExtension } from '../../../eval/harness/extension';
import { serve } from '../../../eval/harness/http';
import { serveScriptedModel } from '../../../eval/harness/scripted-model';

export const SHOP = `<title>Shop</title><h1>Tea</h1>
  <label>Note <input></label>
  <button type="button" onclick="this.after('Shown. ')">Show details</button>
  <button disabled>Gift wrap</button>
  <p id="price">Price: 5.00</p>
  <form method="post" action="/order"><input type="hidden" name="item" value="tea"><button>Place order</button></form>`;

export const step = (program, more = {}) => ({ step: 'the next step', program, ...more });
export const click = (name) => `click(find({ name: ${JSON.stringify(name)} }))`;

/** One browser for a test file, with a site and a scripted model of its own for each test. */
export function useRig(launch = {}) {
  let cleanUps = [];
  const rig = {
    extension: undefined,
    send: (type, fields = {}) => rig.extension.send(type, fields),
    follow: (runId) => rig.extension.follow(runId),
    /** The run once it waits or ends. */
    halt: (runId) => rig.extension.follow(runId, { approve: false }),
    decide: (run, approve, more = {}) =>
      rig.send('run.decide', { runId: run.id, pendingId: run.pending.id, approve, ...more }),

    /** Serves pages by path, and opens `/` on shop.test. `posts` holds what forms sent. */
    async site(pages) {
      const [posts, visits] = [[], []];
      const server = await serve(async (request) => {
        visits.push(request.url.href);
        if (request.method === 'POST') posts.push(request.body);
        const page = (typeof pages === 'string' ? { '/': pages } : pages)[request.url.pathname];
        if (typeof page === 'function') return page(request);
        return page ?? (request.method === 'POST' ? '<h1>Thank you</h1><p>Order 17 is placed.</p>' : undefined);
      });
      cleanUps.push(server.close);
      const at = (host, path = '/') => `http://${host}.test:${server.port}${path}`;
      return { posts, visits, at, ...(await rig.extension.open(at('shop'))) };
    },

    /** A model that gives these replies in turn, and then the last one again. A reply may be a function of the prompt. */
    async model(...replies) {
      const prompts = [];
      const model = await serveScriptedModel((prompt, request) => {
        const reply = replies[prompts.push(prompt) - 1] ?? replies.at(-1);
        return typeof reply === 'function' ? reply(prompt, request) : reply;
      });
      cleanUps.push(model.close);
      await rig.send('settings.update', { model: { ...model.settings, constrain: 'never' } });
      return { ...model, prompts, asked: (times) => expect.poll(() => prompts.length).toBe(times) };
    },

    async start({ tabId }, fields) {
      const given = typeof fields === 'string' ? { instruction: fields } : fields;
      return (await rig.send('run.start', { tabId, ...given })).runId;
    },
  };

  beforeAll(async () => {
    rig.extension = await launchExtension(launch);
  });
  afterEach(async () => {
    for (const { id } of (await rig.send('run.list')).runs) await rig.send('run.stop', { runId: id });
    const reset = { model: null, approval: 'every-step', allowedSites: [], blockedSites: [], maxSteps: 60 };
    await rig.send('settings.update', reset);
    await rig.send('experience.erase');
    for (const page of rig.extension.context.pages()) if (page !== rig.extension.home) await page.close();
    for (const cleanUp of cleanUps) cleanUp();
    cleanUps = [];
  });
  afterAll(() => rig.extension.close());
  return rig;
}

export const never = () => new Promise(() => {});
