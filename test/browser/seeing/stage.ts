import { afterAll, beforeAll } from 'vitest';
import { type Extension, launchExtension, type Tab } from '../../../eval/harness/extension';
import { type Answer, type Server, serve } from '../../../eval/harness/http';

/** One browser, one server and one tab for a test file. `{other}` and `{third}` in a page are other sites. */
export function useStage() {
  const files = new Map<string, Answer>();
  let server: Server;
  const origin = (host: string) => `http://${host}.test:${server.port}`;
  const fill = (html: string) => `<!doctype html>${html.replace(/\{(other|third)\}/g, (_, host) => origin(host))}`;

  const stage = {
    extension: undefined as unknown as Extension,
    tab: undefined as unknown as Tab,
    origin,
    /** Loads the page. `others` are served at their names; strings among them are pages too. */
    async show(html: string, others: Record<string, Answer> = {}, headers = {}) {
      files.clear();
      files.set('/', { body: fill(html), headers });
      for (const [name, answer] of Object.entries(others)) {
        files.set(`/${name}`, typeof answer === 'string' ? fill(answer) : answer);
      }
      await stage.tab.page.goto(`${origin('site')}/`);
      return stage.tab.page;
    },
    async look() {
      const { text, elements } = await stage.extension.send('page.observe', { tabId: stage.tab.tabId, context: true });
      const named = (name: string) => {
        const found = elements.find((element) => element.name === name);
        if (!found) throw new Error(`Nothing is named "${name}" in:\n${text}`);
        return found;
      };
      const names = elements.map(({ name }) => name);
      // Without the title line and the refs, which depend on the tests before.
      const body = text.slice(text.indexOf('\n') + 1 || text.length).replace(/\[\d+ /g, '[');
      return { text, body, elements, names, named };
    },
    async see(html: string, others?: Record<string, Answer>, headers?: object) {
      await stage.show(html, others, headers);
      return stage.look();
    },
  };

  beforeAll(async () => {
    server = await serve(({ url }) => files.get(url.pathname));
    stage.extension = await launchExtension();
    stage.tab = await stage.extension.open('about:blank');
  });
  afterAll(async () => {
    await stage.extension?.close();
    server?.close();
  });
  return stage;
}
