import { isNamedAfter } from '../../locators/picked';
import type { Fingerprint } from '../../locators/schema';
import { secretNamesIn } from '../../safety/secrets';
import { hasPhrase, phraseOf } from '../../text/words';
import type { Parameter } from '../format';
import { looseName } from '../parameters';

export interface Known extends Parameter {
  /** The field that it was typed into. */
  field?: Fingerprint;
  /** Its value is on no page, so it picks nothing. */
  isYesOrNo?: boolean;
  /** It has picked a record. */
  hasPicked?: boolean;
  /** A write has followed it, so that a list may now offer it. */
  wasSaved?: boolean;
}

/** Shorter values, such as "2", turn up in unrelated places. */
export const TELLING_LENGTH = 3;

/** Numbers and short words often just agree. */
export const isTellingText = (text: string): boolean => text.length > TELLING_LENGTH && /\p{L}/u.test(text);

/** The parameters of a task that is being made: their names, and which values share one. */
export class Parameters {
  readonly all: Known[] = [];

  add(label: string, value: string, field?: Fingerprint): string {
    const words = label.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['value'];
    const stem = [...words.slice(0, 4).join('_')].slice(0, 18).join('');
    let name = stem;
    for (let count = 2; this.all.some((each) => looseName(each.name) === looseName(name)); count++)
      name = `${stem}_${count}`;
    this.all.push({ name, default: value, field, sameAs: this.firstWith(value)?.name });
    return name;
  }

  /** Words that were typed or named a record, and come again, are mostly one value. Options often just agree. */
  private firstWith(value: string): Known | undefined {
    const isOwn = ({ field, hasPicked }: Known): boolean =>
      hasPicked || field?.role === 'textbox' || field?.role === 'searchbox';
    return isTellingText(value) ? this.all.find((each) => each.default === value && isOwn(each)) : undefined;
  }

  forBox(label: string, on: boolean): string {
    const name = this.add(label, on ? 'yes' : 'no');
    Object.assign(this.all.at(-1) ?? {}, { isYesOrNo: true });
    return name;
  }

  /** A list's filter and the choice under it share a parameter. */
  forList(value: string, list: Fingerprint | undefined): string {
    return this.all.find((each) => list && each.field === list)?.name ?? this.forField(value, list);
  }

  /** A name that the job has saved and then chooses is one value. */
  forChoice(value: string, field: Fingerprint | undefined): string {
    const isOwn = (each: Known): boolean =>
      each.wasSaved === true &&
      each.field?.role === 'textbox' &&
      each.default === value &&
      value.length > TELLING_LENGTH;
    return this.all.find(isOwn)?.name ?? this.forField(value, field);
  }

  noteWrite(): void {
    for (const each of this.all) each.wasSaved = true;
  }

  forRow(text: string): string {
    const name = this.add('row', text);
    Object.assign(this.all.at(-1) ?? {}, { hasPicked: true });
    return name;
  }

  /** "Email" and "Confirm email" share a parameter. "Bedrooms" and "Bathrooms" do not, though both were 2. */
  forField(value: string, field: Fingerprint | undefined): string {
    const record = this.all.find((each) => each.hasPicked && field && isNamedAfter(field, each.default));
    const name = field?.name.replace(record?.default ?? '', '');
    const label = name || field?.hints?.placeholder || field?.hints?.name || field?.hints?.id || '';
    const isRepeat = (other: Fingerprint | undefined): boolean =>
      value.length > TELLING_LENGTH &&
      other !== undefined &&
      other.name !== '' &&
      hasPhrase(phraseOf(label), phraseOf(other.name));
    return (
      this.all.find((each) => each.default === value && isRepeat(each.field))?.name ?? this.add(label, value, field)
    );
  }
}

export const canVary = (value: unknown): value is string =>
  typeof value === 'string' && value !== '' && secretNamesIn(value).length === 0;
