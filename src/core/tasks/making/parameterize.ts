import { SEPARATOR } from '../../locators/items';
import { fitOf, PREFIX, WHOLE } from '../../locators/picked';
import type { Fingerprint } from '../../locators/schema';
import { escapeForPattern } from '../../text';
import { hasDigit, hasPhrase, phraseOf } from '../../text/words';
import type { CommandStep, ProgramStep, TaskDefinition, TaskStep } from '../format';
import { canVary, type Known, Parameters, TELLING_LENGTH } from './known-parameters';
import { withOptionalSteps } from './optional';
import { earlierPick, isAskedFor, pickOf } from './picks';
import { beginsWithToolbar } from './slips';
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
    step.do === 'type' && targets[0]?.fingerprint.hints?.tag !== 'input' && beginsWithToolbar(later);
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
  const written = drafts.map(({ step }) => step);
  const acting = drafts.map((draft, at) => {
    const before = written[at - 1];
    if (before?.kind === 'command' && before.do !== 'type' && before.effect?.writes?.length) parameters.noteWrite();
    const step = completed(draft.step, written[at + 1]);
    const list = [draft, drafts[at + 1]].find((each) => each?.followsFilter)?.step;
    if (step.kind === 'command' && list && canVary(step.values[0])) {
      const slot = `{${parameters.forList(step.values[0], list.targets[0]?.fingerprint)}}`;
      return { ...commandWithParameters({ ...step, values: [] }, parameters, wishes), values: [slot] };
    }
    if (step.kind === 'command') return commandWithParameters(step, parameters, wishes, before, written.slice(at + 1));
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
