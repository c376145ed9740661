import { job } from '../job';
import { body, DONE, EDIT, MORE, NEW, SEARCH, TAG, TITLE } from './controls';

export const set3 = [
  job(
    'Write a note with a known tag and a text',
    '/',
    { title: ['Thursday', 'Guests, 12 May'], tag: ['Winter', 'Party'], text: ['Gloves.', 'Six chairs.\nOne cake.'] },
    async (me, { title, tag, text }) => {
      await me.click(NEW);
      await me.mistype(TITLE, title);
      await me.type(TAG, tag);
      await me.click('.tc-edit-add-tag .tc-add-tag-button button');
      await me.type(body(me), text);
      await me.click(DONE);
    },
    ({ title, tag, text }) => ({ [title]: { tags: tag, text } }),
  ),
  job(
    'Open a search result by the arrow keys and rewrite it',
    '/',
    { title: ['Cheese', 'Honey'], text: ['Cheddar.', 'From the heath.'] },
    async (me, { title, text }) => {
      await me.type(SEARCH, title);
      await me.press('ArrowDown', 'Enter');
      await me.click(EDIT);
      await me.type(body(me), text);
      await me.press('Control+Enter');
    },
    ({ title, text }) => ({ [title]: { text } }),
  ),
  job(
    'Search for a note and rename it',
    '/',
    { title: ['Grapes', 'Apples'], name: ['Raisins', 'Cider apples'] },
    async (me, { title, name }) => {
      await me.mistype(SEARCH, title);
      await me.click(me.page.locator('.tc-search-drop-down').getByRole('link', { name: title, exact: true }));
      await me.click(EDIT);
      await me.type(TITLE, name);
      await me.click(DONE);
    },
    ({ title, name }) => ({ [title]: null, [name]: { text: 'To come.' } }),
  ),
  job(
    'Write a note under another from its menu',
    '/',
    { parent: ['Bread', 'Rice'], title: ['Sourdough', 'Basmati'] },
    async (me, { parent, title }) => {
      await me.click(me.page.getByRole('tab', { name: 'Recent' }));
      await me.click(me.link(parent));
      await me.click(MORE);
      await me.click('.tc-drop-down button:has-text("new here")');
      await me.mistype(TITLE, title);
      await me.click(DONE);
    },
    ({ parent, title }) => ({ [title]: { tags: parent } }),
  ),
  job(
    'Delete a note from the list of all',
    '/',
    { title: ['Dates', 'Apple pie'] },
    async (me, { title }) => {
      await me.click(me.page.getByRole('tab', { name: 'More' }));
      await me.click(me.page.getByRole('tab', { name: 'All', exact: true }));
      await me.click(me.link(title));
      await me.click(EDIT);
      await me.answering(true, () => me.click('[aria-label="Delete this tiddler"]'));
    },
    ({ title }) => ({ [title]: null }),
  ),
  job(
    'Give the open note a colour and a text',
    '/#Salt',
    { colour: ['white', 'pink'], text: ['Fine.', 'Coarse, 1 kg.'] },
    async (me, { colour, text }) => {
      await me.click(EDIT);
      await me.type(body(me), 'Fnie');
      await me.type('.tc-edit-field-add-name-wrapper input', 'colour');
      await me.mistype('.tc-edit-field-add-value input', colour);
      await me.type(body(me), text);
      await me.click(DONE);
    },
    ({ colour, text }) => ({ Salt: { colour, text } }),
  ),
];
