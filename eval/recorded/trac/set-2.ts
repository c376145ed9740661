import { job } from '../job';
import { SUBMIT } from './controls';
import { TICKETS } from './server';

export const set2 = [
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
