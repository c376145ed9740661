import { job, type Values } from '../job';
import type { Person } from '../person';
import { body, DONE, EDIT, MORE, NEW, SEARCH, TAG, TITLE } from './controls';

const FIELD_NAME = '.tc-edit-field-add-name-wrapper input';
const FIELD_VALUE = '.tc-edit-field-add-value input';
const CLOSE = '.tc-tiddler-controls [aria-label="close"]';

const found = (me: Person, name: string) =>
  me.page.locator('.tc-search-drop-down').getByRole('link', { name, exact: true });

export const set8 = [
  job(
    'Look for a customer, find none, and write the card',
    '/',
    {
      title: ['Brandt Catering', 'Café am Markt'],
      region: ['North', 'City centre'],
      text: ['Ask for Ms Brandt.\n0161 496 0311', 'Pays by invoice.'],
    },
    async (me, { title, region, text }) => {
      await me.type(SEARCH, title);
      await me.click(NEW);
      await me.type(TITLE, title);
      await me.mistype(body(me), text);
      await me.type(TAG, 'Customers');
      await me.press('Enter');
      await me.type(TAG, region);
      await me.press('Enter');
      await me.click(DONE);
    },
    ({ title, region, text }) => ({
      [title]: { text, tags: `Customers ${region.includes(' ') ? `[[${region}]]` : region}` },
    }),
  ),
  job(
    'Enter one supplier on two notes',
    '/',
    { one: ['Bread', 'Grapes'], other: ['Rice', 'Pears'], supplier: ['Miller & Sons', 'Valley Fruit Ltd'] },
    async (me, { one, other, supplier }) => {
      await me.click(me.page.getByRole('tab', { name: 'Tools' }));
      await me.click(me.page.getByRole('tab', { name: 'Recent' }));
      for (const title of [one, other]) {
        await me.click(me.link(title));
        await me.click(EDIT);
        await me.type(FIELD_NAME, 'source');
        await me.type(FIELD_VALUE, supplier);
        await me.click('.tc-edit-field-add-button button');
        await me.click(DONE);
        await me.click(CLOSE);
      }
    },
    ({ one, other, supplier }) => ({ [one]: { source: supplier }, [other]: { source: supplier } }),
  ),
  // Both notes got a supplier as the job above was recorded.
  job(
    'Change a note’s supplier, and add the reason to its text',
    '/',
    {
      title: ['Bread', 'Rice'],
      supplier: ['Corner Bakery', 'Delta Wholesale'],
      reason: ['Fresher, from June.', 'Cheaper by 8%.'],
    },
    async (me, { title, supplier, reason }) => {
      await me.mistype(SEARCH, title);
      await me.click(found(me, title));
      await me.click(EDIT);
      await me.type('.tc-edit-field-value input', supplier);
      await me.click(body(me));
      await me.press('Control+End', 'Enter');
      await me.write(reason);
      await me.click(DONE);
    },
    ({ title, supplier, reason }) => ({ [title]: { source: supplier, text: `To come.\n${reason}` } }),
  ),
  job(
    'Enter a stock count, after beginning in the wrong note',
    '/',
    { title: ['Figs', 'Apples'], count: ['14 boxes on shelf B.', '3 crates.\nOne is bruised.'] },
    async (me, { title, count }) => {
      await me.click(me.page.getByRole('tab', { name: 'Recent' }));
      await me.click(me.link('Eggs'));
      await me.click(EDIT);
      await me.type(body(me), '14 bo');
      await me.answering(true, () => me.click('[aria-label="Discard changes to this tiddler"]'));
      await me.click(CLOSE);
      await me.click(me.link(title));
      await me.click(EDIT);
      await me.type(body(me), count);
      await me.press('Control+Enter');
    },
    ({ title, count }) => ({ [title]: { text: count } }),
  ),
  job(
    'Archive a note under another name',
    '/',
    { title: ['Dates', 'Honey'], name: ['Dates (until 2026)', 'Honey, discontinued'] },
    async (me, { title, name }) => {
      await me.type(SEARCH, title);
      await me.click(found(me, title));
      await me.click(EDIT);
      await me.type(TAG, 'Archive');
      await me.press('Enter');
      await me.type(TITLE, name);
      await me.click(DONE);
    },
    ({ title, name }) => ({ [title]: null, [name]: { tags: 'Archive', text: 'To come.' } }),
  ),
  job(
    'Delete a dropped article, and note it on the one that replaces it',
    '/',
    {
      dropped: ['Mint', 'Nuts'],
      kept: ['Lemons', 'Olives'],
      remark: ['Also for the water jugs now.', 'The only snack, for allergies.'],
    },
    async (me, { dropped, kept, remark }) => {
      await me.click(me.page.getByRole('tab', { name: 'More' }));
      await me.click(me.page.getByRole('tab', { name: 'All', exact: true }));
      await me.click(me.link(dropped));
      await me.click('.tc-tiddler-body');
      await me.click(MORE);
      await me.answering(true, () => me.click('.tc-drop-down [aria-label="Delete this tiddler"]'));
      await me.click(me.link(kept));
      await me.click(EDIT);
      await me.mistype(body(me), remark);
      await me.click(DONE);
    },
    ({ dropped, kept, remark }): Record<string, Values | null> => ({ [dropped]: null, [kept]: { text: remark } }),
  ),
];
