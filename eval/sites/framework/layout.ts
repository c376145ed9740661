import { type Content, type Html, html } from '../../html';
import { linkList } from './blocks';
import { icon } from './icons';
import type { Look, Wordings } from './look';
import type { Page, Site } from './site';

export const REJECT_COOKIES: Wordings = ['Reject all', 'Reject optional cookies'];

const FOOTER = {
  Company: ['About us', 'Careers', 'Press', 'Investors', 'Sustainability', 'Advertise'],
  Support: ['Help centre', 'Contact us', 'Safety advice', 'Accessibility', 'Service status', 'Site map'],
  Legal: ['Terms of use', 'Privacy notice', 'Cookie policy', 'Complaints', 'Licences', 'Security'],
  More: ['Mobile app', 'Newsletter', 'Partners', 'Developers', 'Gift cards', 'Blog'],
};

export interface Frame {
  site: Site;
  look: Look;
  asksConsent: boolean;
  showsExamples: boolean;
}

export const documentOf = (title: string, hue: number, head: Content, body: Content): string =>
  html`<!doctype html><html lang="en" style="--hue:${hue}"><head><meta charset="utf-8"><title>${title}</title>
    <meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
    <link rel="stylesheet" href="/assets/site.css">${head}</head><body>${body}</body></html>`.source;

export function exampleList({ examples }: Site): Html {
  const items = (texts: string[]) => html`<ul>${texts.map((text) => html`<li><code>${text}</code></li>`)}</ul>`;
  return html`<div class="examples"><div><h3>With no model</h3>${items(examples.literal)}</div><div><h3>With a model</h3>${items(examples.free)}</div></div>`;
}

function consentRequest({ site, look }: Frame): Html {
  const buttons = look.order('consent', [
    html`<button type="button" class="btn btn-primary" data-consent="all">Accept all</button>`,
    html`<button type="button" class="btn" data-consent="none">${look.say(REJECT_COOKIES)}</button>`,
  ]);
  const body = html`<p>We use cookies to run ${site.brand}, measure visits and tailor adverts. <a href="info/Cookie policy">Read more</a></p><div class="row">${buttons}</div>`;
  return site.consent === 'dialog'
    ? html`<dialog class="consent" aria-label="Your privacy"><h2>Your privacy</h2>${body}</dialog>`
    : html`<div class="consent consent-banner" role="region" aria-label="Cookies">${body}</div>`;
}

function header({ site, look }: Frame): Html {
  const links = look
    .order('navigation', Object.entries(site.navigation))
    .map(([href, label]) => html`<a class="nav-link" href="${href}">${look.say(label)}</a>`);
  return html`<header class="site-header"><div class="container row"><a class="brand" href="./">${icon('logo')}${site.brand}</a>
    <nav class="row" aria-label="Main">${links}<a class="nav-link" href="info/Help centre">Help</a></nav></div></header>`;
}

function footer({ site, look }: Frame): Html {
  const sections = look
    .order('footer', Object.entries(FOOTER))
    .map(
      ([heading, topics]) =>
        html`<div class="footer-column"><h3>${heading}</h3>${linkList(topics.map((topic) => [`info/${topic}`, topic]))}</div>`,
    );
  return html`<footer class="site-footer"><div class="container"><div class="footer-columns">${sections}</div>
    <p class="muted">${site.brand} is a practice site. Everything on it is sample data.</p></div></footer>`;
}

export function render(frame: Frame, { title, body }: Page): string {
  const { site, look } = frame;
  const head = html`<base href="/${site.name}/"><meta name="description" content="${site.description}">
    <meta property="og:title" content="${title}"><meta property="og:site_name" content="${site.brand}">
    <script type="module" src="/assets/client.js"></script>`;
  const examples = html`<details class="container try" open><summary>Open Surefoot from the toolbar and try an instruction, or <a href="/">pick another practice site</a></summary>${exampleList(site)}</details>`;
  return documentOf(
    `${title} | ${site.brand}`,
    site.hue,
    head,
    html`<div id="${look.id('app')}" class="app${look.varies('theme') && ' theme-compact'}">
      ${look.varies('offer') && html`<div class="offer" data-late="offer"></div>`}${header(frame)}${frame.showsExamples && examples}
      <main class="container">${body}</main>${footer(frame)}</div>${frame.asksConsent && consentRequest(frame)}`,
  );
}
