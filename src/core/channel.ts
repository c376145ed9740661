import type { ActMethods } from './page/methods';
import type { Problem } from './problem';
import type { RecordMethods } from './tasks/recording';
import type { CaptureMethods } from './tree/capture';
import type { FrameMethods } from './tree/frame-methods';
import type { OverlayMethods } from './tree/overlay';
import type { DocumentRefs } from './tree/ref-ranges';

/** What the worker may ask of a frame's content script. Arguments and results travel as JSON. */
export type ContentMethods = CaptureMethods & OverlayMethods & FrameMethods & ActMethods & RecordMethods;

export type MethodName = keyof ContentMethods;

export interface ContentRequest {
  method: MethodName;
  args: unknown[];
  /** The refs of the document that the worker last saw in this frame. */
  refs?: DocumentRefs;
}

export type ContentReply = { ok: true; value?: unknown } | { ok: false; error: Problem };
