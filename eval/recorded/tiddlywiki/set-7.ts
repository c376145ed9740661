import { type Data, job } from '../job';
import { body, DONE, EDIT, MORE, NEW, SEARCH, TAG, TITLE } from './controls';

const FIELD_NAME = '.tc-edit-field-add-name-wrapper input';
const FIELD_VALUE = '.tc-edit-field-add-value input';
const ADD_FIELD = '.tc-edit-field-add-button button';

const DELIVERIES: [string, string] = ['4 May: paper, 10 boxes', '6 May: toner (black)'];

export const set7 = [
  job(
    'Enter an article with a tag and two fields, and the text last',
    '/',
    {
      title: ['Paprika', 'Tea, Earl Grey'],
      tag: ['Pantry', 'Shopping'],
      colour: ['red', 'black'],
      source: ['Szeged Spice Co.', 'Leaf & Co'],
      text: ['Sweet, 250 g tins.', 'For the kitchen.\nOrder by the dozen.'],
    },
    async (me, { title, tag, colour, source, text }) => {
      await me.click(NEW);
      await me.write(title);
      await me.click(TAG);
      await me.click(me.page.locator('.tc-block-tags-dropdown').getByText(tag, { exact: true }));
      await me.type(FIELD_NAME, 'colour');
      await me.type(FIELD_VALUE, colour);
      await me.click(ADD_FIELD);
      await me.type(FIELD_NAME, 'source');
      await me.mistype(FIELD_VALUE, source);
      await me.click(ADD_FIELD);
      await me.type(body(me), text);
      await me.click(DONE);
    },
    ({ title, tag, colour, source, text }) => ({ [title]: { tags: tag, colour, source, text } }),
  ),
  job(
    'Add a line to the running list in the index',
    '/#Index',
    { line: DELIVERIES },
    async (me, { line }) => {
      await me.click('.tc-site-subtitle');
      await me.click(EDIT);
      await me.click(body(me));
      await me.press('Control+End', 'Enter');
      await me.write(line);
      await me.click(DONE);
    },
    // The replay adds its line under the recorded one.
    ({ line }) => ({ Index: { text: DELIVERIES.slice(0, DELIVERIES.indexOf(line) + 1).join('\n') } }),
  ),
  job(
    'Put two notes on order, after a search that finds nothing',
    '/',
    { one: ['Lemons', 'Eggs'], other: ['Olives', 'Figs'] },
    async (me, { one, other }) => {
      await me.type(SEARCH, 'Lemnos');
      for (const title of [one, other]) {
        await me.type(SEARCH, title);
        await me.click(me.page.locator('.tc-search-drop-down').getByRole('link', { name: title, exact: true }));
        await me.click(EDIT);
        await me.type(TAG, 'Ordered');
        await me.press('Enter');
        await me.click(DONE);
        await me.click('.tc-tiddler-controls [aria-label="close"]');
      }
    },
    ({ one, other }) => ({ [one]: { tags: 'Ordered' }, [other]: { tags: 'Ordered' } }),
  ),
  // Both notes were tagged as the job above was recorded.
  job(
    'Mark an ordered note as delivered, from the list of tags',
    '/',
    { title: ['Lemons', 'Olives'], text: ['Came on 9 May, 2 nets.', 'Came on 11 May.\nOne jar broken.'] },
    async (me, { title, text }) => {
      await me.click(me.page.getByRole('tab', { name: 'More' }));
      await me.click(me.page.getByRole('tab', { name: 'Tags', exact: true }));
      await me.click(me.page.locator('.tc-sidebar-lists').getByText('Ordered', { exact: true }));
      await me.click(me.link(title));
      await me.click(EDIT);
      await me.click('.tc-remove-tag-button');
      await me.mistype(TAG, 'Delivered');
      await me.press('Enter');
      await me.type(body(me), text);
      await me.click(DONE);
    },
    ({ title, text }) => ({ [title]: { tags: 'Delivered', text } }),
  ),
  job(
    'Write a notice as a heading, with the preview open',
    '/',
    { title: ['Notice 12', 'Notice 13, kitchen'], text: ['Closed on Friday', 'The fridge is emptied at 4'] },
    async (me, { title, text }) => {
      await me.click(NEW);
      await me.mistype(TITLE, title);
      await me.click('.tc-editor-toolbar button[title^="Show preview"]');
      await me.type(body(me), text);
      await me.click('.tc-editor-toolbar button[title^="Apply heading level 1"]');
      await me.click('.tc-editor-toolbar button[title^="Apply heading level 2"]');
      await me.click(DONE);
    },
    ({ title, text }) => ({ [title]: { text: `!! ${text}` } }),
  ),
  job(
    'Give a note its supplier, and write the supplier’s note under it',
    '/',
    {
      title: ['Cheese', 'Apples'],
      supplier: ['Hill Dairy', 'Orchard Lane Farm'],
      text: ['Delivers on Tuesdays.', 'Call before eight.\nCash only.'],
    },
    async (me, { title, supplier, text }) => {
      await me.click(me.page.getByRole('tab', { name: 'Recent' }));
      await me.click(me.link('Dates'));
      await me.click('.tc-tiddler-controls [aria-label="close"]');
      await me.click(me.link(title));
      await me.click(EDIT);
      await me.type(FIELD_NAME, 'source');
      await me.type(FIELD_VALUE, supplier);
      await me.click(ADD_FIELD);
      await me.click(DONE);
      await me.click(MORE);
      await me.click('.tc-drop-down button:has-text("new here")');
      await me.type(TITLE, supplier);
      await me.type(body(me), text);
      await me.press('Control+Enter');
    },
    ({ title, supplier, text }): Data => ({ [title]: { source: supplier }, [supplier]: { tags: title, text } }),
  ),
];
