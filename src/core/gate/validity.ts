import { refsOf } from '../commands/calls';
import { commandNamed } from '../commands/table';
import type { Call, Run, Step } from '../run/types';
import { clip } from '../text';
import { controlsOf, nodeOf } from '../tree/nodes';
import type { Action, ControlNode, PageTree, Ref } from '../tree/types';

const ALTERNATIVES_SHOWN = 8;

const label = ({ ref, role, name }: ControlNode): string => `[${ref} ${role} ${JSON.stringify(clip(name, 40))}]`;

function alternatives(tree: PageTree, call: Call, needs: Action[] | undefined): string {
  const valid = controlsOf(tree).filter(({ actions }) => actions.some((action) => needs?.includes(action) ?? true));
  if (valid.length === 0) return `Nothing on the page allows ${call.do} now.`;
  const more = valid.length > ALTERNATIVES_SHOWN ? ` and ${valid.length - ALTERNATIVES_SHOWN} more` : '';
  return `Valid for ${call.do}: ${valid.slice(0, ALTERNATIVES_SHOWN).map(label).join(', ')}${more}.`;
}

/** The tab in which a ref means something: where the program found it, else where the step was proposed. */
export function originOf(ref: Ref, step: Step): { tabId: number; found: boolean } {
  const finding = step.commands.findLast(
    ({ call, value }) => call.do.startsWith('find') && [value].flat().includes(ref),
  );
  return { tabId: finding?.tabId ?? step.tabId, found: finding !== undefined };
}

function refFault(call: Call, ref: Ref, isFirstRef: boolean, isNext: boolean, tree: PageTree): string | undefined {
  const { needs, risk } = commandNamed(call.do) ?? {};
  const node = nodeOf(tree, ref);
  if (!node) return `There is no element ${ref} on the page now. ${alternatives(tree, call, needs)}`;
  if (risk === 'none' || !isFirstRef) return undefined;
  if (node.kind === 'group') {
    return !needs || call.do === 'click'
      ? undefined
      : `${ref} is a ${node.role}, not a field. ${alternatives(tree, call, needs)}`;
  }
  // An earlier call of the same program may yet enable or uncover it.
  if (node.blocked && node.actions.length === 0) {
    return isNext
      ? `${label(node)} is ${node.blocked}, so it allows no action. ${alternatives(tree, call, needs)}`
      : undefined;
  }
  if (!needs || node.actions.some((action) => needs.includes(action))) return undefined;
  return `${label(node)} allows ${node.actions.join(', ')}, not ${call.do}. ${alternatives(tree, call, needs)}`;
}

function tabFault({ do: name, args: [id] }: Call, run: Run): string | undefined {
  if (name !== 'switchTab' && name !== 'closeTab') return undefined;
  if (!run.tabIds.includes(Number(id))) return `Tab ${id} is not this run’s. Its tabs are ${run.tabIds.join(', ')}.`;
  return name === 'closeTab' && id === run.tabIds[0]
    ? 'The tab in which the run began is the user’s, and stays open.'
    : undefined;
}

function fileFault({ do: name, args: [, file] }: Call, { files }: Run): string | undefined {
  if (name !== 'upload' || files.includes(String(file))) return undefined;
  return `No file named ${JSON.stringify(file)} is attached to the run. ${files.length > 0 ? `Attached: ${files.join(', ')}.` : 'The user must attach it.'}`;
}

/** Why a checked call cannot run on this page, with what is valid instead. `isNext` is false for one further down. */
export function invalidityOf(call: Call, isNext: boolean, run: Run, step: Step, tree: PageTree): string | undefined {
  for (const [at, ref] of refsOf(call).entries()) {
    if (originOf(ref, step).tabId !== run.tabId)
      return `Ref ${ref} belongs to another tab. Use find after switching tabs.`;
    const fault = refFault(call, ref, at === 0, isNext, tree);
    if (fault) return fault;
  }
  return tabFault(call, run) ?? fileFault(call, run);
}
