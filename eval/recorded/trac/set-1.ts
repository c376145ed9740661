import { job } from '../job';
import { SUBMIT } from './controls';

export const set1 = [
  job(
    'File a ticket',
    '/',
    {
      summary: ['Printer jams', 'Scanner is “offline”'],
      text: ['Tray 2.\nEvery day.', 'Since Monday.\nFloor 3.'],
      priority: ['minor', 'critical'],
    },
    async (me, { summary, text, priority }) => {
      await me.click(me.link('New Ticket'));
      await me.mistype('#field-summary', summary);
      await me.type('#field-description', text);
      await me.choose('#field-priority', 'blocker');
      await me.choose('#field-priority', priority);
      await me.click(SUBMIT);
    },
    ({ summary, text, priority }) => ({ [`ticket ${summary}`]: { description: text, priority } }),
  ),
  job(
    'Comment on a ticket from a report',
    '/report/1',
    { ticket: ['Slow export', 'Login loops'], comment: ['Seen it too.', 'Fixed in 2.1, I think.'] },
    async (me, { ticket, comment }) => {
      await me.click(me.link(ticket));
      await me.mistype('#comment', comment);
      await me.click(SUBMIT);
    },
    ({ ticket, comment }) => ({ [`ticket ${ticket}`]: { comments: comment } }),
  ),
  job(
    'Resolve a ticket',
    '/report/1',
    { ticket: ['Broken logo', 'Wrong total'], resolution: ['wontfix', 'duplicate'] },
    async (me, { ticket, resolution }) => {
      await me.stray(me.link('Timeline'));
      await me.click(me.link(ticket));
      await me.click(me.link('Modify Ticket'));
      await me.click('#action_resolve');
      await me.choose('#action_resolve_resolve_resolution', resolution);
      await me.click(SUBMIT);
    },
    ({ ticket, resolution }) => ({ [`ticket ${ticket}`]: { status: 'closed', resolution } }),
  ),
  job(
    'Add a component',
    '/admin',
    { name: ['Billing', 'Mobile app'], owner: ['ann', 'bob'] },
    async (me, { name, owner }) => {
      await me.click(me.link('Components'));
      await me.type('#addcomponent [name=name]', 'Biling');
      await me.type('#addcomponent [name=owner]', owner);
      await me.type('#addcomponent [name=name]', name);
      await me.click('[name=add]');
    },
    ({ name, owner }) => ({ [`component ${name}`]: { owner } }),
  ),
  job(
    'Remove a version',
    '/admin/ticket/versions',
    { version: ['1.0', '2.0'] },
    async (me, { version }) => {
      await me.click(me.row(version).getByRole('checkbox'));
      await me.click('[name=remove]');
    },
    ({ version }) => ({ [`version ${version}`]: null }),
  ),
  job(
    'Add a milestone from the roadmap',
    '/roadmap',
    { name: ['Spring release', 'Audit 2'], text: ['All of billing.', 'For the board.'] },
    async (me, { name, text }) => {
      await me.click('[value="Add new milestone"]');
      await me.type('#name', name);
      await me.click('#content h1');
      await me.mistype('#description', text);
      await me.click('[name=add]');
    },
    ({ name, text }) => ({ [`milestone ${name}`]: { description: text } }),
  ),
  job(
    'Create a wiki page through the search box',
    '/wiki',
    { page: ['TeamRules', 'OnCallRota'], text: ['Be kind.', 'Ann, then Bob.'] },
    async (me, { page, text }) => {
      await me.type('#proj-search', page);
      await me.press('Enter');
      await me.click('[value="Create this page"]');
      await me.type('#text', text);
      await me.click('[name=save]');
    },
    ({ page, text }) => ({ [`wiki ${page}`]: { text } }),
  ),
];
