import { isFormattingChord } from '../../core/page/acting/keys';
import { captureDocument } from '../capture';
import { attributeOf, focusedElement } from '../dom';
import { lastMarked, noteInput } from './changes';
import {
  beginFormatting,
  beginTyping,
  endFormatting,
  finishTyping,
  forgetTyping,
  isMultiline,
  reportText,
  reportTyping,
  takesText,
  textIn,
} from './fields';
import { controlOf, type Observation, report, sight } from './observation';
import { modifiersOf, reportActivation, reportsItself } from './pointer';

const LIST_KEYS = ['ArrowDown', 'ArrowUp'];
const SILENT_KEY = /^(Shift|Control|Alt|AltGraph|Meta|OS|Fn|\w+Lock|Dead|Process|Unidentified|Audio\w+|Media\w+)$/;
/** Reloading and moving between pages are recorded by their result. */
const BROWSER_CHORD = /^(F5|F11|F12|(Control|Meta)\+(Shift\+)?([rltwn0=+-]|Tab|F5)|Alt\+(Tab|ArrowLeft|ArrowRight))$/;
const EDITING_CHORD = /^((Control|Meta)\+(Shift\+)?[acvxyzbiu]|(\w+\+)+(Arrow\w+|Home|End|Backspace|Delete|Insert))$/;

/** The field in which the arrow keys are moving through suggestions. */
let browsing: Element | undefined;
/** An Enter in an editor, until it is known whether it broke the line or sent the text. */
let entering: { element: HTMLElement; seen?: Observation; key: KeyboardEvent; size: number } | undefined;

function chordOf(event: KeyboardEvent): string {
  const [{ key }, held] = [event, modifiersOf(event)];
  if (key.length > 1 || key === ' ') return [...held, key === ' ' ? 'Space' : key].join('+');
  // Shift alone is already in the character.
  return held.every((name) => name === 'Shift') ? key : [...held, key.toLowerCase()].join('+');
}

/** AltGr and the Option key of a Mac enter characters. */
const isShortcut = (event: KeyboardEvent): boolean =>
  !event.getModifierState('AltGraph') &&
  (event.ctrlKey || event.metaKey || (event.altKey && /^([a-z\d]|\w{2,})$/i.test(event.key)));

/** The suggestion that Enter would take. Lists without ARIA show it by a class alone. */
function activeOption(field: Element): Element | undefined {
  const id = attributeOf(field, 'aria-activedescendant');
  const named = id ? (field.getRootNode() as Document | ShadowRoot).getElementById(id) : undefined;
  const marked = browsing === field ? lastMarked() : undefined;
  return [named, marked].find(
    (each): each is Element =>
      !!each && !each.contains(field) && each.checkVisibility() && !each.querySelector('li, [role=option]'),
  );
}

/** The mark may be on a wrapper, which is no control itself, around the link that says the same. */
function sightOfOption(option: Element): Observation | undefined {
  const seen = sight(option);
  const link = option.querySelector('a, button');
  const isWrapper = !controlOf(seen) && link?.textContent.trim() === option.textContent.trim();
  return isWrapper ? sight(link, seen?.tree) : seen;
}

const sizeOf = (element: HTMLElement): number =>
  element instanceof HTMLTextAreaElement ? element.value.length : element.innerHTML.length;

function settleEnter(isFinal: boolean): void {
  if (!entering) return;
  const { element, seen, key, size } = entering;
  const hasLeft = !element.checkVisibility() || (controlOf(seen)?.value && textIn(element).trim() === '');
  const wasSent = hasLeft || (isFinal && key.defaultPrevented && sizeOf(element) <= size);
  if (wasSent || isFinal) entering = undefined;
  if (!wasSent) return;
  forgetTyping();
  report('press', seen, [chordOf(key)]);
}

function onEnterInEditor(event: KeyboardEvent, element: HTMLElement): void {
  reportTyping();
  entering = { element, seen: sight(element), key: event, size: sizeOf(element) };
  setTimeout(() => settleEnter(false));
}

/** Says whether the key was about the suggestions of a field or a list, and so is dealt with. */
function browses(key: string, element: Element): boolean {
  const option = key === 'Enter' || (key === 'Tab' && browsing === element) ? activeOption(element) : undefined;
  const seen = option && sightOfOption(option);
  if (seen) {
    finishTyping();
    report('click', seen);
    return true;
  }
  // Some lists put the suggestion into the field, and Enter takes that.
  if (key === 'Enter' && browsing === element && takesText(element) && !isMultiline(element)) reportText(element);
  const isClosed = attributeOf(element, 'aria-expanded') === 'false';
  if (
    !LIST_KEYS.includes(key) ||
    isClosed ||
    !takesText(element) ||
    element.matches('[type=number], [role=spinbutton]')
  )
    return false;
  finishTyping();
  return true;
}

export function onKeyDown(event: KeyboardEvent): void {
  const { key, isComposing, repeat } = event;
  if (isComposing || !key || SILENT_KEY.test(key)) return;
  settleEnter(true);
  endFormatting();
  const [element, chord] = [focusedElement(), chordOf(event)];
  const isBrowsing = element !== null && !isShortcut(event) && browses(key, element);
  browsing = element && LIST_KEYS.includes(key) ? element : undefined;
  noteInput();
  if (isBrowsing || BROWSER_CHORD.test(chord)) return;
  const formats = isFormattingChord(chord) && beginFormatting(element);
  const isCommand = isShortcut(event) ? formats || !EDITING_CHORD.test(chord) : /^(Enter|Escape|Tab|F\d+)$/.test(key);
  const opensList = LIST_KEYS.includes(key) && element?.matches('[aria-expanded=false]');
  if (takesText(element) && !isCommand && !opensList) beginTyping(element);
  else if (key === 'Enter' && isMultiline(element) && !isShortcut(event)) onEnterInEditor(event, element);
  else if (!repeat) reportKey(event, element);
}

function reportKey(event: KeyboardEvent, element: Element | null): void {
  const [{ key }, chord] = [event, chordOf(event)];
  // Leaving a field may save it. Other moves of the focus do nothing.
  if (key === 'Tab' && !takesText(element)) return;
  if (!isShortcut(event) && (element instanceof HTMLSelectElement || (key !== 'Enter' && reportsItself(element))))
    return;

  finishTyping();
  const seen = sight(element);
  const control = controlOf(seen);
  const activates = chord === 'Enter' || (chord === 'Space' && control?.role !== 'link');
  const isField = takesText(element) || reportsItself(element) || /(?<!check)box$/.test(control?.role ?? '');
  // A button that happens to have the focus is not what a shortcut is aimed at.
  const isAimed = control && (isField || LIST_KEYS.includes(key));
  if (seen && control && activates && !isField) reportActivation(seen);
  else report('press', isAimed ? seen : { tree: seen?.tree ?? captureDocument() }, [chord]);
}

export function onKeyUp({ key }: KeyboardEvent): void {
  if (key === 'Enter') setTimeout(() => settleEnter(true));
  else reportTyping();
}
