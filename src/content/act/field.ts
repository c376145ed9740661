import type { ActMethods, Field } from '../../core/page/acting/methods';
import type { Segment } from '../../core/page/acting/segments';
import type { Ref } from '../../core/page/types';
import { ProblemError } from '../../core/problem';
import { attributeOf, rectOf, tagOf } from '../dom';
import { drawnTextOf, hiddenFieldOf } from '../drawn-editors';
import { clipboardEvent } from './clipboard';
import {
  controlOf,
  descendantsOf,
  findAllIn,
  focusedElement,
  hasRole,
  isEditable,
  isSecretField,
  isShown,
  isTextControl,
  liesIn,
  lineageOf,
  matches,
  textOf,
} from './elements';
import { guardKeys } from './guard';
import { assertEnabled, targetOf } from './target';

/** The inputs that take no keys, with the form in which each wants its value. */
const FORMATS: Record<string, string> = {
  date: 'a date as YYYY-MM-DD',
  time: 'a time as HH:MM, on the 24-hour clock',
  'datetime-local': 'a date and time as YYYY-MM-DDTHH:MM',
  month: 'a month as YYYY-MM',
  week: 'a week as YYYY-Www',
  color: 'a colour as #rrggbb',
  range: 'a number',
};

const MAX_BOX_WIDTH = 80;

interface Entered {
  field: HTMLElement;
  kind: Field['kind'];
  /** The field, and the boxes or segments after it. */
  parts: HTMLElement[];
  /** The parts that have had keys. */
  used: Set<HTMLElement>;
  /** Where an editor draws what its hidden field is given. */
  surface?: Element;
  /** The page has drawn the field anew, and left the copy without the focus. */
  dropsFocus?: boolean;
}

let entered: Entered | undefined;

function current(): Entered {
  if (!entered) throw new ProblemError('stale-ref', 'The page changed before the text could be typed.');
  return entered;
}

const takesValue = (element: unknown): element is HTMLElement =>
  isEditable(element) || (element instanceof HTMLElement && hasRole(element, 'slider', 'spinbutton'));

const isSegment = (element: Element): boolean => hasRole(element, 'spinbutton') && !isTextControl(element);

const isBox = (element: Element): element is HTMLInputElement =>
  element instanceof HTMLInputElement &&
  isTextControl(element) &&
  isShown(element) &&
  (element.maxLength > 0 ? element.maxLength <= 4 : rectOf(element).width <= MAX_BOX_WIDTH);

const widgetOf = (field: Element): Element =>
  lineageOf(field).find((each) => hasRole(each, 'group')) ?? lineageOf(field).slice(0, 4).at(-1) ?? field;

/** The box and the boxes that follow it without a break. */
function boxesFrom(field: HTMLElement): HTMLElement[] {
  const fields = findAllIn(widgetOf(field), 'input:not([type=hidden])') as HTMLElement[];
  const following = fields.slice(fields.indexOf(field) + 1);
  const end = following.findIndex((each) => !isBox(each));
  return [field, ...(end < 0 ? following : following.slice(0, end))];
}

function describe(field: HTMLElement): { kind: Field['kind']; parts: HTMLElement[] } {
  if (field instanceof HTMLInputElement && Object.hasOwn(FORMATS, field.type)) return { kind: 'set', parts: [field] };
  if (!isEditable(field)) return { kind: 'steps', parts: [field] };
  if (isSegment(field))
    return {
      kind: 'segments',
      parts: findAllIn(widgetOf(field), '[role=spinbutton]').filter(isSegment) as HTMLElement[],
    };
  if (!isTextControl(field)) return { kind: 'rich', parts: [field] };
  const parts = isBox(field) ? boxesFrom(field) : [field];
  return { kind: parts.length > 1 ? 'boxes' : field instanceof HTMLTextAreaElement ? 'lines' : 'line', parts };
}

function focusField(element: Element, afterClick: boolean): HTMLElement | undefined {
  const named = [controlOf(element), ...descendantsOf(element)].find((each) => takesValue(each) && isShown(each));
  if (!afterClick || !takesValue(focusedElement())) (named as HTMLElement | undefined)?.focus({ preventScroll: true });
  const focused = focusedElement();
  if (!takesValue(focused)) return undefined;
  // A search box may hand the focus to a larger one, but a field that merely kept it is not the target.
  return (named && liesIn(named, focused)) || focused !== focusedBefore ? focused : undefined;
}

let focusedBefore: Element | undefined;

export function enterField(ref: Ref, afterClick: boolean): Field | undefined {
  const element = targetOf(ref);
  assertEnabled(element);
  const hidden = hiddenFieldOf(element);
  // Only the editor's own answer to a click shows that the hidden field belongs to it.
  if (hidden && !afterClick) return undefined;
  if (hidden && hidden === focusedElement()) {
    entered = { field: hidden, kind: 'drawn', parts: [hidden], used: new Set([hidden]), surface: element };
    return { kind: 'drawn', value: drawnTextOf(element), secret: false };
  }
  if (!afterClick) focusedBefore = focusedElement();
  const field = focusField(element, afterClick);
  const isReadOnly = field && matches(field, '[readonly], [aria-readonly=true]');
  if (!field || isReadOnly) {
    if (!afterClick) return undefined;
    throw new ProblemError('not-editable', isReadOnly ? 'The field is read-only.' : 'The element does not take text.');
  }
  return enter(field);
}

export function enterFocusedField(): Field {
  const focused = focusedElement();
  if (!isEditable(focused)) throw new ProblemError('not-editable', 'The list has no field to search in.');
  return enter(focused);
}

function enter(field: HTMLElement): Field {
  entered = { field, ...describe(field), used: new Set([field]) };
  const maxLength = isTextControl(field) && field.maxLength > 0 ? field.maxLength : undefined;
  const numeric = matches(field, 'input[type=number]');
  return { kind: entered.kind, value: valueIn(field), secret: isSecretField(field), maxLength, numeric };
}

/** An autocomplete may finish the word, and leaves its addition selected. */
function typedPartOf(field: HTMLInputElement | HTMLTextAreaElement): string {
  const { value, selectionStart, selectionEnd } = field;
  return selectionStart && selectionEnd === value.length ? value.slice(0, selectionStart) : value;
}

function valueIn(field: HTMLElement): string {
  if (isTextControl(field)) return typedPartOf(field);
  if (!field.isContentEditable) return attributeOf(field, 'aria-valuenow') ?? '';
  const text = textOf(field);
  const placeholder = field.querySelector('[contenteditable=false]');
  return placeholder && textOf(placeholder).trim() === text.trim() ? '' : text;
}

const identityOf = (field: Element): string =>
  JSON.stringify([
    tagOf(field),
    ...['id', 'name', 'type', 'aria-label', 'placeholder'].map((name) => attributeOf(field, name)),
  ]);

/** With nothing in focus, a copy is known by being the only field like it that holds the same text. */
function loneCopyOf(field: HTMLElement): Element | undefined {
  const copies = [...document.querySelectorAll('input, textarea')].filter(
    (each) =>
      isTextControl(each) &&
      isTextControl(field) &&
      each.value === field.value &&
      each.className === field.className &&
      identityOf(each) === identityOf(field) &&
      isShown(each),
  );
  return copies.length === 1 ? copies[0] : undefined;
}

/** Some pages draw the field anew at every key. Most of them focus the copy. */
function followCopy(): void {
  if (!entered || entered.field.isConnected || entered.parts.length > 1) return;
  const focused = focusedElement();
  const copy = isEditable(focused) ? focused : loneCopyOf(entered.field);
  if (!isEditable(copy) || identityOf(copy) !== identityOf(entered.field)) return;
  const hasDropped = entered.dropsFocus || copy !== focused;
  enter(copy);
  entered.dropsFocus = hasDropped;
}

export function dropsFocus(): boolean {
  followCopy();
  return entered?.dropsFocus === true && entered.field.isConnected;
}

export function fieldValue(): string | undefined {
  followCopy();
  if (!entered?.field.isConnected) return undefined;
  return entered.surface ? drawnTextOf(entered.surface) : [...entered.used].map(valueIn).join('');
}

function focusedPart(): HTMLElement | undefined {
  followCopy();
  const focused = focusedElement();
  return focused && current().parts.find((part) => liesIn(focused, part));
}

export function beginTyping(): void {
  if (focusedPart() !== current().field) current().field.focus({ preventScroll: true });
  const { field, surface } = current();
  if (isTextControl(field) && !surface) field.select();
  guardKeys(() => {
    const part = focusedPart();
    if (part) current().used.add(part);
    return part !== undefined;
  });
}

export function nextBox(): void {
  const { parts, used } = current();
  const focused = focusedElement();
  const isFull = isTextControl(focused) && used.has(focused) && focused.maxLength === 1 && focused.value !== '';
  if (isFull) parts[parts.indexOf(focused) + 1]?.focus({ preventScroll: true });
  const box = focusedElement();
  if (isTextControl(box) && parts.includes(box) && !used.has(box)) box.select();
}

export const segments: ActMethods['segments'] = () => {
  const { field, parts } = current();
  const segmentOf = (part: HTMLElement): Segment => ({
    max: Number(attributeOf(part, 'aria-valuemax')),
    value: textOf(part)
      .replace(/\p{Cf}/gu, '')
      .trim(),
  });
  return { segments: parts.map(segmentOf), first: parts.indexOf(field) };
};

export function enterSegment(at: number): void {
  current().parts[at]?.focus({ preventScroll: true });
}

/** Tries the value on a copy, because an input that is given a bad one empties itself or picks another. */
function accepts(input: HTMLInputElement, text: string): boolean {
  const copy = input.cloneNode() as HTMLInputElement;
  copy.value = text;
  if (input.type === 'range') return text !== '' && copy.valueAsNumber === Number(text);
  return input.type === 'color' ? copy.value === text.toLowerCase() : copy.value !== '' || text === '';
}

export function announceChange(control: Element): void {
  control.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  control.dispatchEvent(new Event('change', { bubbles: true }));
}

export function setField(text: string): string {
  const input = current().field as HTMLInputElement;
  if (!accepts(input, text)) {
    const { type, min, max, step } = input;
    const range = type === 'range' ? ` from ${min || 0} to ${max || 100}, in steps of ${step || 1}` : '';
    throw new ProblemError('value-refused', `The field takes ${FORMATS[type]}${range}.`);
  }
  input.value = text;
  const { value } = input;
  announceChange(input);
  return value;
}

export function pasteInField(text: string): boolean {
  return !current().field.dispatchEvent(clipboardEvent('paste', text));
}
