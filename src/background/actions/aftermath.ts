import browser from 'webextension-polyfill';
import { quoted } from '../../core/page/notes';
import { takeAlerts } from '../page/dialogs';
import { type Operation, pause } from './operation';

const DOWNLOAD_WAIT_MS = 2000;
const POLL_MS = 50;

async function downloadNote(id: number): Promise<string> {
  for (const deadline = Date.now() + DOWNLOAD_WAIT_MS; ; await pause(POLL_MS)) {
    const [item] = await browser.downloads.search({ id });
    if (item?.state === 'in_progress' && Date.now() < deadline) continue;
    const name = item?.filename ? quoted(item.filename.replace(/.*[\\/]/, '')) : 'a file';
    if (item?.state === 'interrupted') return `The download of ${name} failed (${item.error}).`;
    return item?.state === 'complete' ? `Downloaded ${name}.` : `Began to download ${name}.`;
  }
}

/** What the action did beyond the page. A download that names another site as its source is the user's own. */
export async function notesOf({ tabId, notes, events }: Operation): Promise<string[]> {
  const originOf = (url = ''): string | undefined => URL.parse(url)?.origin;
  const frames = events.downloads.length > 0 ? await browser.webNavigation.getAllFrames({ tabId }) : [];
  const own = events.downloads.filter(
    ({ referrer }) => !referrer || frames?.some(({ url }) => originOf(url) === originOf(referrer)),
  );
  const downloads = await Promise.all(own.map(({ id }) => downloadNote(id)));
  const failure = events.loadError ? [`The next page did not load (${events.loadError}).`] : [];
  return [...new Set([...takeAlerts(tabId), ...notes, ...downloads, ...failure])];
}
