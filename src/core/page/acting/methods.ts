import type { FileMethods } from '../../files/transfer';
import type { Ref } from '../types';
import type { AttachedFile, Direction, Point } from './actions';
import type { ChipMethods } from './chips';
import type { Keystroke, Modifier } from './keys';
import type { Option } from './options';
import type { PendingTimer, Send } from './probe';
import type { FinishedRequest, PendingRequest } from './requests';
import type { Segment } from './segments';
import type { TargetFacts } from './target-facts';

export type Button = 'left' | 'right';

/** Where to bring an element before aiming at it. Each is a way out from under some sticky bar. */
export type Alignment = 'center' | 'end' | 'start' | 'gap';

export interface AimOptions {
  at?: Point;
  align?: Alignment;
  /** A hover or a drop suits a disabled element too, and may land on a control within it. */
  purpose: 'press' | 'point' | 'drop' | 'fill';
}

/** `hit`: the press reached its target. `stopped`: it was about to reach something else, and reached nothing. */
export type Verdict = 'hit' | 'stopped' | 'half' | 'unseen';

export interface Field {
  /**
   * `drawn` is an editor with a hidden field, `set` takes its value directly, `boxes` spreads it over several inputs,
   * and `steps` moves by arrow keys.
   */
  kind: 'line' | 'lines' | 'rich' | 'drawn' | 'set' | 'boxes' | 'segments' | 'steps';
  value: string;
  /** Its value must not be quoted. */
  secret: boolean;
  maxLength?: number;
  /** A number input, which drops whatever is not part of a plain number. */
  numeric?: boolean;
}

export interface ListedOption extends Option {
  /** Stands for the option wherever a ref does. */
  handle: string;
  selected: boolean;
  disabled: boolean;
}

export interface OptionList {
  options: ListedOption[];
  multiple: boolean;
  /** The options are part of the control, and need no opening. */
  inline: boolean;
  /** Typing would filter them. */
  filterable: boolean;
  /** It says that its list is open. */
  expanded: boolean;
  /** It is a kind of control that shows what was chosen, unlike a menu of commands. */
  showsValue: boolean;
  /** What the control shows as its value. */
  shown: string;
}

export interface Said {
  text: string;
  /** It is styled as an error. */
  isError: boolean;
  /** It is a toast, or lies in a live region. */
  isLive: boolean;
  /** It no longer showed when the page came to rest. */
  hasGone?: boolean;
}

/** What a frame has been doing since its watch began. */
export interface Activity {
  /** The watch began with the document, not with the action. */
  isNewDocument: boolean;
  /** The probe has yet to be put into a new document. Said once. */
  lacksProbe: boolean;
  loading: boolean;
  /** Grows with every change to the page and every piece of work that may lead to one. */
  work: number;
  changed: boolean;
  /** Milliseconds since the page last changed. */
  stillFor: number;
  animating: boolean;
  /** `marked` by ARIA or a progress element; `hinted` by a class or a text; `held` if the pressed button is disabled. */
  busy?: 'marked' | 'hinted' | 'held';
  /** New text has appeared; a `message` is of a kind that tends to go away again. */
  shown?: 'text' | 'message';
  timers: PendingTimer[];
  pending: PendingRequest[];
  finished: FinishedRequest[];
  /** What the page has sent since the watch began. */
  sends: Send[];
  /** It has changed its own storage. */
  hasStored: boolean;
  /** The new messages that show now. */
  said: Said[];
  /** The status with which a new document came. */
  status?: number;
  awaitsAnswer: boolean;
  /** What the page has asked the browser for. */
  awaits?: 'page' | 'download';
  /** Each is given once. */
  alerts: string[];
  notes: string[];
}

/** The content script's share of acting. Methods throw a problem that names what stands in the way. */
export interface ActMethods extends ChipMethods, FileMethods {
  inspect(ref?: Ref): TargetFacts | undefined;
  /** The ref of the frame element that holds the focus, if one does. */
  focusedFrame(): Ref | undefined;
  /** A point of the viewport at which the pointer would reach the element. */
  aim(ref: Ref, options: AimOptions): Point;
  /** Checks that the frame element `ref` is on top at a point of its own frame, and gives that point in this one. */
  aimThrough(ref: Ref, point: Point): Point;
  /** Checks the last aim again, now that the pointer is there, and guards the press that follows. */
  guardPress(options: { mustBeStill: boolean; mustBeHovered: boolean }): void;
  assertHovered(): void;
  /** Stops all input to this frame, because it is meant for a frame within. */
  guardFrame(): void;
  endGuard(): Verdict;
  /** Focuses an element whose click would open a picker of the browser's own; says what to do instead. */
  focusPicker(ref: Ref): string | undefined;
  focus(ref: Ref): void;
  /** Does what a click on nothing would: takes the focus away, and tells the document of a press. */
  leave(): void;
  checkedState(ref: Ref): { checked: boolean | 'mixed'; radio: boolean };
  scroll(direction: Direction, ref?: Ref): { moved: boolean } | { wheelAt: Point };
  /** Whether a native drag began since the last call and ended without a drop. */
  dropWasRefused(): boolean;

  /** Focuses a field, which the other field methods then work on. Undefined if it takes a click to focus it. */
  enterField(ref: Ref, afterClick: boolean): Field | undefined;
  enterFocusedField(): Field;
  /** Selects the field's content, and stops keys that would go elsewhere. */
  beginTyping(): void;
  /** Whether the page draws the entered field anew as it is typed into, without giving it the focus back. */
  dropsFocus(): boolean;
  /** Moves on to the next box of a code, if the page has not done so. */
  nextBox(): void;
  /** All the segments of the date or time field, and the place among them of the one that was entered. */
  segments(): { segments: Segment[]; first: number };
  enterSegment(at: number): void;
  /** Gives the value as the input spells it. */
  setField(text: string): string;
  /** Offers the text as a paste; false if the page left it to the browser. */
  pasteInField(text: string): boolean;
  /** Undefined once the field has left the page. */
  fieldValue(): string | undefined;

  /** Chooses in a native select and gives the labels. */
  selectNative(ref: Ref, labels: string[]): string[];
  /** Undefined for anything but a native select. */
  nativeSelection(ref: Ref): string[] | undefined;
  /** Whether a native select shows an entry such as "Move to…", which is no choice. */
  showsPrompt(ref: Ref): boolean;
  /** Notes what shows now, so that a list without roles is known by being new. */
  beforeOpening(): void;
  listOptions(ref: Ref): OptionList;
  /** Scrolls the list that holds an option on by a screenful, or back to its start. Says whether it moved. */
  scrollOptions(handle: string, toStart: boolean): Promise<boolean>;

  /** Gives the file to the input that the ref stands for, or without a ref to the one whose chooser was asked for. */
  giveFile(file: AttachedFile, ref?: Ref): boolean;
  dropFile(file: AttachedFile, ref: Ref): boolean;

  syntheticPointer(step: 'move' | 'down' | 'up', point: Point, button: Button, count: number): void;
  syntheticHold(modifiers: Modifier[]): void;
  syntheticWheel(point: Point, delta: Point): void;
  syntheticKey(stroke: Keystroke): void;
  syntheticText(text: string): void;

  /** Gives false when the probe has yet to be injected. */
  beginWatch(options: { trusted: boolean; wantsChooser: boolean; holdsFrames: boolean; claimsAll: boolean }): boolean;
  /** Keeps the watch while the user decides on a held write. */
  suspendWatch(): void;
  /** Whether an action caused the latest request to the address, and whether the page sent there before `since`. */
  historyOf(url: string, since: number): { byAction?: boolean; knownAddress: boolean; knownHost: boolean };
  releaseSend(id: string, isApproved: boolean): void;
  /** Says whether the last action had changed the storage. */
  restoreStorage(): boolean;
  /** Leaves the focused field and comes back, once for each value. Says whether it did. */
  commitField(): boolean;
  activity(afterDrawing: boolean): Promise<Activity>;
  /** With `restless`, what is still changing is ignored from now on. */
  endWatch(restless: boolean): void;
  isLoading(): boolean;
  /** Resolves when the page has drawn a frame, or at once if it draws none. */
  drawn(): Promise<void>;
}
