import { job } from '../job';
import { body, DONE, EDIT, MORE, NEW, SEARCH, TAG, TITLE } from './controls';

export const set6 = [
  job(
    'Write a note that links to another by the toolbar',
    '/',
    { title: ['Lunch', 'Friday’s cake'], text: ['For the order see', 'Baked with'], other: ['Bread', 'Apples'] },
    async (me, { title, text, other }) => {
      await me.click(NEW);
      await me.write(title);
      await me.type(body(me), `${text} `);
      await me.click('.tc-editor-toolbar button[title^="Create wikitext link"]');
      await me.type('.tc-create-wikitext-link input', other);
      await me.click(me.page.locator('.tc-editor-toolbar').getByRole('link', { name: other, exact: true }));
      await me.click(DONE);
    },
    ({ title, text, other }) => ({ [title]: { text: `${text} [[${other}]]` } }),
  ),
  job(
    'Give two notes the same tag',
    '/',
    { one: ['Cheese', 'Figs'], other: ['Grapes', 'Nuts'], tag: ['Buffet', 'Hamper'] },
    async (me, { one, other, tag }) => {
      await me.click(me.page.getByRole('tab', { name: 'Recent' }));
      await me.click(me.link(one));
      await me.click(EDIT);
      await me.mistype(TAG, tag);
      await me.press('Enter');
      await me.click(DONE);
      await me.click(me.link(other));
      await me.click(`[data-tiddler-title="${other}"] ${EDIT}`);
      await me.type(TAG, tag);
      await me.press('Enter');
      await me.click(DONE);
    },
    ({ one, other, tag }) => ({ [one]: { tags: tag }, [other]: { tags: tag } }),
  ),
  job(
    'Write a note, after declining to overwrite another',
    '/',
    { title: ['Salt for the steps', 'Grit, north gate'], text: ['Two sacks.', 'Ask the caretaker.\nBefore November.'] },
    async (me, { title, text }) => {
      await me.click(NEW);
      await me.type(TITLE, 'Salt');
      await me.type(body(me), text);
      await me.answering(false, () => me.click(DONE));
      await me.type(TITLE, title);
      await me.click(DONE);
    },
    ({ title, text }) => ({ [title]: { text } }),
  ),
  job(
    'Put a bold warning at the top of a note',
    '/',
    { title: ['Eggs', 'Honey'], warning: ['Out of stock', 'Do not reorder'] },
    async (me, { title, warning }) => {
      await me.click(me.page.getByRole('tab', { name: 'More' }));
      await me.click(me.page.getByRole('tab', { name: 'Orphans' }));
      await me.click(me.link(title));
      await me.click(EDIT);
      await me.click(body(me));
      await me.press('Control+Home', 'Enter', 'ArrowUp');
      await me.write(warning);
      await me.press('Shift+Home', 'Control+b');
      await me.click(DONE);
    },
    ({ title, warning }) => ({ [title]: { text: `''${warning}''\nTo come.` } }),
  ),
  job(
    'Write minutes, and open them again for the forgotten tag',
    '/',
    {
      title: ['Minutes, 3 April', 'Call with the printer'],
      text: ['Budget agreed.\nNext on the 17th.', 'Proofs come on Monday.'],
      tag: ['Meetings', 'Suppliers'],
    },
    async (me, { title, text, tag }) => {
      await me.click(NEW);
      await me.type(TITLE, title);
      await me.type(body(me), text);
      await me.click(DONE);
      await me.click('.tc-tiddler-body');
      await me.click(EDIT);
      await me.type(TAG, tag);
      await me.click('.tc-edit-add-tag .tc-add-tag-button button');
      await me.click(DONE);
    },
    ({ title, text, tag }) => ({ [title]: { text, tags: tag } }),
  ),
  job(
    'Search for a note and start a new one from its copy',
    '/',
    {
      title: ['Olives', 'Rice'],
      name: ['Capers', 'Bulgur, coarse'],
      text: ['One small jar.', 'Two bags.\nFrom the market.'],
    },
    async (me, { title, name, text }) => {
      await me.type(SEARCH, 'Olvies');
      await me.type(SEARCH, title);
      await me.click(me.page.locator('.tc-search-drop-down').getByRole('link', { name: title, exact: true }));
      await me.click(MORE);
      await me.click('.tc-drop-down [aria-label="Clone this tiddler"]');
      await me.type(TITLE, name);
      await me.type(body(me), text);
      await me.press('Control+Enter');
    },
    ({ name, text }) => ({ [name]: { text } }),
  ),
];
