import { job } from '../job';
import { SUBMIT } from './controls';

export const set3 = [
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
