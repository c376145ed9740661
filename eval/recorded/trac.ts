import { type Application, type Data, job } from './job';
import { start, TICKETS } from './trac-server';

const SUBMIT = '[name=submit]';

const first = [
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

const second = [
  job(
    'Jump to a ticket by number and tag it',
    '/wiki',
    { number: ['#7', '#8'], keywords: ['docs easy', 'backend'] },
    async (me, { number, keywords }) => {
      await me.type('#proj-search', number);
      await me.press('Enter');
      await me.click(me.link('Modify Ticket'));
      await me.mistype('#field-keywords', keywords);
      await me.click(SUBMIT);
    },
    ({ number, keywords }) => ({ [`ticket ${TICKETS.split(',')[Number(number.slice(1)) - 1]}`]: { keywords } }),
  ),
  job(
    'File a task, after a try with no summary',
    '/newticket',
    { summary: ['Renew the domain', 'Order 12 chairs'], milestone: ['milestone2', 'milestone4'] },
    async (me, { summary, milestone }) => {
      await me.choose('#field-type', 'task');
      await me.choose('#field-milestone', milestone);
      await me.click(SUBMIT);
      await me.type('#field-summary', summary);
      await me.click(SUBMIT);
    },
    ({ summary, milestone }) => ({ [`ticket ${summary}`]: { type: 'task', milestone } }),
  ),
  job(
    'Give a component another owner',
    '/admin/ticket/components',
    { component: ['component1', 'component2'], owner: ['carla', 'dario'] },
    async (me, { component, owner }) => {
      await me.click(me.link(component));
      await me.mistype('[name=owner]', owner);
      await me.press('Enter');
    },
    ({ component, owner }) => ({ [`component ${component}`]: { owner } }),
  ),
  job(
    'Grant a permission',
    '/admin',
    { user: ['edith', 'gregor'], action: ['WIKI_DELETE', 'REPORT_CREATE'] },
    async (me, { user, action }) => {
      await me.stray(me.link('Logging'));
      await me.click(me.link('Permissions'));
      await me.type('#addperm [name=subject]', user);
      await me.choose('#addperm select', action);
      await me.click('#addperm [type=submit]');
    },
    ({ user, action }) => ({ [`permission ${user} ${action}`]: { key: `${user} ${action}` } }),
  ),
  job(
    'Raise a ticket’s priority, after a reload',
    '/report/1',
    { ticket: ['Double charge', 'Old prices'], priority: ['blocker', 'trivial'] },
    async (me, { ticket, priority }) => {
      await me.click(me.link(ticket));
      await me.page.reload();
      await me.click(me.link('Modify Ticket'));
      await me.choose('#field-priority', priority);
      await me.click(SUBMIT);
    },
    ({ ticket, priority }) => ({ [`ticket ${ticket}`]: { priority } }),
  ),
  job(
    'Add a resolution',
    '/admin/ticket/resolution',
    { name: ['postponed', 'moved elsewhere'] },
    async (me, { name }) => {
      await me.click('#content h2', 2);
      await me.mistype('#addenum [name=name]', name);
      await me.click('[name=add]');
    },
    ({ name }) => ({ [`enum ${name}`]: { type: 'resolution' } }),
  ),
  job(
    'Describe a milestone',
    '/admin/ticket/milestones',
    { milestone: ['milestone1', 'milestone3'], text: ['Only fixes.', 'New search.\nNo more.'] },
    async (me, { milestone, text }) => {
      await me.click(me.link(milestone));
      await me.type('[name=description]', text);
      await me.click('[name=save]');
    },
    ({ milestone, text }) => ({ [`milestone ${milestone}`]: { description: text } }),
  ),
];

const third = [
  job(
    'File a ticket, after a preview',
    '/wiki',
    {
      summary: ['Door sticks', 'Lift stops at 2½'],
      component: ['component2', 'component1'],
      keywords: ['house', 'safety urgent'],
    },
    async (me, { summary, component, keywords }) => {
      await me.click(me.link('New Ticket'));
      await me.type('#field-summary', summary);
      await me.choose('#field-component', component);
      await me.click('[name=preview]');
      await me.mistype('#field-keywords', keywords);
      await me.click(SUBMIT);
    },
    ({ summary, component, keywords }) => ({ [`ticket ${summary}`]: { component, keywords } }),
  ),
  job(
    'Accept a ticket with a comment',
    '/',
    { ticket: ['Mail bounces', 'Map is blank'], comment: ['Mine.', 'I will look on Friday.'] },
    async (me, { ticket, comment }) => {
      await me.click(me.link('View Tickets'));
      await me.click('a[href$="/report/1"]');
      await me.click(me.link(ticket));
      await me.type('#comment', comment);
      await me.click(me.link('Modify Ticket'));
      await me.click('#action_accept');
      await me.click(SUBMIT);
    },
    ({ ticket, comment }) => ({ [`ticket ${ticket}`]: { status: 'accepted', comments: comment } }),
  ),
  job(
    'Retitle a ticket',
    '/report/1',
    { ticket: ['Upload stalls', 'Login loops'], summary: ['Upload stalls at 99%', 'Login loops in Safari'] },
    async (me, { ticket, summary }) => {
      await me.stray(me.link('Roadmap'));
      await me.click(me.link(ticket));
      await me.click(me.link('Modify Ticket'));
      await me.mistype('#field-summary', summary);
      await me.click(SUBMIT);
    },
    ({ ticket, summary }) => ({ [`ticket ${ticket}`]: null, [`ticket ${summary}`]: { description: 'To come.' } }),
  ),
  job(
    'Add a version with the keyboard',
    '/admin',
    { name: ['3.0', '3.1 beta'] },
    async (me, { name }) => {
      await me.click(me.link('Versions'));
      await me.mistype('#addversion [name=name]', name);
      await me.press('Enter');
    },
    ({ name }) => ({ [`version ${name}`]: { key: name } }),
  ),
  job(
    'Remove a resolution',
    '/admin/ticket/resolution',
    { name: ['worksforme', 'invalid'] },
    async (me, { name }) => {
      await me.click('#content h2');
      await me.click(me.row(name).getByRole('checkbox'));
      await me.click('[name=remove]');
    },
    ({ name }) => ({ [`enum ${name}`]: null }),
  ),
  job(
    'Complete a milestone',
    '/admin/ticket/milestones',
    { milestone: ['milestone2', 'milestone4'] },
    async (me, { milestone }) => {
      await me.click(me.link(milestone));
      await me.click('#completed');
      await me.click('[name=save]');
    },
    ({ milestone }) => ({ [`milestone ${milestone}`]: { completed: '1' } }),
  ),
  job(
    'Rewrite a wiki page from the index',
    '/wiki/TitleIndex',
    { page: ['SandBox', 'CamelCase'], text: ['Try things here.', 'Humps.\nTwo of them.'] },
    async (me, { page, text }) => {
      await me.click(me.link(page));
      await me.click('[value="Edit this page"]');
      await me.mistype('#text', text);
      await me.click('[name=save]');
    },
    ({ page, text }) => ({ [`wiki ${page}`]: { text } }),
  ),
];

const fourth = [
  job(
    'Move a ticket to a milestone, from a search',
    '/',
    { ticket: ['Slow export', 'Double charge'], milestone: ['milestone1', 'milestone3'] },
    async (me, { ticket, milestone }) => {
      await me.mistype('#proj-search', ticket);
      await me.press('Enter');
      await me.click('#results dt a[href*="/ticket/"]');
      await me.click(me.link('Modify Ticket'));
      await me.choose('#field-milestone', milestone);
      await me.click(SUBMIT);
    },
    ({ ticket, milestone }) => ({ [`ticket ${ticket}`]: { milestone } }),
  ),
  job(
    'Reclassify a ticket and copy someone in',
    '/report/1',
    { ticket: ['Broken logo', 'Login loops on mobile'], type: ['enhancement', 'task'], cc: ['lena', 'marek, nadia'] },
    async (me, { ticket, type, cc }) => {
      await me.click(me.link(ticket));
      await me.click(me.link('Modify Ticket'));
      await me.choose('#field-type', type);
      await me.mistype('#field-cc', cc);
      await me.click(SUBMIT);
    },
    ({ ticket, type, cc }) => ({ [`ticket ${ticket}`]: { type, cc } }),
  ),
  job(
    'Rename a version',
    '/admin/ticket/versions',
    { version: ['1.0', '2.0'], name: ['1.0 final', '2.0.1'] },
    async (me, { version, name }) => {
      await me.click(me.link(version));
      await me.mistype('[name=name]', name);
      await me.click('[name=save]');
    },
    ({ version, name }) => ({ [`version ${version}`]: null, [`version ${name}`]: { key: name } }),
  ),
  job(
    'Add a severity, after opening the wrong list',
    '/admin',
    { name: ['annoying', 'data loss'] },
    async (me, { name }) => {
      await me.click(me.link('Priorities'));
      await me.click(me.link('Severities'));
      await me.type('#addenum [name=name]', name);
      await me.press('Enter');
    },
    ({ name }) => ({ [`enum ${name}`]: { type: 'severity' } }),
  ),
  job(
    'Remove a priority, after ticking the wrong row',
    '/admin/ticket/priority',
    { name: ['trivial', 'blocker'] },
    async (me, { name }) => {
      await me.click(me.row('minor').getByRole('checkbox'));
      await me.click(me.row('minor').getByRole('checkbox'));
      await me.click(me.row(name).getByRole('checkbox'));
      await me.click('[name=remove]');
    },
    ({ name }) => ({ [`enum ${name}`]: null }),
  ),
  job(
    'Describe a milestone from the roadmap',
    '/roadmap',
    { milestone: ['milestone2', 'milestone4'], text: ['Spring work.', 'Autumn.\nAll hands.'] },
    async (me, { milestone, text }) => {
      await me.click(`h2 a[href$="/${milestone}"]`);
      await me.click('[value="Edit milestone"]');
      await me.mistype('#description', text);
      await me.click('[name=save]');
    },
    ({ milestone, text }) => ({ [`milestone ${milestone}`]: { description: text } }),
  ),
  job(
    'Rewrite a wiki page, after a preview',
    '/wiki/TitleIndex',
    { page: ['InterWiki', 'InterTrac'], text: ['See the handbook.', 'Moved.\nAsk the desk.'] },
    async (me, { page, text }) => {
      await me.click(me.link(page));
      await me.click('[value="Edit this page"]');
      await me.type('#text', text);
      await me.click('[name=preview]');
      await me.click('[name=save]');
    },
    ({ page, text }) => ({ [`wiki ${page}`]: { text } }),
  ),
];

const fifth = [
  job(
    'Close a ticket with a comment, from the custom query',
    '/report',
    { ticket: ['Typo in footer', 'Missing invoice'], comment: ['Corrected today.', 'Sent again on 3 May.'] },
    async (me, { ticket, comment }) => {
      await me.click(me.link('New Custom Query'));
      await me.click(me.link(ticket));
      await me.mistype('#comment', comment);
      await me.click(me.link('Modify Ticket'));
      await me.click('label[for=action_resolve]');
      await me.click(SUBMIT);
    },
    ({ ticket, comment }) => ({ [`ticket ${ticket}`]: { status: 'closed', resolution: 'fixed', comments: comment } }),
  ),
  job(
    'Plan two tickets at once',
    '/query',
    {
      one: ['Slow export', 'Wrong total'],
      other: ['Mail bounces', 'Old prices'],
      milestone: ['milestone1', 'milestone2'],
    },
    async (me, { one, other, milestone }) => {
      await me.click(me.row(one).getByRole('checkbox'));
      await me.click(me.row(other).getByRole('checkbox'));
      await me.click(me.link('Batch Modify'));
      await me.choose('#add_batchmod_field', 'Milestone');
      await me.choose('[name=batchmod_value_milestone]', milestone);
      await me.click('#batchmod_submit');
    },
    ({ one, other, milestone }) => ({ [`ticket ${one}`]: { milestone }, [`ticket ${other}`]: { milestone } }),
  ),
  job(
    'File a ticket, and add what was forgotten as a comment',
    '/roadmap',
    {
      summary: ['Projector has no cable', 'Heating is off in 2.14'],
      text: ['In the large room.', 'Since this morning.\nBoth radiators.'],
      comment: ['Needed by Thursday.', 'The key is at the desk.'],
    },
    async (me, { summary, text, comment }) => {
      await me.click(me.link('New Ticket'));
      await me.type('#field-summary', summary);
      await me.mistype('#field-description', text);
      await me.click(SUBMIT);
      await me.type('#comment', comment);
      await me.click(SUBMIT);
    },
    ({ summary, text, comment }) => ({ [`ticket ${summary}`]: { description: text, comments: comment } }),
  ),
  job(
    'Delete a milestone from its page, after opening the editor',
    '/roadmap',
    { milestone: ['milestone3', 'milestone4'] },
    async (me, { milestone }) => {
      await me.click(`h2 a[href$="/${milestone}"]`);
      await me.click('[value="Edit milestone"]');
      await me.click('[name=cancel]');
      await me.click('[value="Delete milestone"]');
      await me.click('[value="Delete milestone"]');
    },
    ({ milestone }) => ({ [`milestone ${milestone}`]: null }),
  ),
  job(
    'Rename a wiki page',
    '/wiki',
    { page: ['SandBox', 'CamelCase'], name: ['ScratchPad', 'PageNaming'] },
    async (me, { page, name }) => {
      await me.click(me.link('Index'));
      await me.click(me.link(page));
      await me.click('[value="Rename page"]');
      await me.type('[name=new_name]', name);
      await me.click('[value="Rename page"]');
    },
    ({ page, name }) => ({ [`wiki ${page}`]: null, [`wiki ${name}`]: { key: name } }),
  ),
  job(
    'Add a colleague to a group, after starting in the wrong form',
    '/admin/general/perm',
    { user: ['nadia', 'oskar.b'], group: ['helpdesk', 'accounts'] },
    async (me, { user, group }) => {
      await me.type('#addperm [name=subject]', user);
      await me.type('#addsubj [name=subject]', user);
      await me.press('Tab');
      await me.write(group);
      await me.click('#addsubj [type=submit]');
    },
    ({ user, group }) => ({ [`permission ${user} ${group}`]: { key: `${user} ${group}` } }),
  ),
  job(
    'Describe a ticket and hand it to another component',
    '/wiki',
    {
      ticket: ['Chart overlaps', 'Map is blank'],
      text: ['The legend hides March.', 'Only when printed.\nSeen on two machines.'],
    },
    async (me, { ticket, text }) => {
      await me.click(me.link('View Tickets'));
      await me.stray('a[href$="/report/7"]');
      await me.click('a[href$="/report/3"]');
      await me.click(me.link(ticket));
      await me.click(me.link('Modify Ticket'));
      await me.type('#field-description', text);
      await me.choose('#field-component', 'component2');
      await me.click(SUBMIT);
    },
    ({ ticket, text }) => ({ [`ticket ${ticket}`]: { description: text, component: 'component2' } }),
  ),
];

const sixth = [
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

export const trac: Application = { name: 'Trac 1.6', jobs: [first, second, third, fourth, fifth, sixth], start };
