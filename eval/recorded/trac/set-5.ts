import { job } from '../job';
import { SUBMIT } from './controls';

export const set5 = [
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
