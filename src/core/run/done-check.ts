import { intentOf, setsValue, touchesPage } from '../commands';
import { isEmpty } from '../page/effect';
import { controlsOf, DIALOG_ROLES } from '../page/nodes';
import { readText } from '../page/read';
import { describeRequest, type PageRequest } from '../page/traffic';
import type { PageTree } from '../page/types';
import { clip, fold, wordsIn } from '../text';
import { gradeOf, WHOLE_WORDS } from '../text/names';
import { bare, findQuote, linesSeen } from './evidence';
import { savedFilesOf } from './files';
import { actionsOf, enteredIn, hasStored, hasStoredLocally, writesOf } from './outcome';
import { type Purpose, purposeOf, quotedIn } from './purpose';
import { hadEffect } from './steps';
import type { CommandRecord, Run, Step } from './types';

const REPORTING_ITEM =
  /^(report|answer|tell|return|give|finish|done|confirm|verify|check (that|the result)|read|summari[sz]e|reply|respond|complete|say)\b/i;

/** Stands for a value that the instruction leaves open, as in "Duplicate of #N" or "Dear <name>". */
const BLANK_TO_FILL = /<[^>]+>|\{[^}]+\}|\[[^\]]+\]|\b[NXYZ]\b/;

const wordsOf = (text: string): string[] => wordsIn(text).filter((word) => word.length > 2 || /\d/.test(word));

/** The program stored its change, and stopped only on reaching for more, such as a confirmation that never came. */
function ranOn({ outcome, commands }: Step): boolean {
  const last = commands.findLast(touchesPage);
  return outcome === 'failed' && last?.state === 'done' && (hasStored(last) || hasStoredLocally(last));
}

const worked = (step: Step): boolean => step.outcome === 'done' || step.outcome === 'open' || ranOn(step);

const hasSavedFile = (run: Run): boolean => savedFilesOf(run).length > 0;

const purposeOfRun = (run: Run): Purpose => purposeOf(run.instruction, hasSavedFile(run));

function openItems(run: Run): string[] {
  const done = run.steps.filter((step) => worked(step) && step.commands.length > 0);
  const commandCount = done.flatMap((step) => step.commands).length;
  // A model may repeat its whole plan each time, and not strike items off.
  if (run.planDone.length === 0 && commandCount >= run.plan.length) return [];
  const doneWords = new Set(
    done.flatMap(({ title, commands }) => wordsOf([title, ...commands.map(({ wording }) => wording)].join(' '))),
  );
  const isCovered = (item: string): boolean =>
    wordsOf(item).filter((word) => doneWords.has(word)).length * 2 >= wordsOf(item).length;
  const open = run.plan.filter((item) => !REPORTING_ITEM.test(item) && !isCovered(item));
  // A single item is the one that the `done` itself closes.
  return run.plan.length > 1 ? open : [];
}

function lastActionDoubt(run: Run): string | undefined {
  const last = run.steps.findLast(
    (step) => step.outcome === 'invalid' || step.outcome === 'failed' || step.commands.some(touchesPage),
  );
  if (!last || last.outcome === 'rejected' || ranOn(last)) return undefined;
  const triedToAct = last.commands.some(touchesPage) || (last.outcome === 'invalid' && last.program.length > 0);
  if (triedToAct && ['invalid', 'failed'].includes(last.outcome))
    return `The last action, “${clip(last.title, 80)}”, did not go through.`;
  return undefined;
}

/**
 * A page that keeps its data to itself shows a change by showing it: what was entered now stands in its text, what was
 * deleted has gone, or a control that the user named has the state asked for. What a server sent back proves nothing,
 * since a search also echoes its words.
 */
function showsChange({ instruction }: Run, actions: CommandRecord[]): boolean {
  const asked = wordsOf(instruction);
  const entered = enteredIn(actions)
    .map(fold)
    .filter((text) => text && fold(instruction).includes(text));
  return actions.some((command) => {
    const { effect = {}, risks, unsent, context, targets } = command;
    if (effect.downloads?.length) return true;
    if (effect.url || effect.loaded || effect.requests?.some(({ kind }) => kind !== 'noise')) return false;
    if (setsValue(command)) {
      const isNamed = wordsOf(targets[0]?.fingerprint?.name ?? '').some((word) => asked.includes(word));
      return (
        !unsent &&
        isNamed &&
        !targets[0]?.fingerprint?.item &&
        (effect.values?.some(({ flags }) => flags?.checked !== undefined) ?? false)
      );
    }
    if (intentOf(command.call)?.kind === 'drag') return effect.reordered === true;
    if (risks.some(({ kind }) => kind === 'delete')) return effect.gone !== undefined && context !== undefined;
    const news = effect.appeared?.texts.filter((text) => !effect.messages?.includes(text)) ?? [];
    return news.some((text) => entered.some((value) => fold(text).includes(value)));
  });
}

/** Sites store that a notice was put away, such as the one about cookies. That is not the change that was asked for. */
function putsNoticeAway({ instruction }: Run, command: CommandRecord): boolean {
  const { effect = {}, targets } = command;
  const { name = '', section, near = [] } = targets[0]?.fingerprint ?? {};
  if (setsValue(command) || !effect.gone || writesOf(command).some(({ carries }) => carries?.length)) return false;
  const asked = wordsOf(instruction).filter((word) => word.length > 3);
  const isAsked = (text: string): boolean => wordsOf(text).some((word) => asked.includes(word));
  if (/cookie/i.test([section, ...near].join(' '))) return !/cookie/i.test(instruction) && !isAsked(name);
  const isOnlyGone =
    hasStoredLocally(command) && !effect.appeared && !command.risks.some(({ kind }) => kind === 'delete');
  return isOnlyGone && !isAsked([name, ...effect.gone.texts].join(' '));
}

/** Whether what the instruction asks for was stored, and nothing was left half done. */
function changeDoubt(run: Run, tree: PageTree, hasEvidence: boolean): string | undefined {
  const purpose = purposeOfRun(run);
  const actions = actionsOf(run).filter((command) => command.state === 'done' && !putsNoticeAway(run, command));
  const lastStored = actions.findLastIndex((command) => hasStored(command) || hasStoredLocally(command));
  const since = actions.slice(lastStored + 1);
  if (purpose === 'read' || purpose === 'fill' || showsChange(run, since)) return undefined;
  const lastSet = since.findLastIndex(({ unsent }) => unsent);
  // A form that was sent by GET, or that a script made use of, has not been left lying.
  const wasUsed = since
    .slice(lastSet + 1)
    .some((command) => purpose !== 'change' && !setsValue(command) && !isEmpty(command.effect));
  if (lastSet >= 0 && !wasUsed)
    return `“${clip(since[lastSet]?.wording ?? '', 80)}” was never saved: its form has not been sent.`;
  if (lastStored >= 0) return undefined;
  if (purpose === 'change') return 'The task asks for a change, but nothing was sent to the site or saved.';
  // Whatever the instruction's verb, an action that has only got as far as a dialog is not through.
  const isAsking = tree.nodes.some((node) => node.kind === 'group' && (node.modal || DIALOG_ROLES.has(node.role)));
  if (isAsking && !hasEvidence && since.at(-1)?.effect?.disabled)
    return 'The last action only opened a dialog, and nothing was sent to the site or saved.';
  return hasEvidence || hasSavedFile(run) || run.steps.some(hadEffect)
    ? undefined
    : 'Nothing was done, and nothing on the page was quoted.';
}

/**
 * A field may take a value that its page then ignores. That can be told when all that was sent afterwards can be read:
 * a state with known differences, or a write with other entered values. A value that was shown as text, or only led to
 * another page, may have been a search.
 */
function lostValueDoubt(run: Run, tree: PageTree): string | undefined {
  if (purposeOfRun(run) !== 'change') return undefined;
  const actions = actionsOf(run).filter(({ state }) => state === 'done');
  const texts = [
    ...tree.nodes.flatMap((node) => (node.kind === 'text' ? node.text : [])),
    ...actions.flatMap(({ effect }) => effect?.appeared?.texts ?? []),
  ];
  const lost = actions.find(({ call, risks, effect: { values, ...others } = {} }, at) => {
    const intent = intentOf(call);
    const next = actions[at + 1];
    const wasFollowed = next?.effect?.url && !hasStored(next);
    if (intent?.kind !== 'enter' || !values || !isEmpty(others) || wasFollowed) return false;
    const holds = (text: string): boolean => gradeOf(text, fold(intent.text)) >= WHOLE_WORDS;
    const later = actions.slice(at);
    const isNotSent = ({ differs, carries = [] }: PageRequest): boolean =>
      (differs === true || carries.length > 0) && !carries.includes(intent.text);
    return (
      values.every(({ role }) => role !== 'searchbox') &&
      holds(run.instruction) &&
      !risks.some(({ kind }) => kind === 'secret') &&
      !texts.some(holds) &&
      !later.some(hasStoredLocally) &&
      later.flatMap(writesOf).every(isNotSent)
    );
  });
  return lost && `“${clip(lost.wording, 80)}” was never saved: nothing that the page sent holds that value.`;
}

/** The user turned a step down, and nothing was stored after it. */
export function endsOnRejection({ steps }: Run): boolean {
  const at = steps.findLastIndex(({ outcome }) => outcome === 'rejected');
  return (
    at >= 0 && !steps[at]?.message && !actionsOf({ steps: steps.slice(at + 1) }).some(({ effect }) => !isEmpty(effect))
  );
}

/**
 * Checks a model's `done` against the page and the record, without asking a model: what was stored, the last action,
 * the plan's open items, the values that the instruction quotes, errors on the fields it filled, and the model's own quotes.
 */
export function checkDone(
  run: Run,
  step: Pick<Step, 'commands' | 'evidence'>,
  tree: PageTree,
): { doubts: string[]; evidence: string[] } {
  const lines = linesSeen(run, tree);
  const page = bare(readText(tree));
  const seen = bare(lines.join(' '));
  const commands = run.steps.flatMap((each) => each.commands).filter((command) => command.state === 'done');
  const used = bare(
    commands
      .filter(touchesPage)
      .map(({ call, wording, context = '' }) => wording + context + call.args.join())
      .join(' '),
  );
  const isShown = (quote: string): boolean =>
    seen.includes(bare(quote)) ||
    (wordsOf(quote).filter((word) => !seen.includes(word)).length * 4 < wordsOf(quote).length &&
      (quote.match(/\d+/g) ?? []).every((number) => seen.includes(number)));

  const quotes = (step.evidence ?? []).filter((quote) => bare(quote) !== '');
  const conditions = quotedIn(run.instruction);
  const filled = new Set(commands.flatMap(({ targets }) => targets.map(({ ref }) => ref)));
  const invalid = controlsOf(tree).filter(({ ref, state }) => state?.invalid !== undefined && filled.has(ref));

  const found = quotes.map((quote) => ({ quote, ...findQuote(quote, lines) }));
  // Figures stand for themselves, and an answer may rest on part of a long sentence.
  const isCutOut = ({ quote, statement, isWhole }: (typeof found)[number]): boolean =>
    isWhole === false && !/\d/.test(quote) && (purposeOfRun(run) !== 'read' || wordsOf(statement ?? '').length < 8);
  const lastPage = actionsOf(run)
    .flatMap(({ effect }) => effect?.requests ?? [])
    .findLast(({ navigates, url }) => navigates && tree.url.startsWith(url));

  const doubts = [
    changeDoubt(run, tree, quotes.length > 0) ?? lostValueDoubt(run, tree) ?? [],
    lastPage && (lastPage.status ?? 0) >= 500 ? describeRequest(lastPage) : [],
    found
      .filter(isCutOut)
      .map(
        ({ quote, statement = '' }) =>
          `“${clip(quote, 80)}” is only part of “${clip(statement, 200)}”. Quote whole statements.`,
      ),
    lastActionDoubt(run) ?? [],
    // A program that acts and then ends the run has had no chance to strike items off.
    (step.commands.some(touchesPage) ? [] : openItems(run)).map((item) => `The plan still has “${clip(item, 80)}”.`),
    conditions
      .filter((text) => text.split(BLANK_TO_FILL).some((part) => !(seen + used).includes(bare(part))))
      .map((text) => `The instruction names “${text}”, which was neither entered nor seen.`),
    invalid.map(
      ({ name, state }) => `${clip(name, 40)} shows an error${state?.invalid ? `: ${clip(state.invalid, 100)}` : '.'}`,
    ),
    quotes.filter((quote) => !isShown(quote)).map((quote) => `The page does not show “${clip(quote, 80)}”.`),
  ].flat();

  const shown = [
    ...found
      .filter(({ quote }) => isShown(quote))
      .map(({ quote, statement = quote, isWhole }) => (isWhole ? quote : statement)),
    ...conditions.filter((text) => page.includes(bare(text))),
  ];
  const lastChange = run.steps.findLast((each) => each.changed)?.changed;
  const evidence = shown.length > 0 ? [...new Set(shown)] : [lastChange ?? `The page is “${tree.title || tree.url}”.`];
  return { doubts: doubts.slice(0, 4), evidence: evidence.slice(0, 5).map((text) => clip(text, 300)) };
}
