import { job } from '../job';
import { body, DONE, EDIT, MORE, NEW, SEARCH, TAG, TITLE } from './controls';

export const set5 = [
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
