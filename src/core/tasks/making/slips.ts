import { familyOf } from '../../locators/markup';
import type { Fingerprint } from '../../locators/schema';
import { isFormattingChord } from '../../page/acting/keys';
import { answersOf, type TaskStep } from '../format';
import type { Take } from './demonstration';

type Pass = (takes: Take[]) => Take[];

const OPTION_ROLES = ['option', 'menuitem', 'menuitemradio', 'menuitemcheckbox'];

const commandOf = (take: Take | undefined): string => (take?.step.kind === 'command' ? take.step.do : '');
const keyOf = (take: Take | undefined): string =>
  take?.step.kind === 'command' && take.step.do === 'press' ? String(take.step.values[0]) : '';
const targetOf = (take: Take | undefined): Fingerprint | undefined => take?.step.targets[0]?.fingerprint;
const sets = (take: Take | undefined): boolean => ['type', 'select', 'check'].includes(commandOf(take));
const wrote = ({ step }: Take): boolean => (step.effect?.writes?.length ?? 0) > 0;
const isArrow = (take: Take | undefined): boolean => /^Arrow(Up|Down)$/.test(keyOf(take));
const isField = (take: Take): boolean => familyOf(targetOf(take)?.role ?? '') === 'field';
const choosesOption = (take: Take | undefined): boolean =>
  commandOf(take) === 'click' && OPTION_ROLES.includes(targetOf(take)?.role ?? '');

/** A page that the server sends back has new elements for the same fields. */
export function isSameElement(a: Take, b: Take): boolean {
  const [first, second] = [targetOf(a), targetOf(b)];
  if (!first || !second || first.role !== second.role) return false;
  if (first.role === 'radio' && first.hints?.name) return first.hints.name === second.hints?.name;
  if (a.element === b.element) return true;
  const isSameDocument = a.element?.split(' ')[0] === b.element?.split(' ')[0];
  const markupOf = ({ hints = {}, key }: Fingerprint): string => hints.id ?? [hints.name, key].join();
  return (
    markupOf(first) === markupOf(second) && (first.hints?.id ? true : !isSameDocument && first.name === second.name)
  );
}

/** It neither sends the form nor acts on a record. */
const staysInForm = (take: Take): boolean =>
  !take.step.effect?.url &&
  (['type', 'select', 'hover'].includes(commandOf(take)) ||
    (commandOf(take) === 'check' && (targetOf(take)?.role === 'radio' || !targetOf(take)?.otherKeys?.length)) ||
    /^(Tab|Shift\+Tab|Escape|Arrow\w+)$/.test(keyOf(take)) ||
    choosesOption(take) ||
    (commandOf(take) === 'click' && (isField(take) || targetOf(take)?.opens === true)));

/** The first step is a click on a button that neither sends a form, leaves the page nor ends the job. */
export function beginsWithToolbar([step, next]: TaskStep[]): boolean {
  const { role, submits } = step?.targets[0]?.fingerprint ?? {};
  const isClick = step?.kind === 'command' && step.do === 'click';
  return isClick && role === 'button' && !submits && !step.effect?.url && next !== undefined;
}

/** A selection counts only for the toolbar button or formatting shortcut that is pressed next. */
const withoutIdleSelections: Pass = (takes) =>
  takes.filter((take, at) => {
    if (commandOf(take) !== 'selectText') return true;
    return isFormattingChord(keyOf(takes[at + 1])) || beginsWithToolbar(takes.slice(at + 1).map(({ step }) => step));
  });

/** People click on plain text and into fields for no reason, press keys that mean nothing, and cancel dialogs. */
const withoutIdleness: Pass = (takes) =>
  takes.filter((take) => {
    const { effect } = take.step;
    if (wrote(take) || effect?.openedTab || !take.change || isFormattingChord(keyOf(take))) return true;
    if (/Tab$/.test(keyOf(take))) return false;
    if (effect?.changed) return true;
    if (answersOf(take.step).length > 0) return answersOf(take.step).at(-1)?.accepted;
    if (keyOf(take)) return /Enter$/.test(keyOf(take));
    const { hints, role } = targetOf(take) ?? {};
    const isPressable = hints !== undefined && role !== 'dropzone' && !isField(take);
    return isPressable || !['click', 'doubleClick'].includes(commandOf(take));
  });

/** Arrow keys lead to an option by its place. The task keeps its name, and the key that opened the list. */
const withoutArrows: Pass = (takes) =>
  takes.filter((take, at) => {
    const opensList = targetOf(take)?.on === false;
    return !isArrow(take) || opensList || !choosesOption(takes.slice(at).find((each) => !isArrow(each)));
  });

/** A link that was followed and left at once, or a form that was filled in and reloaded. */
const withoutDetours: Pass = (takes) =>
  takes.reduce<Take[]>((kept, take) => {
    const last = kept.at(-1);
    const cameFrom = commandOf(last) === 'click' && targetOf(last)?.role === 'link' && last && !wrote(last) && last.url;
    if (take.step.kind === 'command' && take.step.do === 'goto' && take.step.values[0] === cameFrom)
      return kept.slice(0, -1);
    const lasting = kept.findLastIndex((each) => !sets(each) || wrote(each) || !each.step.effect?.writes) + 1;
    return [...(commandOf(take) === 'reload' ? kept.slice(0, lasting) : kept), take];
  }, []);

/** A form that was turned down, mended and sent again is sent once. */
const withoutRefusedTries: Pass = (takes) =>
  takes.filter((take, at) => {
    if (staysInForm(take) || !(commandOf(take) === 'click' || keyOf(take) === 'Enter')) return true;
    const until = takes.findIndex((each, place) => place > at && !staysInForm(each));
    const again = takes[until];
    const isRetry = again && (isSameElement(take, again) || keyOf(take) === 'Enter' || keyOf(again) === 'Enter');
    const mends = takes.slice(at + 1, until).filter(sets);
    if (!again || !isRetry || mends.length === 0) return true;
    const { effect } = take.step;
    // A form that comes back with its entries may still have lost the text of a filter.
    const wasEmptied =
      take.change?.values?.some(({ role, value }) => value === '' && familyOf(role) === 'field') &&
      !mends.every((each) => each.wasFilled);
    const stayed = isSameElement(take, again) && !effect?.url && again.step.effect?.url !== undefined;
    const wasTurnedDown =
      take.wasRefused ||
      (!effect?.url &&
        !wasEmptied &&
        (take.change?.invalid !== undefined || stayed || (!effect?.changed && !wrote(take))));
    return !wasTurnedDown;
  });

/** A row that was ticked and at once unticked is no part of the job, and may be gone next time. */
const withoutUndoneTicks: Pass = (takes) =>
  takes.reduce<Take[]>((kept, take) => {
    const last = kept.at(-1);
    const ticks = (each: Take, on: boolean): boolean =>
      each.step.kind === 'command' && each.step.do === 'check' && each.step.values[0] === on && !wrote(each);
    const isUndone = last && ticks(last, true) && ticks(take, false) && isSameElement(last, take);
    return isUndone && targetOf(take)?.otherKeys?.length ? kept.slice(0, -1) : kept.concat(take);
  }, []);

/** A replay meets the field as it was at first, without the error that stood beside it later. */
function corrected(first: Take, last: Take): Take {
  if (targetOf(last)?.role === 'radio') return last;
  const edit = first.edit && last.edit && { from: first.edit.from, to: last.edit.to };
  return { ...last, edit, step: { ...last.step, targets: first.step.targets } };
}

/** A field that is corrected is filled in once, in its first place, with its last value. */
const withoutCorrections: Pass = (takes) =>
  takes.reduce<Take[]>((kept, take, at) => {
    const start = kept.findLastIndex((each) => !staysInForm(each) && !(sets(each) && isSameElement(each, take))) + 1;
    const first = kept.findIndex((each, place) => place >= start && sets(each) && isSameElement(each, take));
    // A field that the page had emptied has handed its text on, as one for tags does.
    const isAnother =
      commandOf(take) === 'type' && !take.wasFilled && first < kept.length - 1 && kept[first]?.change?.loaded !== true;
    if (!sets(take) || first === -1 || isAnother || kept[first]?.wasCommand) return kept.concat(take);
    const mended = corrected(kept[first] as Take, take);
    if (choosesOption(kept[first + 1])) return [...kept.toSpliced(first, 2), mended];
    return choosesOption(takes[at + 1]) ? [...kept.toSpliced(first, 1), mended] : kept.with(first, mended);
  }, []);

/** An impatient double click on a link or a submit button is meant once. */
const withoutDoubledSends: Pass = (takes) =>
  takes.map((take) => {
    const { role, submits } = targetOf(take) ?? {};
    const isOnce = commandOf(take) === 'doubleClick' && (submits || (role === 'link' && take.step.effect?.url));
    return isOnce ? { ...take, step: { ...take.step, do: 'click' } } : take;
  });

const PASSES = [
  withoutIdleSelections,
  withoutIdleness,
  withoutArrows,
  withoutDetours,
  withoutRefusedTries,
  withoutUndoneTicks,
  withoutCorrections,
  withoutDoubledSends,
];

export const withoutSlips: Pass = (takes) => PASSES.reduce((kept, pass) => pass(kept), takes);
