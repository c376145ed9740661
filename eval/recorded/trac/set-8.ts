import { type Data, job } from '../job';
import { SUBMIT } from './controls';
import { TICKETS } from './server';

const numbered = (number: string): string => `ticket ${TICKETS.split(',')[Number(number.slice(1)) - 1]}`;

const SIGNED_IN = ['TICKET_CREATE', 'TICKET_MODIFY', 'WIKI_CREATE', 'WIKI_MODIFY'];

export const set8 = [
  job(
    'File a task and assign it at once, after a wrong type',
    '/',
    {
      summary: ['Laptop for the new trainee', 'Cancel the fax line'],
      text: ['Starts on 1 March.\nWith a docking station.', 'Contract 88-2041, three months’ notice.'],
      keywords: ['hardware', 'contracts phone'],
      colleague: ['marek', 'fiona'],
    },
    async (me, { summary, text, keywords, colleague }) => {
      await me.click(me.link('New Ticket'));
      await me.type('#field-summary', summary);
      await me.type('#field-description', text);
      await me.choose('#field-type', 'enhancement');
      await me.mistype('#field-keywords', keywords);
      await me.choose('#field-type', 'task');
      await me.type('#field-cc', colleague);
      await me.click('#action_create_and_assign');
      await me.type('#action_create_and_assign_reassign_owner', colleague);
      await me.click(SUBMIT);
    },
    ({ summary, text, keywords, colleague }) => ({
      [`ticket ${summary}`]: { description: text, type: 'task', keywords, cc: colleague, status: 'assigned' },
    }),
  ),
  job(
    'Close a pair of tickets, each by its number',
    '/report/1',
    { one: ['#5', '#4'], other: ['#11', '#7'] },
    async (me, { one, other }) => {
      await me.click(me.link(one));
      await me.click(me.link('Modify Ticket'));
      await me.click('#action_resolve');
      await me.click(SUBMIT);
      await me.click('#ticket .description p');
      await me.type('#proj-search', other);
      await me.press('Enter');
      await me.click(me.link('Modify Ticket'));
      await me.click('#action_resolve');
      await me.click(SUBMIT);
    },
    ({ one, other }) => {
      const closed = { status: 'closed', resolution: 'fixed' };
      return { [numbered(one)]: closed, [numbered(other)]: closed };
    },
  ),
  // Both tickets were closed as the job above was recorded.
  job(
    'Search for a closed ticket and reopen it with a reason',
    '/wiki',
    {
      ticket: ['Wrong total', 'Double charge'],
      reason: ['Still off by 2 cents.', 'The customer wrote again.\nCharged twice in May.'],
      priority: ['critical', 'blocker'],
    },
    async (me, { ticket, reason, priority }) => {
      await me.click(me.link('Search'));
      await me.mistype('#q', ticket);
      await me.press('Enter');
      await me.click('#results dt a[href*="/ticket/"]');
      await me.type('#comment', reason);
      await me.click(me.link('Modify Ticket'));
      await me.click('#action_reopen');
      await me.choose('#field-priority', priority);
      await me.click(SUBMIT);
    },
    ({ ticket, reason, priority }) => ({
      [`ticket ${ticket}`]: { status: 'reopened', resolution: '', comments: reason, priority },
    }),
  ),
  job(
    'Add a component with its owner, and move a ticket to it',
    '/wiki',
    {
      component: ['Newsletter', 'Maps & routes'],
      owner: ['petra', 'igor'],
      ticket: ['Mail bounces', 'Map is blank'],
    },
    async (me, { component, owner, ticket }) => {
      await me.click(me.link('Admin'));
      await me.stray(me.link('Milestones'));
      await me.click(me.link('Components'));
      await me.type('#addcomponent [name=name]', component);
      await me.press('Tab');
      await me.write(owner);
      await me.press('Enter');
      await me.click(me.link('View Tickets'));
      await me.click('a[href$="/report/1"]');
      await me.click(me.link(ticket));
      await me.click(me.link('Modify Ticket'));
      await me.choose('#field-component', component);
      await me.click(SUBMIT);
    },
    ({ component, owner, ticket }): Data => ({
      [`component ${component}`]: { owner },
      [`ticket ${ticket}`]: { component },
    }),
  ),
  job(
    'Rank and plan two tickets at once, with a comment',
    '/query',
    {
      one: ['Slow export', 'Login loops'],
      other: ['Search times out', 'Upload stalls'],
      priority: ['minor', 'critical'],
      milestone: ['milestone4', 'milestone1'],
      comment: ['Put off at the weekly meeting.', 'Promised for the next release.'],
    },
    async (me, { one, other, priority, milestone, comment }) => {
      await me.click(me.row(one).getByRole('checkbox'));
      await me.click(me.row(other).getByRole('checkbox'));
      await me.click(me.link('Batch Modify'));
      await me.choose('#add_batchmod_field', 'Priority');
      await me.choose('[name=batchmod_value_priority]', 'trivial');
      await me.choose('#add_batchmod_field', 'Milestone');
      await me.choose('[name=batchmod_value_milestone]', milestone);
      await me.choose('[name=batchmod_value_priority]', priority);
      await me.type('[name=batchmod_value_comment]', comment);
      await me.click('#batchmod_submit');
    },
    ({ one, other, priority, milestone, comment }) => {
      const planned = { priority, milestone, comments: comment };
      return { [`ticket ${one}`]: planned, [`ticket ${other}`]: planned };
    },
  ),
  job(
    'Give a new colleague the usual permissions and one more',
    '/admin',
    { user: ['t.rossi', 'ulrike'], action: ['MILESTONE_CREATE', 'TICKET_EDIT_CC'] },
    async (me, { user, action }) => {
      await me.click(me.link('Permissions'));
      await me.type('#copyperm [name=subject]', 'authenticated');
      await me.mistype('#copyperm [name=target]', user);
      await me.click('#copyperm [type=submit]');
      await me.type('#addperm [name=subject]', user);
      await me.choose('#addperm select', action);
      await me.click('#addperm [type=submit]');
    },
    ({ user, action }) =>
      Object.fromEntries(
        [...SIGNED_IN, action].map((each) => [`permission ${user} ${each}`, { key: `${user} ${each}` }]),
      ),
  ),
  job(
    'Write a help page, and point a ticket to it',
    '/wiki',
    {
      page: ['PriceUpdates', 'ChartHelp'],
      text: ['Prices are loaded each night.\nAsk Finance for an earlier run.', 'Turn the legend off before printing.'],
      number: ['#12', '#14'],
      comment: ['Explained in the wiki now.', 'There is a workaround in the wiki.'],
    },
    async (me, { page, text, number, comment }) => {
      await me.type('#proj-search', page);
      await me.press('Enter');
      await me.click('[value="Create this page"]');
      await me.mistype('#text', text);
      await me.click('[name=save]');
      await me.type('#proj-search', number);
      await me.press('Enter');
      await me.type('#comment', comment);
      await me.click(me.link('Modify Ticket'));
      await me.type('#field-keywords', page);
      await me.click(SUBMIT);
    },
    ({ page, text, number, comment }): Data => ({
      [`wiki ${page}`]: { text },
      [numbered(number)]: { comments: comment, keywords: page },
    }),
  ),
];
