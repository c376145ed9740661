import { ProblemError } from '../problem';

/** A key without what gets copied along with it. */
export function normalizeApiKey(pasted: string): string {
  const key = pasted
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^(["'])(.*)\1$/, '$2')
    .replace(/^Bearer\s+/i, '');
  if (/^[ -~]*$/.test(key)) return key;
  const message = 'The API key holds a line break or a character that no key has. Copy it again.';
  throw new ProblemError('bad-key', message, 'open-settings');
}
