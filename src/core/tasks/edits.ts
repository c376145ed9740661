import { fitOf, NONE } from '../locators/picked';
import type { Fingerprint } from '../locators/schema';
import { ProblemError } from '../problem';
import { clip } from '../text';
import type { Params, StepValue, Target, Task, TaskDefinition, TaskStep } from './format';
import { defaultsOf, fill, slotsIn } from './parameters';

type Change = Partial<Task>;

export function stepOf({ steps }: Task, stepId: string): TaskStep {
  const step = steps.find(({ id }) => id === stepId);
  if (!step) throw new ProblemError('no-such-step', 'That step is no longer in the task.');
  return step;
}

export function targetOf(task: Task, stepId: string, at: number): Target {
  const target = stepOf(task, stepId).targets[at];
  if (!target) throw new ProblemError('no-such-target', 'That step has no such target.');
  return target;
}

export function withStep(task: Task, stepId: string, change: Partial<TaskStep>): Change {
  const step = stepOf(task, stepId);
  return { steps: task.steps.map((each) => (each === step ? ({ ...step, ...change } as TaskStep) : each)) };
}

/** An approval was for the step as it stood, so a new target or value ends it. */
function replaceTarget(task: Task, stepId: string, at: number, change: Partial<Target>): Change {
  const target = { ...targetOf(task, stepId, at), ...change };
  return withStep(task, stepId, { targets: stepOf(task, stepId).targets.with(at, target), approved: undefined });
}

const holds = ({ name, item = [], section = '' }: Fingerprint, text: string): boolean =>
  fitOf([name, ...item, section], text) > NONE;

/** Gives a step another element, which was chosen while the parameters had the values `params`. */
export function withTarget(
  task: Task,
  stepId: string,
  at: number,
  fingerprint: Fingerprint,
  params: Params = defaultsOf(task.parameters),
): Change {
  const { pickedBy } = targetOf(task, stepId, at);
  const text = pickedBy && params[pickedBy.parameter];
  // Even an element that does not show the value stands for that value alone: other values must not lead to it.
  return replaceTarget(task, stepId, at, {
    fingerprint,
    pickedBy: pickedBy && text ? { ...pickedBy, text } : pickedBy,
  });
}

export function withParameter(task: Task, name: string, value: string | undefined): Task {
  const known = task.parameters.some((each) => each.name === name);
  const parameters = known ? task.parameters : [...task.parameters, { name, default: '' }];
  return {
    ...task,
    parameters: parameters.map((each) => (each.name === name ? { name, default: value ?? each.default } : each)),
  };
}

export function withPick(task: Task, stepId: string, at: number, parameter: string | null, given?: string): Change {
  if (parameter === null) return replaceTarget(task, stepId, at, { pickedBy: undefined });
  const { fingerprint } = targetOf(task, stepId, at);
  const known = task.parameters.find(({ name }) => name === parameter);
  const text =
    given || (known && holds(fingerprint, known.default) ? known.default : (fingerprint.item?.[0] ?? fingerprint.name));
  if (!holds(fingerprint, text)) {
    throw new ProblemError('not-in-target', `“${clip(text, 60)}” is neither in the target’s name nor in its row.`);
  }
  const { parameters } = withParameter(task, parameter, known?.default || text);
  return { parameters, ...replaceTarget(task, stepId, at, { pickedBy: { parameter, text } }) };
}

/** A value that is just a new `{name}` makes that a parameter, with the old value as its default. */
export function withValues(task: Task, stepId: string, values: StepValue[]): Change {
  const step = stepOf(task, stepId);
  if (step.kind !== 'command') throw new ProblemError('not-a-command', 'A program has no values to change.');
  const defaults = defaultsOf(task.parameters);
  const { parameters } = values.reduce<Task>((changed, value, at) => {
    const [name] = slotsIn(String(value));
    const isNew = name !== undefined && value === `{${name}}` && !Object.hasOwn(defaults, name);
    return isNew ? withParameter(changed, name, fill(String(step.values[at] ?? ''), defaults)) : changed;
  }, task);
  return { parameters, ...withStep(task, stepId, { values, approved: undefined }) };
}

export function withStepMoved(task: Task, stepId: string, to: number): Change {
  const step = stepOf(task, stepId);
  return { steps: task.steps.filter((each) => each !== step).toSpliced(to, 0, step) };
}

const inSource = (name: string): string => `$params[${JSON.stringify(name)}]`;

const uses = (step: TaskStep, name: string): boolean =>
  step.targets.some(({ pickedBy }) => pickedBy?.parameter === name) ||
  (step.kind === 'program'
    ? step.source.includes(inSource(name)) || step.source.includes(`$params.${name}`)
    : step.values.some((value) => slotsIn(String(value)).includes(name)));

/** The parameters that only this step used go with it. */
export function withoutStep(task: Task, stepId: string): Change {
  const step = stepOf(task, stepId);
  const steps = task.steps.filter((each) => each !== step);
  const isUsed = (name: string): boolean =>
    steps.some((each) => uses(each, name)) || slotsIn(task.startUrl ?? '').includes(name);
  const parameters = task.parameters.filter(({ name }) => !uses(step, name) || isUsed(name));
  const kept = Object.entries(task.schedule?.params ?? {}).filter(([name]) =>
    parameters.some((each) => each.name === name),
  );
  return { steps, parameters, schedule: task.schedule && { ...task.schedule, params: Object.fromEntries(kept) } };
}

export function withParameterRenamed(task: Task, from: string, to: string): Task {
  const renamed = (name: string): string => (name === from ? to : name);
  const inText = (text: string): string => fill(text, { [from]: `{${to}}` });
  const steps = task.steps.map((step): TaskStep => {
    const targets = step.targets.map(({ pickedBy, ...target }) => ({
      ...target,
      pickedBy: pickedBy && { ...pickedBy, parameter: renamed(pickedBy.parameter) },
    }));
    const title = step.title && inText(step.title);
    if (step.kind === 'program')
      return { ...step, title, targets, source: step.source.split(inSource(from)).join(inSource(to)) };
    return {
      ...step,
      title,
      targets,
      values: step.values.map((value) => (typeof value === 'string' ? inText(value) : value)),
    };
  });
  const params = Object.entries(task.schedule?.params ?? {}).map(([name, value]) => [renamed(name), value]);
  return {
    ...task,
    steps,
    startUrl: task.startUrl && inText(task.startUrl),
    parameters: task.parameters.map((each) => ({ ...each, name: renamed(each.name) })),
    schedule: task.schedule && { ...task.schedule, params: Object.fromEntries(params) },
  };
}

/** Saving a replay makes a copy of its task, with the replay's values as the defaults. */
export const copyWith = ({ startUrl, steps, parameters }: Task, name: string, params: Params): TaskDefinition => ({
  name,
  startUrl,
  steps: steps.map(({ approved: _approved, ...step }) => step),
  parameters: parameters.map((each) => ({ ...each, default: params[each.name] ?? each.default })),
});
