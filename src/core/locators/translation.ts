import { kindOf, withMeanings } from './lexicon';
import type { Fingerprint } from './schema';
import { hasPhrase, stemOf } from './words';

const meaningsIn = (phrase: string): string[] => withMeanings(phrase.split(' ')).filter(kindOf);

const foreignShare = (text: string): number =>
  (text.match(/[^\P{L}a-z]/gu)?.length ?? 0) / (text.match(/\p{L}/gu)?.length ?? 1);

/**
 * Whether the page says in another language what it said when the target was recorded. Its words must be gone, which
 * is also true of a different page, so there must be a sign of translation too: another script, or the same meanings.
 */
export function isTranslated({ name, section, lead, others = [] }: Fingerprint, page: string): boolean {
  const phrases = [...new Set([name, section, lead, ...others].map((text) => stemOf(text ?? '')))];
  const recorded = phrases.filter((phrase) => /\p{L}{2}/u.test(phrase));
  const gone = recorded.filter((phrase) => !hasPhrase(page, phrase));
  // Names of people and products stay as they are, so the interface's own words count for more.
  const known = recorded.filter((phrase) => meaningsIn(phrase).length > 0);
  const knownGone = known.filter((phrase) => gone.includes(phrase));
  const mostlyGone =
    gone.length > recorded.length * 0.6 || (known.length > 1 && knownGone.length >= known.length * 0.75);
  if (!mostlyGone) return false;

  if (Math.abs(foreignShare(recorded.join(' ')) - foreignShare(page)) > 0.15) return true;
  const present = new Set(meaningsIn(page));
  const saidOtherwise = knownGone.filter((phrase) => meaningsIn(phrase).some((meaning) => present.has(meaning)));
  return saidOtherwise.length > 0 && saidOtherwise.length >= knownGone.length / 2;
}
