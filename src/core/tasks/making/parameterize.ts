import { SEPARATOR } from '../../locators/items';
import { fitOf, isNamedAfter, PREFIX, WHOLE, WORDS } from '../../locators/picked';
import type { Fingerprint } from '../../locators/schema';
import { secretNamesIn } from '../../safety/secrets';
import { escapeForPattern } from '../../text';
import { hasDigit, hasPhrase, phraseOf, wordsOf } from '../../text/words';
import type { CommandStep, Parameter, ProgramStep, Target, TaskDefinition, TaskStep } from '../format';
import { looseName } from '../parameters';
import { mayBeToolbarClick } from './amendments';
import { onlyFilters } from './filters';
import { withOptionalSteps } from './optional';
import { replaceStrings } from './statements';

/** A step with its values still written out. */
export interface Draft {
  step: TaskStep;
  /** What a program typed or chose. */
  entered?: { text: string; field?: Fingerprint }[];
  /** The texts that a program searched for. */
  sought?: string[];
  /** It chooses the option that the step before it typed into the list's filter. */
  followsFilter?: boolean;
}

interface Known extends Parameter {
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
const TELLING_LENGTH = 3;
const CHOICE_ROLES = ['option', 'radio', 'menuitemradio'];

class Parameters {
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

  /** Words that were typed or named a record, and come again, are mostly one value. Numbers and options often just agree. */
  private firstWith(value: string): Known | undefined {
    const isOwn = ({ field, hasPicked }: Known): boolean =>
      hasPicked || field?.role === 'textbox' || field?.role === 'searchbox';
    const isTelling = value.length > TELLING_LENGTH && /\p{L}/u.test(value);
    return isTelling ? this.all.find((each) => each.default === value && isOwn(each)) : undefined;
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

const canVary = (value: unknown): value is string =>
  typeof value === 'string' && value !== '' && secretNamesIn(value).length === 0;

const ARRANGES = /\b(?:sort|order by|per page|page size|sortier\w*|trier|ordenar)\b/i;

/** A word that the page asks for to confirm something, or a choice that only arranges a list, is the same each time. */
function isFixed({ do: name, targets: [target], values: [value] }: CommandStep): boolean {
  const { name: label = '', lead = '', hints } = target?.fingerprint ?? {};
  if (name === 'select') return ARRANGES.test(label);
  return /^\p{Lu}{4,}$/u.test(String(value)) && `${label} ${lead} ${hints?.placeholder}`.includes(String(value));
}

/** A box in a row selects that row, and says nothing that could be yes or no. */
const isYesOrNo = ({ role, name, otherKeys = [] }: Fingerprint): boolean =>
  ['checkbox', 'switch', 'menuitemcheckbox'].includes(role) && name !== '' && otherKeys.length === 0;

/** People type a few letters and take a suggestion. What they would vary is the suggestion. */
function completed(step: TaskStep, next: TaskStep | undefined): TaskStep {
  const option = next?.targets[0]?.fingerprint;
  if (step.kind !== 'command' || step.do !== 'type' || option?.role !== 'option' || !canVary(step.values[0]))
    return step;
  const [whole = ''] = option.name.split(SEPARATOR);
  const isBegun = fitOf([whole], step.values[0]) >= PREFIX && !hasDigit(step.values[0]) && !whole.endsWith('…');
  return isBegun ? { ...step, values: [whole.trim()] } : step;
}

/** An earlier value that brought the target up: a suggestion, a search result or its row. */
function earlierPick(fingerprint: Fingerprint, known: Known[]): Target['pickedBy'] {
  const { name, role, listed, title, key = [], item = [] } = fingerprint;
  const fitting = known.filter(({ default: value, field, isYesOrNo, hasPicked }) => {
    if (value.length < TELLING_LENGTH || isYesOrNo) return false;
    if (role === 'option') return fitOf([name], value) >= PREFIX;
    // A short list shows the record before the search too. Any other link that was there already is no result.
    const isFound = !field?.others?.includes(name) || (listed && onlyFilters(field) && fitOf([name], value) === WHOLE);
    const isResult = ['link', 'clickable', 'menuitem'].includes(role) && isFound;
    if ((hasPicked || fitOf(item, value) === WHOLE) && isNamedAfter(fingerprint, value)) return true;
    // A search's only result has no other rows to be told from, so its key may lack the value.
    const isOnlyResult = fingerprint.alone && fingerprint.cell && field && (onlyFilters(field) || !field.cell);
    if (isOnlyResult && fitOf(item, value) >= (onlyFilters(field) ? PREFIX : WHOLE)) return true;
    return (isResult && fitOf([name], value) >= WORDS) || fitOf(key, value) >= WORDS;
  });
  // A record's card also shows what was just entered into it, such as a tag.
  const parameter = fitting.findLast((each) => each.hasPicked && each.default === title) ?? fitting.at(-1);
  if (parameter) parameter.hasPicked ||= role !== 'option';
  return parameter && { parameter: parameter.name, text: parameter.default };
}

const isAskedFor = (text: string, wishes: string[]): boolean =>
  text.length >= TELLING_LENGTH && wishes.some((wish) => hasPhrase(phraseOf(wish), phraseOf(text)));

/** The text of the target's row by which the user asked for it. */
function rowAskedFor(
  { role, name, listed, item = [], key = [], otherKeys = [] }: Fingerprint,
  wishes: string[],
): string | undefined {
  const isAsked = (text: string): boolean => isAskedFor(text, wishes);
  // A link that opens its row names a record, and not something to do with it.
  if (role === 'link' && listed && key.length === 0 && otherKeys.length > 0 && isAsked(name)) return name;
  const texts = [...item, ...wishes].filter((text) => text.length >= TELLING_LENGTH && wordsOf(text).length > 0);
  return texts.find((text) => isAsked(text) && fitOf(key, text) >= WORDS);
}

/** The name of the target's record, if the user goes on to type that name somewhere. */
function rowTypedLater(
  { role, name, listed, item = [], key = [] }: Fingerprint,
  later: TaskStep[],
): string | undefined {
  const names = (text: string): boolean =>
    (role === 'link' && listed && text === name) || (item.includes(text) && fitOf(key, text) === WHOLE);
  return later
    .flatMap((step) => (step.kind === 'command' && step.do === 'type' ? String(step.values[0]) : []))
    .find((text) => text.length > TELLING_LENGTH && /\p{L}/u.test(text) && names(text));
}

/** Radio buttons with no legend lie under the page's heading. A text beside them that their markup repeats names them better. */
function groupNameOf({ section, hints: { name = '' } = {}, near = [] }: Fingerprint): string | undefined {
  const isRepeated = (text: string): boolean => looseName(name) !== '' && looseName(text) === looseName(name);
  return near.find(isRepeated) ?? section ?? name;
}

function pickOf(
  fingerprint: Fingerprint,
  parameters: Parameters,
  wishes: string[],
  opener: Fingerprint | undefined,
  later: TaskStep[],
): Target['pickedBy'] {
  const earlier = earlierPick(fingerprint, parameters.all);
  if (earlier) return earlier;
  const { name, role } = fingerprint;
  if (CHOICE_ROLES.includes(role) && canVary(name)) {
    const label = (role === 'option' ? opener?.name : groupNameOf(fingerprint)) || 'choice';
    return { parameter: parameters.add(label, name), text: name };
  }
  const row = rowAskedFor(fingerprint, wishes) ?? rowTypedLater(fingerprint, later);
  return canVary(row) ? { parameter: parameters.forRow(row), text: row } : undefined;
}

/** A search term or a record's number that the user gave, and that an address carries. */
function addressWithParameters(url: string, parameters: Parameters, wishes: string[]): string {
  if (wishes.some((wish) => wish.includes(url.replace(/^https?:\/\//, '')))) return url;
  return url.replace(/(?<=[?&]([\w-]+)=)[^&#]+|(?<=[^/]\/)\d{2,}(?=[/?#]|$)/g, (part, key = 'number') => {
    const value = new URLSearchParams(`v=${part}`).get('v') ?? '';
    const known = parameters.all.find((each) => each.default === value && value.length >= TELLING_LENGTH);
    const isGiven = wishes.some((wish) => hasPhrase(phraseOf(wish), phraseOf(value))) && value.length > 1;
    return known || isGiven ? `{${known?.name ?? parameters.add(key, value)}}` : part;
  });
}

/** The text with each parameter's value, where it stands as whole words, made a slot. */
function withSlots(text: string, known: Known[]): string {
  const telling = known
    .filter((each) => each.default.length >= TELLING_LENGTH && !each.isYesOrNo)
    .sort((a, b) => b.default.length - a.default.length);
  if (telling.length === 0) return text;
  const anyValue = new RegExp(
    `(?<![\\p{L}\\p{N}])(?:${telling.map((each) => escapeForPattern(each.default)).join('|')})(?![\\p{L}\\p{N}])`,
    'gu',
  );
  return text.replace(anyValue, (value) => `{${telling.findLast((each) => each.default === value)?.name}}`);
}

/** What is typed into a prompt varies as what is typed into a field does. */
function answersWithParameters(step: CommandStep, parameters: Parameters): CommandStep['effect'] {
  const answers = step.effect?.answers?.map((answer) =>
    canVary(answer.text) ? { ...answer, text: `{${parameters.add(answer.question, answer.text)}}` } : answer,
  );
  return step.effect && { ...step.effect, answers };
}

function commandWithParameters(
  step: CommandStep,
  parameters: Parameters,
  wishes: string[],
  before?: TaskStep,
  later: TaskStep[] = [],
): CommandStep {
  const opener = before?.targets[0]?.fingerprint;
  const targets = step.targets.map((target) => ({
    ...target,
    pickedBy: pickOf(target.fingerprint, parameters, wishes, opener, step.do === 'click' ? later : []),
  }));
  const box = step.do === 'check' && !targets[0]?.pickedBy ? targets[0]?.fingerprint : undefined;
  if (box && isYesOrNo(box))
    return { ...step, targets, values: [`{${parameters.forBox(box.name, step.values[0] !== false)}}`] };
  const toolbarGoesOn =
    step.do === 'type' &&
    targets[0]?.fingerprint.hints?.tag !== 'input' &&
    mayBeToolbarClick(later[0]) &&
    later.length > 1;
  const values = step.values.map((value, at) => {
    if (!canVary(value) || isFixed(step)) return value;
    // A person would not vary the line break or comma before an addition, or the space before what a toolbar inserts.
    if ((step.do === 'insertText' || toolbarGoesOn) && at === 0)
      return value.replace(/[^\s,;](.*[^\s,;])?/s, (text) => `{${parameters.forField(text, targets[0]?.fingerprint)}}`);
    if (step.do === 'goto') return addressWithParameters(value, parameters, wishes);
    if (step.do === 'select') return `{${parameters.forChoice(value, targets[0]?.fingerprint)}}`;
    if (['type', 'upload'].includes(step.do)) return `{${parameters.forField(value, targets[0]?.fingerprint)}}`;
    return ['waitFor', 'selectText'].includes(step.do) ? withSlots(value, parameters.all) : value;
  });
  return { ...step, targets, values, effect: answersWithParameters(step, parameters) };
}

function programWithParameters(
  step: ProgramStep,
  { entered = [], sought = [] }: Draft,
  parameters: Parameters,
  wishes: string[],
): ProgramStep {
  const spelled = new Set<string>();
  replaceStrings(step.source, (text) => void spelled.add(text));
  const names = new Map(
    parameters.all
      .filter((each) => each.default.length >= TELLING_LENGTH && !each.isYesOrNo)
      .map((each) => [each.default, each.name]),
  );
  for (const { text, field } of entered) {
    if (canVary(text) && spelled.has(text) && !names.has(text)) names.set(text, parameters.forField(text, field));
  }
  const namesRecord = (text: string): boolean =>
    step.findings?.some(({ fingerprint: { item = [] } }) => fitOf(item, text) === WHOLE) ?? false;
  for (const text of sought) {
    if (spelled.has(text) && !names.has(text) && isAskedFor(text, wishes) && namesRecord(text))
      names.set(text, parameters.forRow(text));
  }
  const source = replaceStrings(step.source, (text) =>
    names.has(text) ? `$params[${JSON.stringify(names.get(text))}]` : undefined,
  );
  const targets = step.targets.map((target) => ({
    ...target,
    pickedBy: earlierPick(target.fingerprint, parameters.all),
  }));
  return { ...step, source, targets };
}

/** Makes typed and chosen values into parameters. `wishes` are the user's words, which may name a row. */
export function parameterize(drafts: Draft[], wishes: string[] = []): Pick<TaskDefinition, 'steps' | 'parameters'> {
  const parameters = new Parameters();
  const acting = drafts.map((draft, at) => {
    const before = drafts[at - 1]?.step;
    if (before?.kind === 'command' && before.do !== 'type' && before.effect?.writes?.length) parameters.noteWrite();
    const step = completed(draft.step, drafts[at + 1]?.step);
    const list = [draft, drafts[at + 1]].find((each) => each?.followsFilter)?.step;
    if (step.kind === 'command' && list && canVary(step.values[0])) {
      const slot = `{${parameters.forList(step.values[0], list.targets[0]?.fingerprint)}}`;
      return { ...commandWithParameters({ ...step, values: [] }, parameters, wishes), values: [slot] };
    }
    if (step.kind === 'command')
      return commandWithParameters(
        step,
        parameters,
        wishes,
        before,
        drafts.slice(at + 1).map((each) => each.step),
      );
    if (step.kind === 'program') return programWithParameters(step, draft, parameters, wishes);
    return {
      ...step,
      targets: step.targets.map((target) => ({ ...target, pickedBy: earlierPick(target.fingerprint, parameters.all) })),
    };
  });
  const steps = withOptionalSteps(acting).map((step): TaskStep => {
    if (step.kind === 'model') return { ...step, instruction: withSlots(step.instruction, parameters.all) };
    if (step.kind !== 'read' || step.reads.of !== 'passages') return step;
    return {
      ...step,
      reads: { ...step.reads, quotes: step.reads.quotes.map((quote) => withSlots(quote, parameters.all)) },
    };
  });
  return {
    steps,
    parameters: parameters.all.map(({ name, default: value, sameAs }) => ({
      name,
      default: value,
      ...(sameAs && { sameAs }),
    })),
  };
}
