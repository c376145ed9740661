import type { Matrix } from './geometry';
import type { PackedNodes } from './packed';
import type { Series } from './ref-ranges';
import type { Blocked, PageTree, Ref } from './types';

export interface CapturedFrame {
  /** The id of the group that stands for the frame. */
  owner: string;
  /** Its place among the window's frames, or -1 in a shadow root. */
  index: number;
  matrix: Matrix;
  blocked?: Blocked;
}

/** One look at one document. Refs are still the document's own ids, and boxes are in its own viewport. */
export interface Capture extends PageTree {
  issued: Record<Series, number>;
  frames: CapturedFrame[];
}

export interface CaptureMethods {
  /** A new document first asks for a survey of its listeners, once. */
  capture(): (Omit<Capture, 'nodes'> & { nodes: PackedNodes }) | 'survey';
  /** Asks the same without a look. */
  wantsSurvey(): boolean;
}

/** How a frame's parent can tell its window from the others: its index, or a token that it has posted. */
export type FrameAddress = number | string;

export interface FrameMethods {
  addressInParent(): FrameAddress;
  /** The document's own id for the element that holds the frame which posted the token. */
  frameOwner(token: string): Promise<string | undefined>;
  /** From the viewport of the frame in that element to this frame's. */
  frameMatrix(owner: Ref): Matrix | undefined;
}

/** What one look reads of one document, at most. */
export const MAX_ELEMENTS = 100_000;
export const MAX_CHARACTERS = 2_000_000;
export const MAX_DEPTH = 600;
export const LONGEST_VALUE = 20_000;

export const LIMIT_NOTE = `The rest of this page is left out: a look reads ${MAX_ELEMENTS} elements, ${MAX_CHARACTERS} characters and ${MAX_DEPTH} levels at most. Narrow the page with its search, filters or paging.`;

export interface OverlayMethods {
  /** Outlines these elements of the frame, in place of any others, and brings the first into view. */
  highlight(refs: Ref[]): void;
}
