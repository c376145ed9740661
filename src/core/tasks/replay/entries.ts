import { intentOf, setsValue, touchesPage } from '../../commands';
import { indexPage } from '../../locators/candidates';
import { locate } from '../../locators/locate';
import { nodeOf } from '../../page/nodes';
import type { ControlNode, PageTree } from '../../page/types';
import type { CommandRecord, Run, Step } from '../../run/types';
import { fold } from '../../text';
import { tagOf } from './draft';
import { worked } from './progress';

const activates = (command: CommandRecord): boolean =>
  touchesPage(command) && !setsValue(command) && intentOf(command.call)?.kind !== 'point';

const leavesPage = (command: CommandRecord): boolean =>
  Boolean(command.effect?.url ?? command.effect?.tab ?? (command.effect?.loaded && activates(command)));

/** A page may reformat what it is given, so only a field that has gone back to empty or to another choice counts. */
function hasLost({ value = '', state }: ControlNode, { call }: CommandRecord): boolean {
  if (call.do === 'check') return (state?.checked === true) !== (call.args[1] ?? true);
  if (call.do === 'select') return value !== '' && !fold(value).includes(fold(call.args[1] ?? ''));
  return call.args[1] !== '' && (state?.secret ? state.secret === 'empty' : value === '');
}

function isLost(command: CommandRecord, later: CommandRecord[], isReloaded: boolean, tree: PageTree): boolean {
  const [{ ref, fingerprint } = {}] = command.targets;
  if (!setsValue(command) || ref === undefined || !fingerprint) return false;
  const own = nodeOf(tree, ref);
  const located = own ?? locate(fingerprint, indexPage(tree, 'controls'));
  const node = 'ref' in located ? nodeOf(tree, located.ref) : undefined;
  if (node?.kind !== 'control') return isReloaded;
  if (isReloaded) return hasLost(node, command) || (command.call.do === 'type' && !holdsText(node, command));
  // The page may empty a field in answer to a later step, as when it makes a tag of the text.
  const changesIt = ({ effect }: CommandRecord): boolean =>
    effect?.values?.some(({ name }) => name === node.name) ?? false;
  // A list of commands, such as "Add a filter…", shows its prompt again at once.
  const wasKept =
    command.effect?.values?.some(
      ({ name, value, options }) => name === node.name && (!options || value !== undefined),
    ) ?? false;
  return wasKept && !later.some((each) => activates(each) || changesIt(each)) && hasLost(node, command);
}

/** After a reload, a field may hold its old value again. */
function holdsText({ value = '', state }: ControlNode, { call }: CommandRecord): boolean {
  const essence = (text: string): string => fold(text).replace(/[^\p{L}\p{N}]/gu, '');
  return state?.secret !== undefined || essence(value).includes(essence(String(call.args[1])).slice(0, 40));
}

/**
 * The steps that must be taken again because the page has dropped what they entered, as it does when it reloads. They
 * are all the steps since the tab came to this page if it did, and else those from the first emptied field on.
 */
export function stepsUndone({ steps, tabId, resumedAtStep = 0 }: Run, left: string[], tree: PageTree): Step[] {
  // A pop-up window that has closed itself took its form with it.
  const isElsewhere = (step: Step): boolean => step.tabId !== tabId || step.commands.some(leavesPage);
  const onPage = steps.slice(steps.findLastIndex(isElsewhere) + 1).filter(worked);
  // Of a step that was taken twice, the second time counts, and one that is `left` to take again does not.
  const isLatest = (step: Step): boolean =>
    step === onPage.findLast((each) => tagOf(each).stepId === tagOf(step).stepId);
  const own = onPage.filter((step) => isLatest(step) && !left.includes(tagOf(step).stepId ?? ''));
  const all = own.flatMap(({ commands }) => commands);
  const first = own.findIndex((step) => {
    const isReloaded = step.documentId !== tree.documentId;
    // Whoever paused the run may have changed a field on purpose.
    if (!isReloaded && steps.indexOf(step) < resumedAtStep) return false;
    return step.commands.some((each) => isLost(each, all.slice(all.indexOf(each) + 1), isReloaded, tree));
  });
  if (first === -1) return [];
  return own[first]?.documentId === tree.documentId ? own.slice(first) : own;
}
