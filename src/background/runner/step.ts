import { checkCall } from '../../core/commands/calls';
import { commandNamed } from '../../core/commands/table';
import { invalidityOf } from '../../core/gate/validity';
import { problemOf } from '../../core/problem';
import type { Evaluation } from '../../core/program/types';
import { hadEffect, touchesPage } from '../../core/run/steps';
import type { Call, Run, Step } from '../../core/run/types';
import type { PageTree } from '../../core/tree/types';
import { evaluateProgram } from '../engine/evaluate';
import { act } from './act';
import { finishRun } from './finish';
import { passGate } from './gate';
import { runReadingCommand } from './read';
import type { Turn } from './turn';

function evaluate(
  { remembered, facts }: Run,
  { program, globals, commands, startedAt }: Step,
): Promise<Evaluation> | Evaluation {
  if (typeof program !== 'string') return { calls: program, continues: false };
  const values = commands.filter(({ call }) => commandNamed(call.do)?.returns).map(({ value }) => value ?? null);
  // Each evaluation starts from the top, so it must see the facts as they were when the step began.
  const own = commands.filter(({ call }) => call.do === 'remember');
  const ownKeys = new Set(own.map(({ call }) => String(call.args[0])));
  const kept = Object.entries(facts).filter(([key]) => !ownKeys.has(key));
  const earlier = remembered.slice(0, remembered.length - own.length).map(({ key, value }) => [key, value]);
  return evaluateProgram({
    source: program,
    globals: { facts: Object.fromEntries([...kept, ...earlier]), ...globals },
    values,
    now: startedAt,
  });
}

/** Calls after a change of tab or page cannot be checked against this page, and are checked in their turn. */
function firstFault(calls: Call[], run: Run, step: Step, tree: PageTree): string | undefined {
  const leaves = calls.findIndex((call) => commandNamed(call.do)?.kind === 'Tabs');
  const checkable = leaves === -1 ? calls : calls.slice(0, leaves + 1);
  return checkable.map((call, at) => invalidityOf(call, at === 0, run, step, tree)).find(Boolean);
}

async function refuse(turn: Turn, step: Step, message: string): Promise<void> {
  await turn.record({ type: 'step-ended', outcome: step.commands.some(touchesPage) ? 'failed' : 'invalid', message });
}

/** Runs the next command of the open step, or ends the step. */
async function runNext(turn: Turn, step: Step, calls: Call[], continues: boolean, isFirst: boolean): Promise<void> {
  const [call] = calls;
  if (!call) {
    const didNothing = step.commands.some(touchesPage) && !hadEffect(step);
    await turn.record({ type: 'step-ended', outcome: didNothing ? 'no-effect' : 'done' });
    return;
  }
  const tree = await turn.currentTree();
  // A known fault anywhere keeps all of the calls from running.
  const fault = firstFault(isFirst ? calls : [call], turn.run, step, tree);
  if (fault) return refuse(turn, step, fault);
  if (call.do === 'done' || call.do === 'fail') return finishRun(turn, step, call, tree);
  if (!touchesPage({ call })) return runReadingCommand(turn, step, call, tree);
  const passed = await passGate(turn, step, calls, continues, tree);
  if (passed) await act(turn, step, passed, tree);
}

/** Evaluates the open step's program, and runs its calls as far as they are known. */
export async function continueStep(turn: Turn, opened: Step): Promise<void> {
  const { calls: given, continues, error } = await evaluate(turn.run, opened);
  if (error) return refuse(turn, opened, error);
  let calls: Call[];
  try {
    calls = given.map(checkCall);
  } catch (fault) {
    return refuse(turn, opened, problemOf(fault).message);
  }

  for (let step = opened; ; ) {
    const ran = step.commands.length;
    if (ran === calls.length && continues) return;
    await runNext(turn, step, calls.slice(ran), continues, step === opened);
    const now = turn.run.steps.at(-1);
    const goesOn = turn.run.status === 'running' && !turn.signal.aborted && now?.outcome === 'open';
    if (!goesOn || now.commands[ran]?.state !== 'done') return;
    step = now;
  }
}
