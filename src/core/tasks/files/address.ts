import { hasLayoutRow, isStable } from '../../locators/markup';
import type { Fingerprint } from '../../locators/schema';
import { hasPhrase, phraseOf } from '../../text/words';

/** Roles that the tree gives where the markup has none, and that other tools do not know. */
const OWN_ROLES = ['', 'clickable', 'draggable', 'dropzone', 'canvas', 'file', 'scrollable', 'text', 'frame'];

export const hasAriaRole = ({ role }: Fingerprint): boolean => !OWN_ROLES.includes(role);

/** A selector from markup that names this element alone. */
export function cssOf(fingerprint: Fingerprint): string | undefined {
  const { hints = {}, role, key, namesakes, among } = fingerprint;
  const { id = '', testId = '', name = '' } = hints;
  const attribute = (label: string, value: string): string => `[${label}=${JSON.stringify(value)}]`;
  if (isStable(id)) return /^[a-z][\w-]*$/i.test(id) ? `#${id}` : attribute('id', id);
  if ((key?.length && !hasLayoutRow(fingerprint)) || namesakes || among) return undefined;
  if (isStable(name) && !['radio', 'checkbox', 'button'].includes(role)) return attribute('name', name);
  return isStable(testId) ? attribute('data-testid', testId) : undefined;
}

/** The texts that tell the target's row from the others. */
export const rowTextsOf = ({ item = [], key = [] }: Fingerprint): string[] => [
  ...new Set(key.flatMap((part) => item.find((text) => hasPhrase(phraseOf(text), part) && !text.endsWith('…')) ?? [])),
];
