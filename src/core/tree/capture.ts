import type { Matrix } from './geometry';
import type { Series } from './ref-ranges';
import type { Blocked, PageTree } from './types';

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
  capture(): Capture | 'survey';
}
