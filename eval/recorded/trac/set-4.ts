import { job } from '../job';
import { SUBMIT } from './controls';

export const set4 = [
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
