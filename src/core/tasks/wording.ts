import { wordingOf } from '../commands/calls';
import { familyOf, hasLayoutRow } from '../locators/markup';
import { clip } from '../text';
import { callOf } from './calls';
import { readSelector } from './files/selectors';
import type { CommandStep, Params, Target, TaskStep } from './format';
import { fill } from './parameters';

/** "“Edit” in the row for {customer}" */
export function wordingOfTarget({ fingerprint, pickedBy, selectors }: Target): string {
  const { name, role, item } = fingerprint;
  const known = name || selectors?.[0]?.at(-1);
  const label = known ? `“${clip(known, 60)}”` : `the ${role || 'element'}`;
  if (!pickedBy) return item?.[0] && !hasLayoutRow(fingerprint) ? `${label} in the row “${clip(item[0], 60)}”` : label;
  const slot = `{${pickedBy.parameter}}`;
  if (familyOf(role) === 'field' && name.includes(pickedBy.text)) return `“${name.replace(pickedBy.text, slot)}”`;
  return name.toLowerCase().includes(pickedBy.text.toLowerCase()) ? `“${slot}”` : `${label} in the row for ${slot}`;
}

function titleOf(step: Exclude<TaskStep, CommandStep>): string {
  if (step.kind === 'program') return 'Run a program';
  if (step.kind === 'model') return `Let the model: ${clip(step.instruction, 200)}`;
  if (step.kind === 'wait') {
    const { source, name } = readSelector(step.selectors[0]?.at(-1) ?? '');
    const { operator, count, negated } = step;
    const what = `“${clip(name ?? source, 60)}”`;
    if (operator === '>=' && count === 1) return negated ? `Wait until ${what} is gone` : `Wait for ${what}`;
    const bound = { '>=': 'at least', '==': 'exactly', '<=': 'at most' }[operator];
    return `Wait until there are ${negated ? 'not ' : ''}${bound} ${count} of ${what}`;
  }
  const { reads } = step;
  if (reads.of !== 'rows') return reads.of === 'value' ? `Read “${reads.column}”` : 'Read the answer';
  const columns = clip(reads.list.columns.map(({ name }) => name).join(', '), 80);
  return `Read all rows (${columns}) ${reads.allPages ? 'on all pages' : 'on this page'}`;
}

/** A step in plain words. Parameters show as `{name}` unless their values are given. */
export function wordingOfStep(step: TaskStep, params: Params = {}): string {
  if (step.title) return fill(step.title, params);
  if (step.kind !== 'command') return fill(titleOf(step), params);
  const names = step.targets.map(wordingOfTarget);
  if (step.do === 'check' && typeof step.values[0] === 'string')
    return fill(`Set ${names[0]} to ${step.values[0]}`, params);
  return fill(wordingOf(callOf(step.do, names, step.values), String), params);
}

/** What the page says while it waits for the user to point at a step's target. */
export const requestFor = (step: TaskStep, target: Target, params: Params): string =>
  `Click what now stands for ${fill(wordingOfTarget(target), params)}. The step is: ${wordingOfStep(step, params)}.`;
