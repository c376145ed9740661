import { type Application, job } from './job';
import type { Person } from './person';
import { start } from './tiddlywiki-server';

const NEW = '.tc-page-controls [aria-label="new tiddler"]';
const TITLE = '.tc-titlebar.tc-edit-texteditor';
const EDIT = '.tc-tiddler-controls [aria-label="Edit this tiddler"]';
const DONE = '[aria-label="Confirm changes to this tiddler"]';
const MORE = '.tc-tiddler-controls [aria-label="more"]';
const SEARCH = '.tc-sidebar-search input';
const TAG = '.tc-edit-add-tag input';

const body = (me: Person) => me.page.frameLocator('iframe.tc-edit-texteditor').locator('textarea');

const first = [
  job(
    'Write a note',
    '/',
    { title: ['Monday', 'Call Dr Öz'], text: ['Buy milk.\nPay rent.', 'At nine.\nBring the forms.'] },
    async (me, { title, text }) => {
      await me.click(NEW);
      await me.mistype(TITLE, title);
      await me.type(body(me), text);
      await me.click(DONE);
    },
    ({ title, text }) => ({ [title]: { text } }),
  ),
  job(
    'Search for a note and rewrite it',
    '/',
    { title: ['Bread', 'Apples'], text: ['Rye, 500 g.', 'Two kilos.'] },
    async (me, { title, text }) => {
      await me.type(SEARCH, title);
      await me.click(me.page.locator('.tc-search-drop-down').getByRole('link', { name: title, exact: true }));
      await me.click(EDIT);
      await me.mistype(body(me), text);
      await me.click(DONE);
    },
    ({ title, text }) => ({ [title]: { text } }),
  ),
  job(
    'Write a note with shortcuts',
    '/',
    { title: ['Tuesday', 'Dentist'], text: ['Swim.', 'Cancel it.'] },
    async (me, { title, text }) => {
      await me.click('.tc-site-subtitle');
      await me.press('Alt+n');
      await me.type(TITLE, title);
      await me.type(body(me), text);
      await me.press('Control+Enter');
    },
    ({ title, text }) => ({ [title]: { text } }),
  ),
  job(
    'Tag a recent note by the arrow keys',
    '/',
    { title: ['Cheese', 'Dates'], tag: ['Shopping', 'Winter'] },
    async (me, { title, tag }) => {
      await me.click(me.page.getByRole('tab', { name: 'Recent' }));
      await me.click(me.link(title));
      await me.click(EDIT);
      await me.type(TAG, tag.slice(0, 3));
      await me.press('ArrowDown', 'Enter');
      await me.click(DONE);
    },
    ({ title, tag }) => ({ [title]: { tags: tag } }),
  ),
  job(
    'Delete a note, after cancelling once',
    '/',
    { title: ['Eggs', 'Figs'] },
    async (me, { title }) => {
      await me.click(me.page.getByRole('tab', { name: 'Recent' }));
      await me.click(me.link(title));
      await me.click(EDIT);
      await me.answering(false, () => me.click('[aria-label="Delete this tiddler"]'));
      await me.answering(true, () => me.click('[aria-label="Delete this tiddler"]'));
    },
    ({ title }) => ({ [title]: null }),
  ),
  job(
    'Add a field to a note',
    '/',
    { title: ['Grapes', 'Honey'], colour: ['green', 'amber'] },
    async (me, { title, colour }) => {
      await me.click(me.page.getByRole('tab', { name: 'Recent' }));
      await me.click(me.link(title));
      await me.click(EDIT);
      await me.mistype('.tc-edit-field-add-name-wrapper input', 'colour');
      await me.type('.tc-edit-field-add-value input', colour);
      await me.click('.tc-edit-field-add-button button');
      await me.click(DONE);
    },
    ({ title, colour }) => ({ [title]: { colour } }),
  ),
];

const second = [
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

const third = [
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

const fourth = [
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

const fifth = [
  job(
    'Add a line to a note, after opening the wrong one',
    '/',
    { title: ['Cheese', 'Apples'], line: ['Ask for Comté.', 'Six for the office.'] },
    async (me, { title, line }) => {
      await me.click(me.page.getByRole('tab', { name: 'Recent' }));
      await me.click(me.link('Bread'));
      await me.click('.tc-tiddler-controls [aria-label="close"]');
      await me.click(me.link(title));
      await me.click(EDIT);
      await me.click(body(me));
      await me.press('Control+End', 'Enter');
      await me.write(line);
      await me.click(DONE);
    },
    ({ title, line }) => ({ [title]: { text: `To come.\n${line}` } }),
  ),
  job(
    'Give a note two tags, after taking a wrong one off',
    '/',
    { title: ['Dates', 'Honey'], one: ['Pantry', 'Shopping'], other: ['Snacks', 'Gifts'] },
    async (me, { title, one, other }) => {
      await me.type(SEARCH, title);
      await me.click(me.page.locator('.tc-search-drop-down').getByRole('link', { name: title, exact: true }));
      await me.click(EDIT);
      await me.type(TAG, 'Pnatry');
      await me.press('Enter');
      await me.click('.tc-remove-tag-button');
      await me.type(TAG, one);
      await me.press('Enter');
      await me.type(TAG, other);
      await me.press('Enter');
      await me.click(DONE);
    },
    ({ title, one, other }) => ({ [title]: { tags: `${one} ${other}` } }),
  ),
  job(
    'Write a journal entry from the tools',
    '/',
    { title: ['Week 14', 'Week 15, short'], text: ['Stock counted.', 'Two days off.\nAudit moved.'] },
    async (me, { title, text }) => {
      await me.click(me.page.getByRole('tab', { name: 'Tools' }));
      await me.click('.tc-sidebar-lists button[aria-label="new journal"]');
      await me.type(TITLE, title);
      await me.mistype(body(me), text);
      await me.click(DONE);
    },
    ({ title, text }) => ({ [title]: { tags: 'Journal', text } }),
  ),
  job(
    'Write a bulleted list with the toolbar',
    '/',
    { title: ['Agenda', 'To pack'], items: ['Budget\nHolidays', 'Badge\nCharger\nTickets'] },
    async (me, { title, items }) => {
      await me.click(NEW);
      await me.type(TITLE, title);
      await me.type(body(me), items);
      await me.press('Control+A');
      await me.click('.tc-editor-toolbar button[title^="Apply bulleted list"]');
      await me.click(DONE);
    },
    ({ title, items }) => ({ [title]: { text: items.replace(/^/gm, '* ') } }),
  ),
  job(
    'Find a note by the advanced search and give it a source',
    '/',
    { title: ['Olives', 'Lemons'], source: ['Market hall', 'Costa & Sons'] },
    async (me, { title, source }) => {
      await me.click('.tc-sidebar-search [aria-label="advanced search"]');
      await me.click(me.page.getByRole('tab', { name: 'Standard' }));
      await me.mistype('.tc-story-river .tc-search input', title);
      await me.click(me.page.locator('.tc-story-river').getByRole('link', { name: title, exact: true }));
      await me.click(`[data-tiddler-title="${title}"] ${EDIT}`);
      await me.type('.tc-edit-field-add-name-wrapper input', 'source');
      await me.press('Tab');
      await me.type('.tc-edit-field-add-value input', source);
      await me.click('.tc-edit-field-add-button button');
      await me.click(DONE);
    },
    ({ title, source }) => ({ [title]: { source } }),
  ),
  job(
    'Replace an old note with a new one',
    '/',
    { old: ['Mint', 'Pears'], title: ['Basil', 'Quinces'], text: ['On the sill.', 'For jelly, in October.'] },
    async (me, { old, title, text }) => {
      await me.click(me.page.getByRole('tab', { name: 'Recent' }));
      await me.click(me.link(old));
      await me.click(MORE);
      await me.answering(true, () => me.click('.tc-drop-down [aria-label="Delete this tiddler"]'));
      await me.click(NEW);
      await me.write(title);
      await me.type(body(me), text);
      await me.press('Control+Enter');
    },
    ({ old, title, text }) => ({ [old]: null, [title]: { text } }),
  ),
];

const sixth = [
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

export const tiddlyWiki: Application = {
  name: 'TiddlyWiki 5.4',
  jobs: [first, second, third, fourth, fifth, sixth],
  start,
};
