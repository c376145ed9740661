import { job } from '../job';
import { body, DONE, EDIT, NEW, SEARCH, TAG, TITLE } from './controls';

export const set1 = [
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
