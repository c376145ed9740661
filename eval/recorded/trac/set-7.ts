import { type Data, job } from '../job';
import { SUBMIT } from './controls';
import { TICKETS } from './server';

const SUMMARIES = TICKETS.split(',');
const numbered = (number: string): string => `ticket ${SUMMARIES[Number(number.slice(1)) - 1]}`;

export const set7 = [
  job(
    'File a request with every field, out of order',
    '/wiki',
    {
      summary: ['Second screen for reception', 'Renew the parking permits'],
      text: ['24 inch will do.\nCost centre 410.', 'Six cars, by 31 March.'],
      type: ['enhancement', 'task'],
      priority: ['minor', 'critical'],
      milestone: ['milestone2', 'milestone1'],
      cc: ['hanna', 'bruno, petra'],
    },
    async (me, { summary, text, type, priority, milestone, cc }) => {
      await me.click(me.link('New Ticket'));
      await me.choose('#field-type', type);
      await me.type('#field-summary', summary);
      await me.choose('#field-milestone', 'milestone3');
      await me.choose('#field-priority', priority);
      await me.choose('#field-component', 'component2');
      await me.type('#field-cc', cc);
      await me.mistype('#field-description', text);
      await me.choose('#field-milestone', milestone);
      await me.click(SUBMIT);
    },
    ({ summary, text, type, priority, milestone, cc }) => ({
      [`ticket ${summary}`]: { description: text, type, priority, milestone, cc, component: 'component2' },
    }),
  ),
  job(
    'Hand a ticket to a colleague by its number, with a copy and a word',
    '/',
    {
      number: ['#6', '#13'],
      colleague: ['nadia', 'gregor'],
      comment: ['Yours, as agreed.', 'Please look at this before Friday.'],
    },
    async (me, { number, colleague, comment }) => {
      await me.type('#proj-search', number);
      await me.press('Enter');
      await me.click(me.link('Modify Ticket'));
      await me.click('#action_accept');
      await me.click('#action_reassign');
      await me.type('#action_reassign_reassign_owner', colleague);
      await me.type('#field-cc', colleague);
      await me.type('#comment', comment);
      await me.click(SUBMIT);
    },
    ({ number, colleague, comment }) => ({
      [numbered(number)]: { status: 'assigned', cc: colleague, comments: comment },
    }),
  ),
  job(
    'Log a call that was settled at once, and close it',
    '/report/1',
    {
      summary: ['Locked out of the mailbox', 'No sound in room 3'],
      text: ['Ms Duarte called at ten.', 'Jonas from Sales, before a meeting.'],
      answer: ['Password reset by phone.', 'The cable was loose.\nPlugged in again.'],
    },
    async (me, { summary, text, answer }) => {
      await me.stray(me.link('Search'));
      await me.click(me.link('New Ticket'));
      await me.mistype('#field-summary', summary);
      await me.type('#field-description', text);
      await me.click(SUBMIT);
      await me.type('#comment', answer);
      await me.click(me.link('Modify Ticket'));
      await me.click('#action_resolve');
      await me.click(SUBMIT);
    },
    ({ summary, text, answer }) => ({
      [`ticket ${summary}`]: {
        description: text,
        comments: answer,
        status: 'closed',
        resolution: 'fixed',
      },
    }),
  ),
  job(
    'Close a duplicate and raise the ticket that stays',
    '/report/1',
    {
      double: ['Old prices', 'Search times out'],
      kept: ['Wrong total', 'Slow export'],
      priority: ['critical', 'blocker'],
    },
    async (me, { double, kept, priority }) => {
      await me.click(me.link(double));
      await me.click(me.link('Modify Ticket'));
      await me.click('#action_resolve');
      await me.choose('#action_resolve_resolve_resolution', 'duplicate');
      await me.click(SUBMIT);
      await me.click(me.link('View Tickets'));
      await me.click('a[href$="/report/1"]');
      await me.click(me.link(kept));
      await me.click('#ticket .description p');
      await me.click(me.link('Modify Ticket'));
      await me.choose('#field-priority', priority);
      await me.click(SUBMIT);
    },
    ({ double, kept, priority }): Data => ({
      [`ticket ${double}`]: { status: 'closed', resolution: 'duplicate' },
      [`ticket ${kept}`]: { priority },
    }),
  ),
  job(
    'Tag every ticket that a word finds',
    '/query',
    { word: ['Login', 'logo'], keyword: ['accounts', 'design'] },
    async (me, { word, keyword }) => {
      await me.choose('[name=add_filter_0]', 'Summary');
      await me.type('[name="0_summary"]', word);
      await me.click('[name=update]');
      await me.click('table.tickets thead [type=checkbox]');
      await me.click(me.link('Batch Modify'));
      await me.choose('#add_batchmod_field', 'Keywords');
      await me.mistype('#batchmod_keywords input[type=text]', keyword);
      await me.click('#batchmod_submit');
    },
    ({ word, keyword }) =>
      Object.fromEntries(
        SUMMARIES.filter((each) => each.includes(word)).map((each) => [`ticket ${each}`, { keywords: keyword }]),
      ),
  ),
  job(
    'Rename a milestone and give it a due date, after opening the wrong one',
    '/admin',
    {
      milestone: ['milestone3', 'milestone4'],
      name: ['Summer release', 'Stocktaking, Q4'],
      due: ['06/30/28 17:00:00', '11/15/28 12:00:00'],
    },
    async (me, { milestone, name, due }) => {
      await me.click(me.link('Milestones'));
      await me.stray(me.link('milestone1'));
      await me.click(me.link(milestone));
      await me.type('[name=name]', name);
      await me.click('#due');
      await me.type('#duedate', due);
      await me.click('#content h2');
      await me.click('[name=save]');
    },
    ({ milestone, name }) => ({ [`milestone ${milestone}`]: null, [`milestone ${name}`]: { key: name } }),
  ),
  job(
    'Write a customer’s wiki page with a change note, and correct it after the preview',
    '/wiki',
    {
      page: ['AcmeFreight', 'NordLicht'],
      text: ['Contact: Rita Vogel\nPhone: 020 7946 0123', 'Contact: Søren Dahl\nPhone: 0113 496 0456'],
    },
    async (me, { page, text }) => {
      await me.mistype('#proj-search', page);
      await me.click('#search [type=submit]');
      await me.click('[value="Create this page"]');
      await me.type('#text', `${text}3`);
      await me.click('[name=preview]');
      await me.click('#text');
      await me.press('Control+End', 'Backspace');
      await me.type('#comment', 'New customer');
      await me.click('[name=save]');
    },
    ({ page, text }) => ({ [`wiki ${page}`]: { text } }),
  ),
];
