import type { Draft, TextDraft } from './drafts';
import { isReadable, legibleTextOf } from './legibility';
import { measureText } from './rects';
import { isVisible, type Scope } from './scope';

/** Characters that draw nothing, some of which can smuggle text, and the private ones of icon fonts. */
const UNSEEN_CHARACTERS =
  /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\p{Co}\u{e0000}-\u{e007f}]|\p{Variation_Selector}{2,}/gu;

const UNTIDY = /[^!-~ ]| {2}/;

export const tidy = (text: string): string =>
  (UNTIDY.test(text) ? text.replace(UNSEEN_CHARACTERS, '').replace(/\s+/g, ' ') : text).trim();

/** The drafts in reading order, with neighbouring pieces of text joined as the page lays them out. */
export class Flow {
  readonly drafts: Draft[] = [];
  readonly allTexts: TextDraft[] = [];
  /** Running totals, which the walk compares before and after an element. */
  texts = 0;
  characters = 0;
  /** Whether the current line has anything on it. */
  isLineOpen = false;
  /** What a screen reader would say in the controls and labels now being walked. */
  spoken: string | undefined;

  private run: TextDraft | undefined;

  addText(node: Text, scope: Scope, isSpoken: boolean): void {
    const { data } = node;
    if (!/\S/.test(data)) {
      this.addSpace();
      return;
    }
    if (isSpoken && this.spoken !== undefined && isVisible(scope)) this.say(data);
    if (!isReadable(scope)) return;
    const rect = measureText(node);
    const text = legibleTextOf(node, data, scope, rect);
    if (!text) return;
    this.characters += text.trim().length;
    if (this.run) this.run.text += text;
    else {
      this.run = { kind: 'text', text, inline: this.isLineOpen, scope, rect };
      this.allTexts.push(this.run);
      this.drafts.push(this.run);
      this.texts++;
    }
    this.isLineOpen = true;
  }

  say(text: string): void {
    if (this.spoken !== undefined) this.spoken += text;
  }

  addSpace(): void {
    if (this.run) this.run.text += ' ';
    this.say(' ');
  }

  /** The next text starts a draft of its own, on the same line. */
  endRun(): void {
    this.run = undefined;
  }

  endLine(): void {
    this.run = undefined;
    this.isLineOpen = false;
    this.say(' ');
  }

  /** Takes out the drafts from `start` on, to become the children of another. */
  take(start: number): Draft[] {
    this.endRun();
    return this.drafts.splice(start);
  }
}
