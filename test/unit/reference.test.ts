import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REFERENCE_PAGE, withCurrentTables } from '../../scripts/reference';

test('the reference page lists the commands and messages as they are; `npm run docs` mends it', () => {
  const page = readFileSync(REFERENCE_PAGE, 'utf8');
  expect(page).toContain('`run.start`');
  expect(page).toBe(withCurrentTables(page));
});
