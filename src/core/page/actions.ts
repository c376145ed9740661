import type { Problem } from '../problem';
import type { Ref } from '../tree/types';

export type Direction = 'up' | 'down' | 'left' | 'right' | 'top' | 'bottom';

/** CSS pixels from the element's top left corner. */
export interface Point {
  x: number;
  y: number;
}

export interface AttachedFile {
  name: string;
  type: string;
  base64: string;
}

/** One action on one tab, with secrets and files already filled in. */
export type PageAction =
  | { do: 'click' | 'doubleClick' | 'rightClick' | 'hover'; ref: Ref; at?: Point }
  | { do: 'drag'; ref: Ref; to: Ref; at?: Point }
  | { do: 'scroll'; direction: Direction; ref?: Ref }
  /** With `secret`, no failure message may quote the text or the field's value. */
  | { do: 'type'; ref: Ref; text: string; secret?: boolean }
  | { do: 'select'; ref: Ref; labels: string[] }
  | { do: 'check'; ref: Ref; on: boolean }
  | { do: 'press'; keys: string; ref?: Ref }
  | { do: 'upload'; ref: Ref; file: AttachedFile }
  | { do: 'goto'; url: string }
  | { do: 'back' };

/** A native dialog that blocks its page until it is answered. Alerts never wait: they are closed and noted. */
export interface NativeDialog {
  type: 'confirm' | 'prompt' | 'beforeunload';
  message: string;
  defaultText?: string;
}

export type ActionResult =
  | {
      ok: true;
      /** Effects that the tree does not show: an alert's text, a download, a value that the page reformatted. */
      notes: string[];
      /** Tabs and pop-ups that the action opened. */
      openedTabIds: number[];
      /** The sites to which the action made the page send data. */
      sentTo?: string[];
      /** The action is held up by this dialog. */
      dialog?: NativeDialog;
    }
  | {
      ok: false;
      problem: Problem;
      /** Input may have reached the page, and its effect is unknown. */
      uncertain?: boolean;
    };
