import { job } from '../job';
import { body, DONE, EDIT, MORE, NEW, SEARCH, TAG, TITLE } from './controls';

export const set4 = [
  job(
    'Write a note, after discarding a first one',
    '/',
    { title: ['Friday', 'Bills for März'], text: ['Fish.', 'Gas, water.'] },
    async (me, { title, text }) => {
      await me.click(NEW);
      await me.click('[aria-label="Discard changes to this tiddler"]');
      await me.click(NEW);
      await me.type(TITLE, title);
      await me.mistype(body(me), text);
      await me.click(DONE);
    },
    ({ title, text }) => ({ [title]: { text } }),
  ),
  job(
    'Rewrite a note from the list of all, and close it',
    '/',
    { title: ['Figs', 'Apples'], text: ['Dried.', 'Boskoop, 3 kg.'] },
    async (me, { title, text }) => {
      await me.click(me.page.getByRole('tab', { name: 'More' }));
      await me.click(me.page.getByRole('tab', { name: 'All', exact: true }));
      await me.click(me.link(title));
      await me.click(EDIT);
      await me.type(body(me), text);
      await me.click(DONE);
      await me.click('.tc-tiddler-controls [aria-label="close"]');
    },
    ({ title, text }) => ({ [title]: { text } }),
  ),
  job(
    'Search for a note and give it a new tag',
    '/',
    { title: ['Olives', 'Pears'], tag: ['Greek', 'Orchard'] },
    async (me, { title, tag }) => {
      await me.type(SEARCH, title);
      await me.click(me.page.locator('.tc-search-drop-down').getByRole('link', { name: title, exact: true }));
      await me.click(EDIT);
      await me.mistype(TAG, tag);
      await me.press('Enter');
      await me.press('Control+Enter');
    },
    ({ title, tag }) => ({ [title]: { tags: tag } }),
  ),
  job(
    'Clone a recent note under a new name',
    '/',
    { title: ['Nuts', 'Mint'], name: ['Walnuts', 'Spearmint'] },
    async (me, { title, name }) => {
      await me.click(me.page.getByRole('tab', { name: 'Recent' }));
      await me.click(me.link(title));
      await me.click(MORE);
      await me.click('.tc-drop-down [aria-label="Clone this tiddler"]');
      await me.mistype(TITLE, name);
      await me.click(DONE);
    },
    ({ name }) => ({ [name]: { text: 'To come.' } }),
  ),
  job(
    'Delete a note found by the arrow keys',
    '/',
    { title: ['Eggs', 'Lemons'] },
    async (me, { title }) => {
      await me.mistype(SEARCH, title);
      await me.press('ArrowDown', 'Enter');
      await me.click(MORE);
      await me.answering(true, () => me.click('.tc-drop-down [aria-label="Delete this tiddler"]'));
    },
    ({ title }) => ({ [title]: null }),
  ),
  job(
    'Give the open note a source',
    '/#Rice',
    { source: ['Po valley', 'Camargue, 2026'] },
    async (me, { source }) => {
      await me.click(EDIT);
      await me.type('.tc-edit-field-add-name-wrapper input', 'source');
      await me.mistype('.tc-edit-field-add-value input', source);
      await me.press('Control+Enter');
    },
    ({ source }) => ({ Rice: { source } }),
  ),
];
