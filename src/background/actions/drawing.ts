import { sendCommand } from '../page/debugger';

/** Nobody wants the pictures, so they are tiny and almost never sent. */
const SCREENCAST = { maxWidth: 16, maxHeight: 16, everyNthFrame: 1_000_000 };

/** Chrome gives a tab that nobody sees one animation frame a second, unless something records it. */
export function keepDrawing(tabId: number, signal: AbortSignal): void {
  // A blocked page would not answer.
  sendCommand(tabId, 'Page.startScreencast', SCREENCAST).catch(() => {});
  signal.addEventListener('abort', () => sendCommand(tabId, 'Page.stopScreencast').catch(() => {}));
}
