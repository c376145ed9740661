import browser, { type Tabs } from 'webextension-polyfill';
import { create } from 'zustand';
import { surface, windowId } from './surface';

export interface Tab {
  id: number;
  title: string;
  /** Empty on the browser's own pages, whose addresses an extension is not told. */
  url: string;
}

interface Targets {
  /** The most recently used first. */
  webTabs: Tab[];
  activeTab?: Tab;
  openIds: number[];
  /** The user's choice in the full page. */
  chosenId?: number;
}

const useTargets = create<Targets>(() => ({ webTabs: [], openIds: [] }));

const tabOf = ({ id = -1, title, url = '' }: Tabs.Tab): Tab => ({ id, url, title: title || url || 'This tab' });

async function readTabs(): Promise<void> {
  const tabs = await browser.tabs.query({});
  const active = tabs.find((tab) => tab.active && tab.windowId === windowId);
  const webTabs = tabs
    .filter(({ url = '' }) => /^https?:/.test(url))
    .sort((a, b) => (b.lastAccessed ?? 0) - (a.lastAccessed ?? 0));
  const openIds = tabs.map((tab) => tabOf(tab).id);
  useTargets.setState({ webTabs: webTabs.map(tabOf), activeTab: active && tabOf(active), openIds });
}

/** Keeps the list of tabs current. It reads titles and addresses only, and touches no page. */
export function followTabs(): Promise<void> {
  let due = false;
  function readSoon(): void {
    if (due) return;
    due = true;
    setTimeout(() => {
      due = false;
      void readTabs();
    }, 50);
  }
  for (const event of [browser.tabs.onActivated, browser.tabs.onUpdated, browser.tabs.onRemoved]) {
    event.addListener(readSoon);
  }
  return readTabs();
}

/** The tab that the views act on: the one beside the popup or panel, or for the full page the last web tab used. */
export const useTarget = (): Tab | undefined =>
  useTargets(({ webTabs, activeTab, chosenId }) =>
    surface === 'page' ? (webTabs.find(({ id }) => id === chosenId) ?? webTabs[0]) : activeTab,
  );

export const useWebTabs = (): Tab[] => useTargets(({ webTabs }) => webTabs);

export const useIsOpen = (tabId: number | undefined): boolean =>
  useTargets(({ openIds }) => tabId !== undefined && openIds.includes(tabId));

export const chooseTarget = (chosenId: number): void => useTargets.setState({ chosenId });

export async function showTab(tabId: number): Promise<void> {
  const tab = await browser.tabs.update(tabId, { active: true });
  if (tab.windowId !== undefined) await browser.windows.update(tab.windowId, { focused: true });
}
