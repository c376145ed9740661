import type { Matrix } from './geometry';
import type { Ref } from './types';

/** How a frame's parent can tell its window from the others: its index, or a token that it has posted. */
export type FrameAddress = number | string;

export interface FrameMethods {
  addressInParent(): FrameAddress;
  /** The document's own id for the element that holds the frame which posted the token. */
  frameOwner(token: string): Promise<string | undefined>;
  /** From the viewport of the frame in that element to this frame's. */
  frameMatrix(owner: Ref): Matrix | undefined;
}
