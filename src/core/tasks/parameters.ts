import { commandNamed } from '../commands';
import { ProblemError } from '../problem';
import { secretNamesIn } from '../safety/secrets';
import { clip, fold } from '../text';
import { yesOrNo } from '../text/yes-no';
import type { CommandStep, Parameter, Params, StepValue } from './format';

const SLOT = /\{([\p{L}\p{M}\p{N}_]+)\}/gu;

/** The parameter that a slot means: `{NAME}` stands for `name`, unless that could be either of two. */
export function nameMeant(slot: string, names: string[]): string | undefined {
  const alike = names.filter((name) => looseName(name) === looseName(slot));
  return alike.length === 1 ? alike[0] : alike.find((name) => name === slot);
}

/** Fills each `{name}` once, so that braces within a value stay text. */
export const fill = (template: string, params: Params): string =>
  template.replace(SLOT, (slot, name: string) => params[nameMeant(name, Object.keys(params)) ?? ''] ?? slot);

export const slotsIn = (template: string): string[] => [...template.matchAll(SLOT)].map(([, name = '']) => name);

/** A value cannot add a part to an address, unless it is the whole address. */
export function fillUrl(template: string, params: Params): string {
  if (template === `{${slotsIn(template)[0]}}`) return fill(template, params);
  const encoded = Object.entries(params).map(([name, value]) => [name, encodeURIComponent(value.toWellFormed())]);
  return fill(template, Object.fromEntries(encoded));
}

export function filledValues(step: CommandStep, params: Params): StepValue[] {
  const fillIn = commandNamed(step.do)?.parameters[0]?.type === 'url' ? fillUrl : fill;
  const values = step.values.map((value) => (typeof value === 'string' ? fillIn(value, params) : value));
  return step.do === 'check'
    ? values.map((value) => (typeof value === 'string' ? (yesOrNo(value) ?? value) : value))
    : values;
}

/** "Max rent", "max_rent" and "maxRent" are one name. */
export const looseName = (name: string): string => fold(name).replace(/[^\p{L}\p{N}]/gu, '');

export const defaultsOf = (parameters: Parameter[]): Params =>
  Object.fromEntries(parameters.map((parameter) => [parameter.name, parameter.default]));

/** The parameter that this one follows. Another default for either ends that. */
export const leaderOf = (parameters: Parameter[], { sameAs, default: usual }: Parameter): Parameter | undefined =>
  parameters.find((each) => each.name === sameAs && each.default === usual);

/** A value for every parameter: the given one, else that of the parameter it follows, else its default. */
export function withDefaults(parameters: Parameter[], given: Params): Params {
  const known = new Map(Object.entries(given));
  const valueFor = (each: Parameter): string =>
    known.get(each.name) ?? known.get(leaderOf(parameters, each)?.name ?? '') ?? each.default;
  return Object.fromEntries(parameters.map((each) => [each.name, valueFor(each)]));
}

/** Leaves out the values that merely follow another parameter's, so that they go on doing so. */
export function withoutFollowing(parameters: Parameter[], params: Params): Params {
  const follows = (each: Parameter): boolean => params[each.name] === params[leaderOf(parameters, each)?.name ?? ''];
  const following = parameters.filter(follows).map(({ name }) => name);
  return Object.fromEntries(Object.entries(params).filter(([name]) => !following.includes(name)));
}

export function parameterNamed(parameters: Parameter[], name: string): Parameter {
  const meant = nameMeant(
    name,
    parameters.map((each) => each.name),
  );
  const parameter = parameters.find((each) => each.name === meant);
  if (parameter) return parameter;
  const known = parameters.length > 0 ? `It has ${parameters.map((each) => each.name).join(', ')}.` : 'It has none.';
  throw new ProblemError('unknown-parameter', `The task has no parameter named “${clip(name, 60)}”. ${known}`);
}

/** Checks the given names and values, and adds the rest. */
export function resolveParams(parameters: Parameter[], given: Params = {}): Params {
  const chosen = Object.entries(given).map(([name, value]) => {
    const parameter = parameterNamed(parameters, name);
    // Otherwise a row of someone else's file could have a password typed into a public field.
    if (value !== parameter.default && secretNamesIn(value).length > 0) {
      throw new ProblemError(
        'secret-misused',
        `The value of ${parameter.name} names a secret. Only a step may do that.`,
      );
    }
    return [parameter.name, value];
  });
  return withDefaults(parameters, Object.fromEntries(chosen));
}
