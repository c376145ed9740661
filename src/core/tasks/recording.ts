import type { CommandName } from '../commands';
import type { PageTree, Ref } from '../page/types';
import type { List, StepValue } from './format';

/** One thing that the user did in a frame. */
export interface UserAction {
  do: CommandName;
  /** The frame's own document just before it. Left out when it only brings the last action's value up to date. */
  tree?: PageTree;
  documentId: string;
  /** When it happened, by the clock that also times requests. */
  at: number;
  /** Ids in that tree. */
  targets: Ref[];
  values: StepValue[];
  /** The typed value must not be kept as text. */
  secret?: 'lasting' | 'one-time';
  /** What the field held before the typing, if the user has kept that and only amended it. */
  amends?: string;
  /** The frame's index in each window above it, from the top. */
  frames: number[];
}

/** The message that carries an action to the worker. It has no `type`, so the router leaves it alone. */
export interface RecordingMessage {
  action: UserAction;
}

/** One page of a list. */
export interface ShownList {
  rows: Record<string, string>[];
  /** The control that brings more rows, and something in the last row. */
  next?: Ref;
  last?: Ref;
}

/** How many visible elements match, and the refs of the first and of those around it, innermost first. */
export interface Matches {
  count: number;
  refs: Ref[];
}

export interface Pointed {
  /** Of the element and of those around it, innermost first. */
  refs: Ref[];
  text: string;
  /** The list in which it lies. */
  list?: List;
}

export interface RecordMethods {
  record(on: boolean): void;
  /** This document as the recorder sees it. */
  snapshot(): PageTree;
  /** Shows the `request`, waits for the user to point, and keeps that click from the page. False if called off. */
  awaitPointing(request: string): Promise<boolean>;
  endPointing(): void;
  /** What was pointed at, or else the element `ref`. */
  pointed(ref?: Ref): Pointed;
  framePath(): number[];
  readList(list: List): ShownList | undefined;
  matchSelectors(selectors: string[][]): Matches;
  /** The label of the option that has this value. */
  optionLabel(ref: Ref, value: string): string | undefined;
}
