import type { Ref } from './tree/types';

export const VIEWS_PATH = 'src/popup/index.html';

/** What the views and the worker leave for each other in `storage.session`, which content scripts cannot read. */
export interface Notes {
  /** The instruction being written. It outlives the popup, and the context menu can begin it. */
  draft?: string;
  /** The popup moved this tab's run on, so it is reopened when the run next needs the user. */
  reopenForTab?: number;
}

export const POINTING_PORT = 'pointing';

/** The element whose line in a view the user is pointing at; without `ref`, none. */
export interface Pointing {
  tabId: number;
  ref?: Ref;
}
