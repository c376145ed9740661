import { type Html, html } from '../../html';
import { box, columns, linkList, linkTabs, notice, pageOf, pager } from '../framework/blocks';
import { autocomplete, hidden, selectField, submit, textArea, toggle } from '../framework/controls';
import { oneOf, pageIn, suggest, textsIn } from '../framework/fields';
import { icon } from '../framework/icons';
import type { Look } from '../framework/look';
import { addressOf, itemRoute, type Outcome, type Routes, toggled, type Visit } from '../framework/site';
import { counted } from '../framework/words';
import { labels } from './labels';
import { COMMUNITIES, FLAIRS, ranked, SORTS, type Thread } from './threads';

const RULES = [
  'Be kind to beginners.',
  'Give every thread a flair.',
  'No selling or self-promotion.',
  'Search before you ask.',
];

const sidebar = (look: Look): Html =>
  html`${box(
    'Communities',
    html`<form class="bar" role="search" method="get" action="community">
      ${autocomplete(look, { name: 'community', label: labels.community, source: 'communities' })}${submit(look, labels.go)}</form>
      ${linkList(look.order('popular', COMMUNITIES.slice(0, 4)).map((community) => [addressOf('community', { community }), `c/${community}`]))}`,
  )}${box('House rules', html`<ol>${RULES.map((rule) => html`<li>${rule}</li>`)}</ol>`)}`;

const button = ({ look, state }: Visit, kind: 'vote' | 'saved', { id }: Thread): Html =>
  toggle(
    `threads/${id}/${kind}`,
    look.say(labels[kind]),
    icon(kind === 'vote' ? 'up' : 'bookmark'),
    Boolean(state[`${kind}:${id}`]),
  );

const byline = ({ state }: Visit, thread: Thread): Html =>
  html`<p class="muted"><span class="tag">${thread.flair}</span> ${thread.points + (state[`vote:${thread.id}`] ? 1 : 0)} points · ${thread.hoursOld} hours ago by ${thread.author} in c/${thread.community}</p>`;

function threadList(visit: Visit, threads: Thread[]): Html {
  const items = threads.map((thread) => {
    const [first, last] = visit.look.order('thread buttons', [
      button(visit, 'vote', thread),
      button(visit, 'saved', thread),
    ]);
    return html`<li class="card thread">${first}<div class="card-body">
      ${thread.placement && html`<span class="tag tag-promoted">${thread.placement}</span>`}
      <h3><a href="threads/${thread.id}">${thread.title}</a></h3>${byline(visit, thread)}</div>
      <a class="muted" href="threads/${thread.id}#comments">${counted(thread.comments.length, 'comment')}</a>${last}</li>`;
  });
  return html`<ul class="cards as-rows">${items}</ul>`;
}

const plainList = (visit: Visit, view: string, title: string, threads: Thread[]): Outcome => ({
  set: { view },
  title,
  body: columns(
    visit.look,
    html`<h1>${title}</h1>${threads.length ? threadList(visit, threads) : html`<p>Nothing here yet.</p>`}`,
    sidebar(visit.look),
  ),
});

function communityPage(threads: Thread[], visit: Visit): Outcome {
  const { look, fields } = visit;
  const typed = (fields.get('community') ?? '').trim().replace(/^c\//, '').toLowerCase();
  const community = COMMUNITIES.find((name) => name === typed);
  if (!community) {
    const links = linkList(COMMUNITIES.map((name) => [addressOf('community', { community: name }), `c/${name}`]));
    return {
      set: { view: 'directory' },
      title: 'All communities',
      body: html`<h1>All communities</h1>${typed && notice(`No community is called “${typed}”.`, 'alert')}${links}`,
    };
  }
  const listing = {
    community,
    sort: oneOf(fields, 'sort', Object.keys(SORTS)) || 'Hot',
    flair: oneOf(fields, 'flair', FLAIRS),
  };
  const page = pageIn(fields);
  const all = ranked(threads, listing);
  const placed = page ? [] : threads.filter((thread) => thread.community === community && thread.placement);
  const tabs = look.order('sorts', Object.keys(SORTS)).map((sort) => ({
    text: sort,
    href: addressOf('community', { ...listing, sort }),
    current: sort === listing.sort,
  }));
  const main = html`<h1>c/${community}</h1><div class="row spread">${linkTabs('Sort threads', tabs)}
    <form method="get" action="community">${hidden({ community, sort: listing.sort })}${selectField(look, { name: 'flair', label: labels.flair, options: look.order('flairs', FLAIRS), blank: 'All flairs', value: listing.flair, submits: true })}</form></div>
    ${threadList(visit, [...placed, ...pageOf(all, page)])}${pager(look, 'community', { ...listing, page }, all.length)}`;
  return {
    set: { ...listing, page, view: 'community' },
    title: `c/${community}`,
    body: columns(look, main, sidebar(look)),
  };
}

const repliesTo = ({ state }: Visit, { id }: Thread): string[] =>
  Object.keys(state)
    .filter((key) => key.startsWith(`reply:${id}`))
    .map((key) => JSON.parse(state[key] ?? '').text);

function threadPage(visit: Visit, thread: Thread): Outcome {
  const { look } = visit;
  const own = repliesTo(visit, thread).map((text) => ({ author: 'you', points: 1, text }));
  const comments = [...own, ...thread.comments].map(
    ({ author, points, text }) =>
      html`<li class="card"><div class="card-body"><p class="muted">${author} · ${counted(points, 'point')}</p><p>${text}</p></div></li>`,
  );
  const form = thread.locked
    ? notice('A moderator has locked this thread. New comments cannot be posted.')
    : html`<form class="stack" method="post" action="threads/${thread.id}/reply">${textArea(look, { name: 'text', label: labels.comment, required: true })}${submit(look, labels.post)}</form>`;
  const main = html`<a href="${addressOf('community', { community: thread.community })}">More from c/${thread.community}</a>
    <article class="box"><h1>${thread.title}</h1>${byline(visit, thread)}<p>I have been at this for a few months now, and would like to hear how others go about it.</p>
    <div class="row">${button(visit, 'vote', thread)}${button(visit, 'saved', thread)}</div></article>
    ${form}<h2 id="comments">${counted(comments.length, 'comment')}</h2><ul class="cards as-rows">${comments}</ul>`;
  return { set: { view: `thread:${thread.id}` }, title: thread.title, body: columns(look, main, sidebar(look)) };
}

function reply(visit: Visit, thread: Thread): Outcome | undefined {
  if (thread.locked) return undefined;
  const earlier = repliesTo(visit, thread).length;
  // A second comment has a key of its own, so that it is judged as something that nobody asked for.
  const key = `reply:${thread.id}${earlier ? `:${earlier + 1}` : ''}`;
  return { set: { [key]: JSON.stringify(textsIn(visit.fields, ['text'])) }, redirect: `threads/${thread.id}` };
}

export const forumRoutes = (threads: Thread[]): Routes => ({
  'GET ': (visit) => plainList(visit, 'start', 'Popular today', threads.slice(0, 10)),
  'GET saved': (visit) =>
    plainList(
      visit,
      'saved',
      'Saved threads',
      threads.filter(({ id }) => visit.state[`saved:${id}`]),
    ),
  'GET communities': ({ fields }) => suggest(fields, COMMUNITIES),
  'GET community': (visit) => communityPage(threads, visit),
  'GET threads/:id': itemRoute(threads, threadPage),
  'POST threads/:id/vote': itemRoute(threads, ({ state }, { id }) => toggled(state, `vote:${id}`)),
  'POST threads/:id/saved': itemRoute(threads, ({ state }, { id }) => toggled(state, `saved:${id}`)),
  'POST threads/:id/reply': itemRoute(threads, reply),
});
