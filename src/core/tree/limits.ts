/** What one look reads of one document, at most. */
export const MAX_ELEMENTS = 100_000;
export const MAX_CHARACTERS = 2_000_000;
export const MAX_DEPTH = 600;

export const LIMIT_NOTE = `The rest of this page is left out: a look reads ${MAX_ELEMENTS} elements, ${MAX_CHARACTERS} characters and ${MAX_DEPTH} levels at most. Narrow the page with its search, filters or paging.`;
