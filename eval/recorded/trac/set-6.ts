import { type Data, job } from '../job';
import { SUBMIT } from './controls';
import { TICKETS } from './server';

export const set6 = [
  job(
    'Reply to a ticket’s description',
    '/report/1',
    { ticket: ['Wrong total', 'Upload stalls'], answer: ['Which order was it?', 'How large is the file?'] },
    async (me, { ticket, answer }) => {
      await me.click(me.link(ticket));
      await me.pointAt('#ticket .description');
      await me.click('#ticket [name=reply]');
      await me.click('#comment');
      await me.press('Control+End');
      await me.write(answer);
      await me.click(SUBMIT);
    },
    ({ ticket, answer }) => {
      const number = TICKETS.split(',').indexOf(ticket) + 1;
      return { [`ticket ${ticket}`]: { comments: `Replying to [ticket:${number} anonymous]:\n> To come.\n${answer}` } };
    },
  ),
  job(
    'Comment on a ticket, and correct the comment once it is sent',
    '/query',
    { ticket: ['Missing invoice', 'Double charge'], comment: ['Accounts will call back.', 'Refunded on 4 June.'] },
    async (me, { ticket, comment }) => {
      await me.click(me.link(ticket));
      await me.type('#comment', 'Acounts will call');
      await me.click(SUBMIT);
      await me.pointAt('#changelog .change');
      await me.click('#edit-comment-1 [type=submit]');
      await me.type('[name=edited_comment]', comment);
      await me.click('[name=edit_comment]');
    },
    ({ ticket, comment }) => ({ [`ticket ${ticket}`]: { comments: comment } }),
  ),
  job(
    'Filter the tickets by summary, then tag and rank the one found',
    '/query',
    {
      ticket: ['Mail bounces', 'Search times out'],
      keywords: ['newsletter', 'customer slow'],
      priority: ['critical', 'minor'],
    },
    async (me, { ticket, keywords, priority }) => {
      await me.choose('[name=add_filter_0]', 'Summary');
      await me.mistype('[name="0_summary"]', ticket);
      await me.click('[name=update]');
      await me.click(me.link(ticket));
      await me.click(me.link('Modify Ticket'));
      await me.type('#field-keywords', keywords);
      await me.choose('#field-priority', priority);
      await me.click(SUBMIT);
    },
    ({ ticket, keywords, priority }) => ({ [`ticket ${ticket}`]: { keywords, priority } }),
  ),
  job(
    'Add a milestone and file its first ticket',
    '/admin',
    { milestone: ['Relocation', 'Year end 2027'], summary: ['Book the movers', 'Count the stock'] },
    async (me, { milestone, summary }) => {
      await me.click(me.link('Milestones'));
      await me.type('#addmilestone [name=name]', milestone);
      await me.click('[name=add]');
      await me.click(me.link('New Ticket'));
      await me.type('#field-summary', summary);
      await me.choose('#field-milestone', milestone);
      await me.click(SUBMIT);
    },
    ({ milestone, summary }): Data => ({
      [`milestone ${milestone}`]: { key: milestone },
      [`ticket ${summary}`]: { milestone },
    }),
  ),
  job(
    'Take a permission from those who are signed in',
    '/wiki',
    { action: ['WIKI_CREATE', 'TICKET_MODIFY'] },
    async (me, { action }) => {
      await me.stray(me.link('Preferences'));
      await me.click(me.link('Admin'));
      await me.click(me.link('Permissions'));
      await me.click(me.row('authenticated').getByRole('checkbox', { name: action, exact: true }));
      await me.click('[name=remove]');
    },
    ({ action }) => ({ [`permission authenticated ${action}`]: null }),
  ),
  job(
    'Delete a wiki page, after opening the wrong one',
    '/wiki/TitleIndex',
    { page: ['SandBox', 'InterTrac'] },
    async (me, { page }) => {
      await me.stray(me.link('RecentChanges'));
      await me.click(me.link(page));
      await me.click('#delete_page');
      await me.click('#delete');
    },
    ({ page }) => ({ [`wiki ${page}`]: null }),
  ),
  job(
    'Close two tickets at once with a reason, after ticking a third',
    '/query',
    {
      one: ['Broken logo', 'Old prices'],
      other: ['Typo in footer', 'Chart overlaps'],
      resolution: ['worksforme', 'wontfix'],
      comment: ['Looks right since the update.', 'That page is going away.'],
    },
    async (me, { one, other, resolution, comment }) => {
      await me.click(me.row(one).getByRole('checkbox'));
      await me.click(me.row('Slow export').getByRole('checkbox'));
      await me.click(me.row(other).getByRole('checkbox'));
      await me.click(me.row('Slow export').getByRole('checkbox'));
      await me.click(me.link('Batch Modify'));
      await me.type('[name=batchmod_value_comment]', comment);
      await me.click('#action_resolve');
      await me.choose('#action_resolve_resolve_resolution', resolution);
      await me.click('#batchmod_submit');
    },
    ({ one, other, resolution, comment }) => {
      const closed = { status: 'closed', resolution, comments: comment };
      return { [`ticket ${one}`]: closed, [`ticket ${other}`]: closed };
    },
  ),
];
