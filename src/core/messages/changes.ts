/** A BroadcastChannel reaches only the extension's own origin, so no content script hears it. */
export const CHANGES_CHANNEL = 'surefoot-changes';

/** Tells the views what to fetch again. */
export interface Change {
  topic: 'run' | 'settings' | 'task' | 'batch' | 'recording' | 'experience';
  id?: string;
}
