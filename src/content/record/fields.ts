import { holdsCardNumber } from '../../core/safety/secrets/fields';
import { sharedEnds } from '../../core/tasks/making/amendments';
import { uniqueLabelOf } from '../act/native-select';
import { isSecretField } from '../capture/secret-fields';
import { attributeOf, focusedElement } from '../dom';
import { idOf } from '../refs';
import { controlOf, type Observation, report, sight } from './observation';

const ONE_TIME = /one.?time|\bt?otp\b|verification code|2fa/i;

/** A text of which this much stays at its ends, or half if that is less, is being amended and not replaced. */
const KEPT_LENGTH = 20;
/** An editor answers a key or a paste within this time. A later change is a toolbar's doing. */
const ANSWER_MS = 200;

/** The field being typed into, what it held at first, and the value that the worker has for it. */
interface Typing {
  element: HTMLElement;
  seen: Observation;
  first?: string;
  reported?: string;
  isReplaced?: boolean;
}

let typing: Typing | undefined;
let editedAt = Number.NEGATIVE_INFINITY;
let selection = '';
/** The last input was a shortcut that formats the selection, so what changes in the text is not typed. */
let isFormatting = false;

export const isMultiline = (element: Element | null): element is HTMLElement =>
  element instanceof HTMLTextAreaElement || (element instanceof HTMLElement && element.isContentEditable);

export const takesText = (element: Element | null): element is HTMLElement =>
  isMultiline(element) || (element instanceof HTMLInputElement && element.matches(':read-write'));

export const textIn = (element: HTMLElement): string =>
  element instanceof HTMLInputElement || element instanceof HTMLTextAreaElement
    ? element.value
    : // biome-ignore lint/performance/useDomNodeTextContent: an editor's line breaks exist only in its layout.
      element.innerText.replace(/\n+$/, '');

const selectedIn = (element: HTMLElement): string =>
  element instanceof HTMLTextAreaElement
    ? element.value.slice(element.selectionStart, element.selectionEnd)
    : (getSelection()?.toString() ?? '');

/** Whoever changes a part of a one-line value, such as a date or an address, means the whole of it. */
function isAmended(element: HTMLElement, first: string, text: string): boolean {
  if (element instanceof HTMLInputElement)
    return element.type === 'text' && /\p{L}/u.test(first) && (text.startsWith(first) || text.endsWith(first));
  const [head, tail] = sharedEnds(first, text);
  return isMultiline(element) && first.trim() !== '' && head + tail >= Math.min(KEPT_LENGTH, first.length / 2);
}

/** The user has pressed a key, pasted or the like. */
export function noteEditing(): void {
  editedAt = performance.now();
}

export function beginFormatting(element: Element | null): boolean {
  isFormatting = isMultiline(element) && selectedIn(element).trim() !== '';
  return isFormatting;
}

export function endFormatting(): void {
  isFormatting = false;
}

export function onBeforeInput(): void {
  if (isFormatting) return;
  noteEditing();
  beginTyping();
  if (typing && selectedIn(typing.element).trim() === textIn(typing.element).trim()) typing.isReplaced = true;
}

/** A toolbar acts on the selection, and may lie in another frame, so it is reported as soon as it is made. */
export function reportSelection(): void {
  const element = focusedElement();
  const [before, passage] = [selection, isMultiline(element) ? selectedIn(element).trim() : ''];
  selection = passage;
  if (!passage || passage === before || isFormatting || holdsCardNumber(passage)) return;
  finishTyping();
  const seen = sight(element);
  if (seen?.node.kind === 'control' && !isSecretField(element as HTMLElement, seen.node.name))
    report('selectText', seen, [passage]);
}

const isSeen = ({ element, seen }: Typing): boolean =>
  seen.node.ref === idOf(element) || controlOf(seen)?.actions.includes('type') === true;

export function reportTyping(isFinal = false): void {
  if (!typing || textIn(typing.element) === (typing.reported ?? typing.first)) return;
  // A field that is still sliding in takes keys before it shows, and what is seen then is something around it.
  if (typing.reported === undefined && !isSeen(typing)) typing.seen = sight(typing.element) ?? typing.seen;
  if (!isSeen(typing) && !isFinal) return;
  const { element, seen, reported, first = '' } = typing;
  const text = textIn(element);
  const isSecret = isSecretField(element, seen.node.name) || holdsCardNumber(text);
  const isOneTime = ONE_TIME.test(
    `${attributeOf(element, 'autocomplete')} ${attributeOf(element, 'name')} ${seen.node.name}`,
  );
  const secret = isSecret && text ? (isOneTime ? 'one-time' : 'lasting') : undefined;
  typing.isReplaced ||= isSecret || !isAmended(element, first, text);
  const amends = typing.isReplaced ? undefined : first;
  report('type', reported === undefined ? seen : { node: seen.node }, [text], { secret, amends });
  typing.reported = text;
}

/** A mask or an editor may have changed the value after the last key. A field that the page has emptied was used. */
export function finishTyping(): void {
  if (typing && textIn(typing.element) !== '') reportTyping(true);
  typing = undefined;
}

/** What the field shows from here on is the page's doing, such as the suggestion that an arrow key has reached. */
export function forgetTyping(): void {
  typing = undefined;
}

/** Masks and editors cancel the key or `beforeinput` and change the text themselves, so that no `input` follows. */
export function beginTyping(element: Element | null = focusedElement()): void {
  if (!(element instanceof HTMLElement) || typing?.element === element) return;
  finishTyping();
  const seen = sight(element);
  if (seen?.node.kind === 'control') typing = { element, seen, first: textIn(element) };
}

/** Reports what the field holds, even if that is what it held at first. */
export function reportText(element: Element | null): void {
  beginTyping(element);
  if (typing) typing.first = undefined;
  reportTyping();
}

const hasTyped = (element: Element | null): boolean =>
  typing?.element === element && (typing.reported !== undefined || textIn(typing.element) !== typing.first);

/** `pressed` is the look from the last press. A page may already have redrawn itself for the click before this event. */
export function onInput(event: Event, pressed: Observation | undefined): void {
  const [origin] = event.composedPath();
  const isField = origin instanceof Element && origin.matches('input, select, textarea');
  const element = isField ? origin : focusedElement();
  const seen = (): Observation | undefined =>
    [pressed && sight(element, pressed.tree), sight(element)].find((each) => each?.node.kind === 'control');
  if (element instanceof HTMLSelectElement) {
    finishTyping();
    const labels = [...element.selectedOptions].map(uniqueLabelOf);
    if (labels.length > 0) report('select', seen(), labels);
  } else if (element instanceof HTMLInputElement && ['checkbox', 'radio'].includes(element.type)) {
    finishTyping();
    const box = seen();
    report(box ? 'check' : 'click', box ?? pressed, box ? [element.checked] : []);
  } else if (element instanceof HTMLInputElement && element.files) {
    report('upload', seen(), [element.files[0]?.name ?? '']);
  } else if (isMultiline(element) && (isFormatting || performance.now() - editedAt > ANSWER_MS)) {
    forgetTyping();
  } else if (hasTyped(element)) {
    reportTyping();
  } else {
    reportText(element);
  }
}
