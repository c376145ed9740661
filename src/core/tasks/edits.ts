import { fitOf, isNamedAfter, NONE, WHOLE } from '../locators/picked';
import type { Fingerprint } from '../locators/schema';
import { ProblemError } from '../problem';
import { clip } from '../text';
import {
  modelStep,
  type Params,
  type StepValue,
  type Target,
  type Task,
  type TaskDefinition,
  type TaskStep,
} from './format';
import { defaultsOf, fill, fillUrl, nameMeant, parameterNamed, slotsIn } from './parameters';
import { checkSpelling, inSource, isUsed, mapTemplates, uses } from './usage';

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
  const { pickedBy, fingerprint: old, selectors } = targetOf(task, stepId, at);
  const text = pickedBy && params[pickedBy.parameter];
  // Even an element that does not show the value stands for that value alone: other values must not lead to it.
  return replaceTarget(task, stepId, at, {
    fingerprint,
    pickedBy: pickedBy && text ? { ...pickedBy, text } : pickedBy,
    selectors: undefined,
    before: { fingerprint: old, pickedBy, selectors },
  });
}

/** Puts what a replay saw in the place of an imported selector. It is the same element, so its approval stands. */
export const withSeenTarget: typeof withTarget = (task, stepId, at, fingerprint, params) => {
  const seen = { ...task, ...withTarget(task, stepId, at, fingerprint, params) };
  const targets = stepOf(seen, stepId).targets.with(at, { ...targetOf(seen, stepId, at), before: undefined });
  return withStep(task, stepId, { targets });
};

export function withTargetRestored(task: Task, stepId: string, at: number): Change {
  const { before } = targetOf(task, stepId, at);
  if (!before)
    throw new ProblemError('no-such-target', 'That target has not been picked again, so there is nothing to undo.');
  return replaceTarget(task, stepId, at, { pickedBy: undefined, ...before, before: undefined });
}

export function withParameter(task: Task, name: string, value: string | undefined): Task {
  const known = task.parameters.some((each) => each.name === name);
  const parameters = known ? task.parameters : [...task.parameters, { name, default: '' }];
  return {
    ...task,
    parameters: parameters.map((each) => (each.name === name ? { ...each, default: value ?? each.default } : each)),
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
  const pickedBy = { parameter, text };
  // Later steps on the same record must go where this one now leads.
  const isOnRecord = ({ fingerprint: other, pickedBy: own }: Target): boolean =>
    !own &&
    (fitOf(other.key ?? [], text) === WHOLE ||
      isNamedAfter(other, text) ||
      (other.role === 'link' && other.name === text));
  const later = task.steps.slice(task.steps.indexOf(stepOf(task, stepId)) + 1);
  const steps = task.steps.map((step) =>
    later.includes(step) && step.targets.some(isOnRecord)
      ? {
          ...step,
          approved: undefined,
          targets: step.targets.map((each) => (isOnRecord(each) ? { ...each, pickedBy } : each)),
        }
      : step,
  );
  return { parameters, ...replaceTarget({ ...task, steps }, stepId, at, { pickedBy }) };
}

/** A value that is just a new `{name}` makes that a parameter, with the old value as its default. */
export function withValues(task: Task, stepId: string, values: StepValue[]): Change {
  const step = stepOf(task, stepId);
  if (step.kind !== 'command') throw new ProblemError('not-a-command', 'That step has no values to change.');
  checkSpelling(task, { ...step, values });
  const defaults = defaultsOf(task.parameters);
  const { parameters } = values.reduce<Task>((changed, value, at) => {
    const [name] = slotsIn(String(value));
    const isNew = name !== undefined && value === `{${name}}` && !nameMeant(name, Object.keys(defaults));
    const old = step.values[at] ?? '';
    const usual = typeof old === 'boolean' ? (old ? 'yes' : 'no') : old === value ? '' : fill(String(old), defaults);
    return isNew ? withParameter(changed, name, usual) : changed;
  }, task);
  return { parameters, ...withStep(task, stepId, { values, approved: undefined }) };
}

export function withStepMoved(task: Task, stepId: string, to: number): Change {
  const step = stepOf(task, stepId);
  return { steps: task.steps.filter((each) => each !== step).toSpliced(to, 0, step) };
}

/** A schedule's values go with their parameters. */
function withParametersKept(task: Task, isKept: (name: string) => boolean): Change {
  const params = Object.fromEntries(Object.entries(task.schedule?.params ?? {}).filter(([name]) => isKept(name)));
  return {
    parameters: task.parameters.filter(({ name }) => isKept(name)),
    schedule: task.schedule && { ...task.schedule, params },
  };
}

/** The parameters that only this step used go with it. */
export function withoutStep(task: Task, stepId: string): Change {
  const step = stepOf(task, stepId);
  const steps = task.steps.filter((each) => each !== step);
  return { steps, ...withParametersKept(task, (name) => !uses(step, name) || isUsed({ ...task, steps }, name)) };
}

export function withNewStep(task: Task, step: TaskStep, at = task.steps.length): Change {
  const added = { ...task, steps: task.steps.toSpliced(at, 0, step) };
  return step.kind === 'command' ? withValues(added, step.id, step.values) : added;
}

/** The model takes the step from now on. It must still have the effect that it had. */
export function withModel(task: Task, stepId: string, instruction: string): Change {
  const step = stepOf(task, stepId);
  const left = { ...modelStep(instruction), id: stepId, optional: step.optional, effect: step.effect };
  checkSpelling(task, left);
  return { steps: task.steps.map((each) => (each === step ? left : each)) };
}

/** The steps with a parameter's slots, its uses in programs and its picks replaced. */
function withUsesReplaced(task: Task, name: string, slot: string, code: string, picker?: string): Change {
  const names = task.parameters.map((each) => each.name);
  const inText = (text: string): string =>
    slotsIn(text).some((each) => nameMeant(each, names) === name) ? fill(text, { [name]: slot }) : text;
  const steps = task.steps.map((each): TaskStep => {
    const step = mapTemplates(each, inText);
    const targets = step.targets.map((target) => {
      const { pickedBy } = target;
      return pickedBy?.parameter === name
        ? { ...target, pickedBy: picker ? { ...pickedBy, parameter: picker } : undefined }
        : target;
    });
    if (step.kind !== 'program') return { ...step, targets };
    const source = step.source
      .split(inSource(name))
      .join(code)
      .replace(new RegExp(`\\$params\\.${name}\\b`, 'g'), () => code);
    return { ...step, targets, source };
  });
  return { steps, startUrl: task.startUrl && inText(task.startUrl) };
}

/** Steps that used it have its default from now on. */
export function withoutParameter(task: Task, given: string): Change {
  const { name, default: value } = parameterNamed(task.parameters, given);
  const startUrl = task.startUrl && fillUrl(task.startUrl, { [name]: value });
  return {
    ...withUsesReplaced(task, name, value, JSON.stringify(value)),
    startUrl,
    ...withParametersKept(task, (each) => each !== name),
  };
}

export function withParameterRenamed(task: Task, from: string, to: string): Task {
  const renamed = (name: string): string => (name === from ? to : name);
  const params = Object.entries(task.schedule?.params ?? {}).map(([name, value]) => [renamed(name), value]);
  return {
    ...task,
    ...withUsesReplaced(task, from, `{${to}}`, inSource(to), to),
    parameters: task.parameters.map((each) => ({
      ...each,
      name: renamed(each.name),
      ...(each.sameAs && { sameAs: renamed(each.sameAs) }),
    })),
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
