import type { Json } from '../../core/json';
import { recordOf } from '../../core/run/command-record';
import type { CommandResult } from '../../core/run/events';
import type { Call, Step } from '../../core/run/types';
import { findAgain } from '../../core/tasks/replay/findings';
import { clip, fold } from '../../core/text';
import { findAll, findBest } from '../../core/tree/query';
import { readText } from '../../core/tree/read';
import type { PageTree, Query, Ref } from '../../core/tree/types';
import type { Turn } from './turn';

const WAIT_FOR_MS = 10_000;
const POLL_MS = 100;
const MAX_READ_LENGTH = 200_000;

async function waitForText(turn: Turn, text: string, first: PageTree): Promise<CommandResult> {
  const deadline = Date.now() + WAIT_FOR_MS;
  for (let tree = first; !fold(readText(tree)).includes(fold(text)); tree = await turn.look()) {
    turn.signal.throwIfAborted();
    if (Date.now() > deadline)
      return { state: 'failed', error: `“${clip(text, 80)}” did not show within ${WAIT_FOR_MS / 1000} seconds.` };
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
  }
  return { state: 'done' };
}

function resultOf({ do: name, args: [given] }: Call, step: Step, tree: PageTree): Json | undefined {
  const saved = name.startsWith('find') && findAgain(step, given as Query, tree);
  if (saved) return name === 'find' ? (saved[0] ?? null) : saved;
  if (name === 'find') return findBest(tree, given as Query);
  if (name === 'findAll') return findAll(tree, given as Query);
  return name === 'read' ? clip(readText(tree, given as Ref | undefined), MAX_READ_LENGTH) : undefined;
}

export async function askUser(turn: Turn, call: Call): Promise<void> {
  const kind = call.do === 'ask' ? 'question' : 'handover';
  await turn.record({ type: 'waiting', pending: { id: crypto.randomUUID(), kind, text: String(call.args[0]) } });
}

export const isForUser = (call: Call): boolean => call.do === 'ask' || call.do === 'handOver';

/** Runs a command that leaves the page alone, and so needs no approval. */
export async function runReadingCommand(turn: Turn, step: Step, call: Call, tree: PageTree): Promise<void> {
  if (!(await turn.record({ type: 'command-started', record: recordOf(call, step, turn.run.tabId, tree) }))) return;
  if (isForUser(call)) return askUser(turn, call);
  const result: CommandResult =
    call.do === 'waitFor'
      ? await waitForText(turn, String(call.args[0]), tree)
      : { state: 'done', value: resultOf(call, step, tree) };
  await turn.record({ type: 'command-finished', result });
}
