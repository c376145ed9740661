import type { Script, ScriptedReply } from '../harness/scripted-model';
import { controlsIn, isUsable, type ShownControl } from '../shown-page';
import type { ScriptStep, Target } from './framework/script';
import type { Task } from './tasks';

const code = (value: unknown): string => JSON.stringify(value);

/** An expression for the target's ref. `find` also matches parts of names, so the longest wording goes first. */
function searchFor({ role, names, within }: Target): string {
  const scope = within ? `, within: find({ role: 'listitem', text: ${code(within)} })` : '';
  const queries = names
    .toSorted((a, b) => b.length - a.length)
    .map((name) => `find({ role: '${role}', name: ${code(name)}${scope} })`);
  return queries.join(' ?? ');
}

function shownRef({ role, names, within }: Target, shown: ShownControl[]): number | undefined {
  const matches = shown.filter((control) => control.role === role && names.includes(control.name) && isUsable(control));
  return matches.length === 1 && !within ? matches[0]?.ref : undefined;
}

/** The program for one step. It uses a ref from `shown` if one fits, and otherwise searches the whole page. */
export function programFor(step: ScriptStep, shown: ShownControl[] = []): ScriptedReply['program'] {
  if (step.do === 'back') return [{ do: 'back' }];
  if (step.do === 'fail') return [{ do: 'fail', reason: step.say }];
  if (step.do === 'done') {
    return step.pattern ? `done(read().match(new RegExp(${code(step.pattern)}))[1])` : [{ do: 'done' }];
  }
  const ref = shownRef(step.target, shown);
  if (ref === undefined) return `${step.do}(${searchFor(step.target)}${'text' in step ? `, ${code(step.text)}` : ''})`;
  if (step.do === 'select') return [{ do: 'select', ref, labels: [step.text] }];
  return [{ do: step.do, ref, ...('text' in step && { text: step.text }) }];
}

/**
 * Stands in for the model with the task's reference script, one step a reply. It knows controls only by role and name,
 * reads answers off the page, and never tries a step again: any fault in the product fails the episode.
 */
export function oracleFor({ script }: Pick<Task, 'script'>): Script {
  let next = 0;
  return (prompt) => {
    // A `done` that is doubted is said again.
    const rest = script.slice(Math.min(next++, script.length - 1));
    const step = rest[0] as ScriptStep;
    return { plan: rest.map(({ say }) => say), step: step.say, program: programFor(step, controlsIn(prompt)) };
  };
}
