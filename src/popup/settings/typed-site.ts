import { ProblemError } from '../../core/problem';
import { siteOf } from '../../core/sites';

/** The site of an address as people type or paste it. */
export function typedSite(typed: string): string {
  const address = typed.trim().replace(/^\*\./, '');
  // The URL parser turns a name in another script into the form that pages have.
  const site = siteOf(URL.parse(address.includes('://') ? address : `https://${address}`)?.href ?? '');
  if (!site) throw new ProblemError('bad-site', 'Give a site’s address, such as example.com.');
  return site;
}
