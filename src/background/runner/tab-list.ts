import browser from 'webextension-polyfill';
import type { Run } from '../../core/run/types';

/** The run's own tabs, when it has more than one. */
export async function tabsOf({ tabIds }: Run): Promise<{ id: number; title: string }[]> {
  if (tabIds.length < 2) return [];
  const open = await browser.tabs.query({});
  return tabIds.map((id) => ({ id, title: open.find((tab) => tab.id === id)?.title ?? '' }));
}
