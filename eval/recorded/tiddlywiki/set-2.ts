import { job } from '../job';
import { body, DONE, EDIT, MORE, NEW, SEARCH, TAG, TITLE } from './controls';

export const set2 = [
  job(
    'Write a note with a new tag',
    '/',
    { title: ['Wednesday', 'Tax return'], tag: ['Diary', 'Money'] },
    async (me, { title, tag }) => {
      await me.click(NEW);
      await me.type(TITLE, 'Wendesday');
      await me.type(TAG, tag);
      await me.press('Enter');
      await me.type(TITLE, title);
      await me.click(DONE);
    },
    ({ title, tag }) => ({ [title]: { tags: tag } }),
  ),
  job(
    'Rename a note',
    '/',
    { title: ['Lemons', 'Mint'], name: ['Citrus', 'Fresh herbs'] },
    async (me, { title, name }) => {
      await me.click(me.page.getByRole('tab', { name: 'Recent' }));
      await me.click(me.link(title));
      await me.click(EDIT);
      await me.mistype(TITLE, name);
      await me.click(DONE);
    },
    ({ title, name }) => ({ [title]: null, [name]: { text: 'To come.' } }),
  ),
  job(
    'Clone a note from its menu',
    '/#Salt',
    { name: ['Pepper', 'Cumin seeds'] },
    async (me, { name }) => {
      await me.click(MORE);
      await me.click('.tc-drop-down [aria-label="Clone this tiddler"]');
      await me.type(TITLE, name);
      await me.press('Control+Enter');
    },
    ({ name }) => ({ [name]: { text: 'To come.' } }),
  ),
  job(
    'Delete a note from its menu',
    '/',
    { title: ['Nuts', 'Olives'] },
    async (me, { title }) => {
      await me.mistype(SEARCH, title);
      await me.click(me.page.locator('.tc-search-drop-down').getByRole('link', { name: title, exact: true }));
      await me.click(MORE);
      await me.answering(true, () => me.click('.tc-drop-down [aria-label="Delete this tiddler"]'));
    },
    ({ title }) => ({ [title]: null }),
  ),
  job(
    'Tag a note from the list of tags',
    '/',
    { title: ['Pears', 'Rice'], tag: ['Party', 'Pantry'] },
    async (me, { title, tag }) => {
      await me.click(me.page.getByRole('tab', { name: 'Tools' }));
      await me.click(me.page.getByRole('tab', { name: 'Recent' }));
      await me.click(me.link(title));
      await me.click(EDIT);
      await me.click(TAG);
      await me.click(me.page.locator('.tc-block-tags-dropdown').getByText(tag, { exact: true }));
      await me.click(DONE);
    },
    ({ title, tag }) => ({ [title]: { tags: tag } }),
  ),
  job(
    'Write a note with its source',
    '/',
    {
      title: ['Quote', 'Proverb 7'],
      text: ['Less is more.', 'Haste makes waste.'],
      source: ['Browning', 'Heywood, 1546'],
    },
    async (me, { title, text, source }) => {
      await me.click(NEW);
      await me.write(title);
      await me.mistype(body(me), text);
      await me.type('.tc-edit-field-add-name-wrapper input', 'source');
      await me.type('.tc-edit-field-add-value input', source);
      await me.press('Enter');
      await me.click(DONE);
    },
    ({ title, text, source }) => ({ [title]: { text, source } }),
  ),
];
