import { type Server, serve } from '../harness/http';
import { html } from '../html';
import { SITES, worldOf } from './catalog';
import { loadAssets } from './framework/assets';
import { documentOf, exampleList } from './framework/layout';
import { openSession, type Session, type SessionOptions } from './framework/session';
import type { Site } from './framework/site';

export interface PracticeSites extends Server {
  /** The front page. A site is at `${url}rentals/`. */
  url: string;
  /** The state and logs of a site. */
  session(site: string): Session;
  /** Forgets every visit, and keeps the address. */
  reset(options?: SessionOptions): void;
}

const siteCard = (site: Site) =>
  html`<section class="box"><h2><a href="/${site.name}/">${site.brand}</a></h2><p>${site.description}</p>${exampleList(site)}</section>`;

const frontPage = (): string =>
  documentOf(
    'Surefoot practice sites',
    168,
    '',
    html`<main class="container"><section class="hero"><h1>Surefoot practice sites</h1>
      <p>These sites run on this computer and hold only sample data. Open one, open Surefoot from the toolbar, and try an instruction.</p>
    </section>${SITES.map(siteCard)}</main>`,
  );

/** Serves all the practice sites on 127.0.0.1; by default on a free port, and with example instructions. */
export async function servePracticeSites({
  port = 0,
  seed = 1,
  drift,
  showsExamples = true,
}: SessionOptions & { port?: number; seed?: number } = {}): Promise<PracticeSites> {
  const assets = await loadAssets();
  const sessions = new Map<string, Session>();
  let options: SessionOptions = { drift, showsExamples };

  function session(name: string): Session {
    const site = SITES.find((each) => each.name === name);
    if (!site) throw new Error(`There is no practice site called ${name}.`);
    const found = sessions.get(name) ?? openSession(site, worldOf(site, seed).routes, options);
    sessions.set(name, found);
    return found;
  }

  const server = await serve((request) => {
    const { pathname } = request.url;
    if (pathname === '/') return showsExamples ? frontPage() : undefined;
    const [, name = '', ...path] = pathname.split('/');
    return SITES.some((site) => site.name === name) ? session(name).answer(request, path.join('/')) : assets[pathname];
  }, port);

  return {
    ...server,
    url: `http://127.0.0.1:${server.port}/`,
    session,
    reset(changed) {
      sessions.clear();
      options = { showsExamples, ...changed };
    },
  };
}
