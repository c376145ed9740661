import { secretNamesIn } from '../secrets';
import { wordsIn } from '../text';
import { destinationOf, type Standing, type Subject } from './subject';

/** The text that a call hands to a site, beyond the site's own name. */
function textHandedOver(subject: Subject, site: string): string {
  const { call, facts } = subject;
  if (call.do === 'type') {
    const text = String(call.args[1]);
    return secretNamesIn(text).reduce((rest, name) => rest.replace(`{{secret:${name}}}`, ''), text);
  }
  if (call.do === 'press') return facts?.editable && [...String(call.args[0])].length === 1 ? String(call.args[0]) : '';
  if (call.do !== 'goto' && call.do !== 'openTab') return '';
  const url = URL.parse(destinationOf(subject) ?? '');
  if (!url) return '';
  const subdomain = url.hostname.slice(0, -site.length).replace(/^www\./, '');
  return [url.username, url.password, subdomain, url.pathname, url.search, url.hash].join(' ');
}

/**
 * The other sites from which this call could be carrying text. A model can reword or encode what it read, so the
 * test is turned around: once the run has seen another site, only the user's own words pass.
 */
export function carriedFrom(subject: Subject, site: string, { seenSites, userText }: Standing): string[] {
  const others = seenSites.filter((seen) => seen !== site);
  if (others.length === 0) return [];
  const own = new Set(wordsIn(userText));
  return wordsIn(textHandedOver(subject, site)).every((word) => own.has(word)) ? [] : others;
}
