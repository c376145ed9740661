import { useEffect, useEffectEvent } from 'react';
import browser, { type Tabs } from 'webextension-polyfill';
import { surface, windowId } from './surface';

export const MODIFIER = navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl';

/**
 * Handles Ctrl or ⌘ with `key`, except while the user is writing. No shortcut is a bare key, because the popup can
 * open by itself under the hands of someone who is typing.
 */
export function useShortcut(key: string, handle: () => void): void {
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { target } = event;
    const writing = (target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement) && target.value;
    if (event.key !== key || !(event.ctrlKey || event.metaKey) || event.repeat || writing) return;
    event.preventDefault();
    handle();
  });
  useEffect(() => {
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, []);
}

/** Handles one of the manifest's shortcuts, which work while the page has the focus, in the view beside that page. */
export function useBrowserShortcut(command: string, handle: () => void): void {
  const onCommand = useEffectEvent((pressed: string, tab?: Tabs.Tab) => {
    if (pressed === command && surface !== 'page' && tab?.windowId === windowId) handle();
  });
  useEffect(() => {
    browser.commands.onCommand.addListener(onCommand);
    return () => browser.commands.onCommand.removeListener(onCommand);
  }, []);
}
