import type { Draft, TextDraft } from './drafts';
import { isLegible } from './legibility';
import type { Scope } from './scope';

/** Characters that draw nothing, some of which can smuggle text, and the private ones of icon fonts. */
const UNSEEN_CHARACTERS = /[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\p{Co}\u{e0000}-\u{e007f}]/gu;

export const tidy = (text: string): string => text.replace(UNSEEN_CHARACTERS, '').replace(/\s+/g, ' ').trim();

/** The drafts in reading order, with neighbouring pieces of text joined as the page lays them out. */
export class Flow {
  readonly drafts: Draft[] = [];
  /** Running totals, which the walk compares before and after an element. */
  texts = 0;
  characters = 0;
  /** Whether the current line has anything on it. */
  isLineOpen = false;
  /** What a screen reader would say in the controls and labels now being walked. */
  spoken: string | undefined;

  private run: TextDraft | undefined;
  private readonly range = new Range();

  addText(node: Text, scope: Scope, isSpoken: boolean): void {
    const { data } = node;
    if (!/\S/.test(data)) {
      this.addSpace();
      return;
    }
    if (scope.style.visibility !== 'visible') return;
    if (isSpoken) this.say(data);
    this.range.selectNodeContents(node);
    const rect = this.range.getBoundingClientRect();
    if (!isLegible(scope, rect)) return;
    this.characters += data.trim().length;
    if (this.run) this.run.text += data;
    else {
      this.run = { kind: 'text', text: data, inline: this.isLineOpen, scope, rect };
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
