import type { Ref } from './types';

export interface OverlayMethods {
  /** Outlines these elements of the frame, in place of any others, and brings the first into view. */
  highlight(refs: Ref[]): void;
}
