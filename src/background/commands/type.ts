import { isFormatted, retypingOf, SHOWN_LENGTH, withLineFeeds } from '../../core/page/acting/editing';
import { type Keystroke, parseChord, SELECT_ALL, strokeOf } from '../../core/page/acting/keys';
import type { Field, Verdict } from '../../core/page/acting/methods';
import { forNumberInput, isWindowOn, readBack } from '../../core/page/acting/read-back';
import { segmentHolds, spreadOver } from '../../core/page/acting/segments';
import { ProblemError, problemOf } from '../../core/problem';
import { CARD_MASK, holdsCardNumber } from '../../core/safety/secrets/fields';
import { quoted } from '../../core/text';
import { documentAt } from '../page/editors';
import type { Frame } from '../page/frames';
import { aim, type Target } from './aim';
import { becameChips } from './chips';
import { Editing } from './edit';
import type { Driver } from './input/driver';
import { syntheticDriver } from './input/synthetic';
import type { Operation } from './operation';
import { click, verdictOf } from './pointer';
import { untilQuiet } from './quiet';

/** Longer texts are prose, for which no page needs each key. */
const MAX_KEYED = 80;
/** Masks are for numbers, dates and codes, none of which has three small letters in a row. */
const WORDS = /\p{Ll}{3}/u;
const MAX_CLEARING_KEYS = 100;
const MAX_STEPS = 500;

const isEditor = (kind: Field['kind']): boolean => kind === 'rich' || kind === 'drawn';

const isCutShort = (verdict: Verdict): boolean => verdict === 'stopped' || verdict === 'half';

/** Keys for the field that has been entered. */
export class Typist {
  constructor(
    private readonly operation: Operation,
    private readonly frame: Frame,
    private readonly driver: Driver = operation.driver,
  ) {}

  async value(): Promise<string | undefined> {
    return (await this.operation.call(this.frame, 'fieldValue').catch(() => undefined)) ?? undefined;
  }

  key(stroke: Keystroke): Promise<void> {
    return this.operation.act(() => this.driver.key(this.frame, stroke));
  }

  insert(text: string): Promise<void> {
    return this.operation.act(() => this.driver.text(this.frame, text));
  }

  begin(): Promise<void> {
    return this.operation.call(this.frame, 'beginTyping');
  }

  /** Enter and Tab would send the form or leave the field, so line breaks and tabs go in as text. */
  async keys(text: string, before?: () => Promise<void>): Promise<void> {
    for (const character of text) {
      await before?.();
      await (/^[^\p{Cc}\u{10000}-\u{10ffff}]$/u.test(character)
        ? this.key(strokeOf(character))
        : this.insert(character));
    }
  }

  /** All but the last character at once; that one is a key, for pages that search when a key comes up. */
  async bulk(text: string): Promise<void> {
    const last = /[\p{L}\p{N}]$/u.exec(text)?.[0] ?? '';
    if (text !== last) await this.insert(text.slice(0, text.length - last.length));
    await this.keys(last);
  }

  /** Some masks take away one character a key, whatever is selected. */
  async clear({ kind, value }: Field): Promise<void> {
    await this.begin();
    for (let left = value, keys = 0; left.trim() !== '' || (left !== '' && keys === 0); keys++) {
      if (isEditor(kind)) {
        if (left.trim() === '') return;
        await this.key(parseChord(SELECT_ALL));
        // An editor learns of the selection from an event that comes later.
        await this.operation.call(this.frame, 'drawn');
      }
      await this.key(parseChord('Backspace'));
      if (kind === 'drawn') await this.operation.call(this.frame, 'drawn');
      const now = (await this.value()) ?? '';
      await this.begin();
      if (now === left || keys > MAX_CLEARING_KEYS) return;
      left = now;
    }
  }

  /** Moves a slider or spin button that takes only arrow keys. */
  async stepTo(wanted: number): Promise<void> {
    await this.begin();
    let [now, name] = [Number(await this.value()), 'Page'];
    for (let steps = 0; now !== wanted && steps < MAX_STEPS; steps++) {
      const keys = { Page: ['PageUp', 'PageDown'], Arrow: ['ArrowUp', 'ArrowDown'], Side: ['ArrowRight', 'ArrowLeft'] };
      await this.key(parseChord(keys[name as keyof typeof keys][now < wanted ? 0 : 1] as string));
      const next = Number(await this.value());
      const hasPassed = (next - wanted) * (now - wanted) < 0;
      if (next === now || hasPassed) {
        if (name === 'Side' || (name === 'Arrow' && hasPassed)) return;
        name = name === 'Page' ? 'Arrow' : 'Side';
      }
      now = next;
    }
  }
}

async function enter(operation: Operation, target: Target): Promise<Field> {
  const { frame, ref } = target;
  await aim(operation, target, { purpose: 'fill' });
  await operation.watch(frame);
  const field = await operation.call(frame, 'enterField', ref, false);
  if (field) {
    // A mask writes its template and places the caret a moment after it gets the focus.
    await operation.call(frame, 'drawn');
    return { ...field, value: (await operation.call(frame, 'fieldValue')) ?? field.value };
  }
  await click(operation, target, { purpose: 'fill' });
  return (await operation.call(frame, 'enterField', ref, true)) as Field;
}

async function fill(operation: Operation, frame: Frame, typist: Typist, field: Field, text: string): Promise<void> {
  const { kind } = field;

  if (kind === 'steps') {
    if (!/^-?\d+(\.\d+)?$/.test(text.trim())) throw new ProblemError('value-refused', 'The control takes a number.');
    return typist.stepTo(Number(text));
  }
  // A drawn editor may hold lines that are out of view or blank, so it is always cleared.
  await typist.clear(kind === 'drawn' ? { ...field, value: field.value.trim() || '…' } : field);
  if (kind === 'boxes') return typist.keys(text, () => operation.call(frame, 'nextBox'));
  if (!isEditor(kind)) return text.length > MAX_KEYED ? typist.bulk(text) : typist.keys(text);
  // An editor makes its own paragraphs of pasted lines. Key by key, it would close brackets and start lists.
  const isPasted = kind === 'drawn' || text.includes('\n');
  if (isPasted && (await operation.act(() => operation.call(frame, 'pasteInField', text)))) return;
  await typist.bulk(text);
  await operation.call(frame, 'drawn');
  // An editor that listens only to keys has got no more than the last one.
  const shown = (await typist.value())?.trim() ?? text;
  if (shown.length > 1 || shown === text.trim() || text.length < 2) return;
  await typist.clear({ ...field, value: shown });
  await typist.keys(text);
}

/** Says whether the field took the text as it is. One that did not may want its keys. */
async function fillAtOnce(typist: Typist, field: Field, text: string): Promise<boolean> {
  await typist.clear(field);
  await typist.bulk(text);
  return ((await typist.value()) ?? text) === text;
}

async function fillSegments(
  operation: Operation,
  frame: Frame,
  typist: Typist,
  text: string,
  isSecret: boolean,
): Promise<void> {
  const { segments, first } = await operation.call(frame, 'segments');
  const parts = text.trim() ? spreadOver(segments, first, text) : new Map(segments.map((_, at) => [at, '']));
  if ([...parts.keys()].some((at) => at >= segments.length)) {
    throw new ProblemError('value-refused', `From here the field has only ${segments.length - first} parts.`);
  }
  await typist.begin();
  for (const [at, part] of parts) {
    await operation.call(frame, 'enterSegment', at);
    await operation.call(frame, 'drawn');
    // One letter chooses between AM and PM. A segment is emptied a digit at a time.
    if (part) await typist.keys(part.replace(/^([ap])m$/i, '$1'), () => operation.call(frame, 'drawn'));
    else for (const _ of segments[at]?.value.match(/\d/g) ?? []) await typist.key(parseChord('Backspace'));
  }
  await verdictOf(operation, frame);
  await untilQuiet(operation);
  const shown = (await operation.call(frame, 'segments')).segments;
  const holds = ([at, part]: [number, string]): boolean =>
    part ? segmentHolds(shown[at], part) : !/\d/.test(shown[at]?.value ?? '');
  if ([...parts].every(holds)) return;
  const showing = isSecret ? 'something else' : quoted(shown.map(({ value }) => value).join(' '));
  throw new ProblemError('value-refused', `The field shows ${showing}. Give its parts in that order, or YYYY-MM-DD.`);
}

/** Replaces the field's value and reads it back. A secret goes as synthetic input, which no other frame can get. */
async function typeAnew(
  operation: Operation,
  target: Target,
  lines: string,
  isSecret: boolean,
  isRehearsed: boolean,
): Promise<void> {
  const { frame } = target;
  const field = await enter(operation, target);
  const mayBeChips = field.kind === 'line' && !isSecret && !field.secret && /[,;\t]| $/.test(lines);
  if (mayBeChips) await operation.call(frame, 'beforeOpening');
  let text = field.kind === 'lines' || isEditor(field.kind) ? lines : lines.replace(/\n+$/, '').replaceAll('\n', ' ');
  if (field.numeric && field.kind === 'line' && !isSecret) text = forNumberInput(text);
  const typist = new Typist(operation, frame, isSecret ? syntheticDriver : operation.driver);
  if (field.kind === 'segments') return fillSegments(operation, frame, typist, text, isSecret);
  const isPlain = (field.kind === 'line' || field.kind === 'lines') && !mayBeChips && WORDS.test(text);
  if (field.kind === 'set') text = await operation.act(() => operation.call(frame, 'setField', text.trim()));
  else if (!isRehearsed || !isPlain) await fill(operation, frame, typist, field, text);
  else if (!(await fillAtOnce(typist, field, text)))
    await fill(operation, frame, typist, { ...field, value: (await typist.value()) ?? '' }, text);
  const atOnce = await typist.value();
  let verdict = await verdictOf(operation, frame);
  // Such a field takes one input at a time, so the whole text must be one.
  if (isCutShort(verdict) && (await operation.call(frame, 'dropsFocus'))) {
    await typist.begin();
    await typist.insert(text);
    verdict = await verdictOf(operation, frame);
  }
  await untilQuiet(operation);

  const shown = await typist.value();
  operation.typedAs = shown ?? atOnce;
  const isWhole = !isCutShort(verdict);
  if (shown === undefined) {
    if (!isWhole) throw new ProblemError('half-done', 'The page replaced the field before all the text was typed.');
    return void operation.notes.push('The field left the page after the text was typed.');
  }
  const outcome = readBack(text, shown);
  const showing = isSecret || field.secret ? 'something else' : shown.trim() ? quoted(shown) : 'nothing';
  if (outcome === 'same' || (isEditor(field.kind) && isWindowOn(text, shown))) return;
  if (mayBeChips && outcome !== 'reformatted' && (await becameChips(operation, target, text, shown))) return;
  if (outcome === 'reformatted') return void operation.notes.push(`The page shows it as ${showing}.`);
  if (field.kind === 'boxes' && shown === '' && atOnce && readBack(text, atOnce) === 'same') {
    return void operation.notes.push('The page took the code and emptied the boxes.');
  }
  if (outcome === 'truncated' && field.maxLength && field.kind !== 'boxes') {
    throw new ProblemError('value-refused', `The field takes at most ${field.maxLength} characters, and cut the rest.`);
  }
  const cause = isWhole ? 'The page did not keep the text' : 'The page moved the focus away during the typing';
  throw new ProblemError('value-refused', `${cause}: the field shows ${showing}.`);
}

/**
 * Replaces all the text of a field or an editor, or leaves it as it was. A text that is the old one typed back is put
 * in as its changes, so that formats stay, and is refused if it lacks a part that its writer may never have seen.
 */
export async function type(
  operation: Operation,
  target: Target,
  given: string,
  isSecret: boolean,
  isRehearsed = false,
): Promise<void> {
  const text = withLineFeeds(given);
  const before = await operation.answerTo(documentAt(target.frame, target.ref));
  if (!before) return typeAnew(operation, target, text, isSecret, isRehearsed);
  const { isRetyped, unseen } = retypingOf(before.text, text);
  if (unseen > 0) {
    const message = `This types back a part of the text, and would lose ${unseen} of its ${before.text.length} characters. Use replaceText or insertText; to replace it all, first type ''.`;
    throw new ProblemError('would-lose-text', message);
  }
  if (text.includes(CARD_MASK) && holdsCardNumber(before.text))
    throw new ProblemError('would-lose-text', 'The text holds a card number, which read hides. Use replaceText.');
  const editing = new Editing(operation, target, before, isSecret);
  if (before.kind === 'code' || (isRetyped && isFormatted(before))) {
    await aim(operation, target, { purpose: 'fill' });
    await editing.change({ from: 0, to: before.text.length, text });
  } else {
    await typeAnew(operation, target, text, isSecret, isRehearsed).catch(async (error) => {
      throw problemOf(error).code === 'value-refused' ? await editing.undone(error) : error;
    });
  }
  if (!isRetyped && (before.text.length > SHOWN_LENGTH || isFormatted(before)))
    operation.notes.push(
      `This replaced all ${before.text.length} characters${isFormatted(before) ? ' and their formats' : ''}.`,
    );
}
