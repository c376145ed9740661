import { getDomain, getHostname } from 'tldts';

/**
 * The unit of trust: a registrable domain, or the host itself for addresses and single names.
 * Private suffixes count, so that two pages on one hosting service are two sites.
 */
export function siteOf(urlOrHost: string): string {
  const options = { allowPrivateDomains: true };
  return getDomain(urlOrHost, options) ?? getHostname(urlOrHost, options) ?? '';
}

export const isWebUrl = (url: string): boolean => /^https?:$/.test(URL.parse(url)?.protocol ?? '');
