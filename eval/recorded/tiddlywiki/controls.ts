import type { Person } from '../person';

export const NEW = '.tc-page-controls [aria-label="new tiddler"]';
export const TITLE = '.tc-titlebar.tc-edit-texteditor';
export const EDIT = '.tc-tiddler-controls [aria-label="Edit this tiddler"]';
export const DONE = '[aria-label="Confirm changes to this tiddler"]';
export const MORE = '.tc-tiddler-controls [aria-label="more"]';
export const SEARCH = '.tc-sidebar-search input';
export const TAG = '.tc-edit-add-tag input';

export const body = (me: Person) => me.page.frameLocator('iframe.tc-edit-texteditor').locator('textarea');
