import { intentOf, setsValue } from '../../commands';
import { indexPage } from '../../locators/candidates';
import { familyOf } from '../../locators/markup';
import { isEmpty } from '../../page/effect';
import type { PageTree } from '../../page/types';
import { actionsOf, faultOfLastAction, writesOf } from '../../run/outcome';
import { commits } from '../../run/steps';
import type { CommandRecord, Run } from '../../run/types';
import { pageDigestOf } from '../../safety/shown';
import { quoted } from '../../text';
import { hasDigit, hasPhrase, phraseOf, wordsOf } from '../../text/words';
import type { ExpectedEffect, TaskStep } from '../format';
import type { Values } from './approval';
import { isLikePage, pathOf, writeMissing } from './writes';

export interface Miss {
  /** Finishes the sentence "The step was done, but…". */
  reason: string;
  /** Waiting cannot change it. */
  isFinal?: boolean;
}

interface Aftermath {
  run: Run;
  tree: PageTree;
  values: Values;
}

/** Other commands read their own result back. */
const isActivation = (command: CommandRecord): boolean =>
  !setsValue(command) && ['activate', 'key', 'drag'].includes(intentOf(command.call)?.kind ?? '');

/** The words of each text that the step once brought up, without those that belong to one record. */
function wordingsOf({ appeared }: ExpectedEffect, { was }: Values): string[][] {
  const own = new Set(Object.values(was).flatMap(wordsOf));
  return appeared
    .map((text) => wordsOf(text).filter((word) => !own.has(word) && !hasDigit(word) && /\p{L}/u.test(word)))
    .filter((words) => words.length > 0);
}

/** How many of the wordings the page has now, or had in a message that has gone. */
function countShown(wordings: string[][], { effect = {} }: CommandRecord, tree: PageTree): number {
  const passing = [...(effect.messages ?? []), ...(effect.appeared?.texts ?? []), ...(effect.alerts ?? [])];
  const text = `${indexPage(tree, 'controls').text()} ${phraseOf(passing.join(' '))}`;
  return wordings.filter((words) => words.filter((word) => hasPhrase(text, word)).length * 3 >= words.length * 2)
    .length;
}

/** What the page itself marks as wrong, unless it did so when the step was saved. */
function objectionOf(wordings: string[][], { effect = {} }: CommandRecord): string | undefined {
  const isNew = (text: string): boolean =>
    !wordings.some((words) => words.every((word) => hasPhrase(phraseOf(text), word)));
  const error = effect.errors?.find(isNew);
  if (error) return `the page says ${quoted(error, 140)}`;
  // A form that is emptied for the next record may mark its fields as missing.
  const [field] = effect.values?.some(({ value }) => value === '') ? [] : (effect.invalid ?? []);
  return field && `the page marks “${field.name}” as invalid${field.message && `: ${field.message}`}`;
}

/**
 * Why a step cannot be taken to have done what it did when it was saved. It must make the same writes, and lead to the
 * same kind of page. A write that leads nowhere new must be answered in words that it was answered in before.
 */
export function missedEffect(
  step: TaskStep,
  command: CommandRecord,
  { run, tree, values }: Aftermath,
): Miss | undefined {
  const isUnsettled = writesOf(command).some(({ outcome }) => outcome === 'open' || outcome === 'held');
  const fault = isUnsettled ? undefined : faultOfLastAction(run);
  if (fault) return { reason: fault.message.replace(/\.$/, ''), isFinal: true };
  const { effect } = step;
  if (!effect || !isActivation(command) || !(effect.changed || effect.writes?.length)) return undefined;
  const wordings = wordingsOf(effect, values);
  const moved = tree.url !== command.url;
  const isSending = commits(command) || Boolean(effect.writes?.length);
  // A page that a link leads to may speak of errors without anything having gone wrong.
  const objection = isSending || !moved ? objectionOf(wordings, command) : undefined;

  const actions = actionsOf(run);
  // A save that waits for a pause in the typing may fall to either of two steps. A button must still send something.
  const entersField =
    intentOf(command.call)?.kind === 'activate' && familyOf(step.targets[0]?.fingerprint.role ?? '') === 'field';
  const mayShare = setsValue(actions.at(-2) ?? command) && (entersField || writesOf(command).length > 0);
  const recent = actions.slice(mayShare ? -2 : -1);
  const unsent = writeMissing(effect.writes ?? [], recent, [values.was, values.now].flatMap(Object.values));
  if (unsent) return { reason: objection ?? `it did not send ${unsent.method} ${unsent.path}, as it did before` };
  if (isEmpty(command.effect) && pageDigestOf(tree) === command.pageDigest)
    return effect.writes?.length ? undefined : { reason: 'nothing changed on the page' };

  const shown = countShown(wordings, command, tree);
  const isFamiliar = shown > wordings.length / 2;
  const arrived = effect.url !== undefined && isLikePage(effect.url, tree.url);
  if (objection && !(arrived && moved && isFamiliar)) return { reason: objection };
  if (effect.url && !arrived && !(isFamiliar && moved)) {
    const [was, now] = [pathOf(effect.url), pathOf(tree.url)];
    if (!moved) return { reason: `the page stayed at ${now}, where it went on to ${was} before` };
    return isSending ? { reason: `it led to ${now}, not to ${was}` } : undefined;
  }
  // Many servers refuse with status 200. A redirect, or a page in other words throughout, leaves no words to go by.
  const wasSentOn = moved && writesOf(command).every(({ url }) => pathOf(url) !== pathOf(tree.url));
  const isReworded = step.targets.some(
    ({ fingerprint, pickedBy }, at) => !pickedBy && fingerprint.name !== command.targets[at]?.fingerprint?.name,
  );
  if (!effect.writes?.length || wordings.length === 0 || shown > 0 || wasSentOn || isReworded) return undefined;
  const [said] = command.effect?.messages ?? command.effect?.appeared?.texts ?? [];
  return { reason: `the page did not answer as it did before${said ? `. It says ${quoted(said, 140)}` : ''}` };
}
