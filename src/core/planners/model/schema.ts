import { type CommandName, commands } from '../../commands';
import type { Parameter } from '../../commands/define';
import type { Json } from '../../json';
import type { ControlNode } from '../../page/types';
import { STANDING_COMMANDS } from './prompt-rules';

type Schema = { [key: string]: Json };

export interface SchemaOptions {
  planning: boolean;
  /** Names of the attached files. */
  files: string[];
  /** The run's other tabs. */
  tabs?: number[];
}

/** One call that a model may choose by its label. */
export interface Choice {
  label: string;
  command: CommandName;
  control?: ControlNode;
  /** The only values that some of its arguments may have, by name. */
  values?: Record<string, string[] | boolean[]>;
}

const MAX_CALLS = 5;
/** A longer list of options would slow the server's grammar more than it helps. */
const MAX_OPTIONS = 100;
const KEYS = 'Enter Escape Tab Space Backspace Delete ArrowDown ArrowUp ArrowLeft ArrowRight Control+A'.split(' ');

const text = (maxLength: number, minLength = 1): Schema => ({ type: 'string', minLength, maxLength });
const list = (items: Schema, minItems: number, maxItems: number): Schema => ({
  type: 'array',
  items,
  minItems,
  maxItems,
});

/** Every field is required and no other is allowed, as strict structured output demands. */
const object = (properties: Record<string, Schema>): Schema => ({
  type: 'object',
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

/** `undefined` when there is nothing to choose from. */
const oneOf = (values: (string | number | boolean)[]): Schema | undefined =>
  values.length > 0
    ? { type: typeof values[0] === 'number' ? 'integer' : typeof values[0], enum: [...new Set(values)] }
    : undefined;

function targetsOf(name: CommandName, controls: ControlNode[]): ControlNode[] {
  const command = commands[name];
  const needs = name === 'scroll' ? [name] : command.kind === 'action' ? command.needs : undefined;
  return controls.filter(({ blocked, actions }) => !blocked && (needs?.some((need) => actions.includes(need)) ?? true));
}

function argumentSchema(parameter: Parameter, targets: ControlNode[], options: SchemaOptions): Schema | undefined {
  if (parameter.name === 'key') return text(40);
  switch (parameter.type) {
    case 'ref':
      return oneOf(targets.map(({ ref }) => ref));
    case 'texts': {
      const labels = targets[0]?.options ?? [];
      return list((labels.length <= MAX_OPTIONS && oneOf(labels)) || text(100), 1, 5);
    }
    case 'flag':
      return { type: 'boolean' };
    case 'file':
      return oneOf(options.files);
    case 'keys':
      return oneOf(KEYS);
    case 'modifiers':
      return oneOf(['Shift', 'Control']);
    case 'number':
      return { type: 'integer' };
    case 'tab':
    case 'openedTab':
      return oneOf(options.tabs ?? []);
    case 'direction':
      return oneOf(['up', 'down', 'left', 'right', 'top', 'bottom']);
    case 'url':
      return { type: 'string', pattern: '^https?://[!#-Z_a-z~]{1,300}$' };
    case 'query':
      return object({ text: text(80) });
    case 'text':
    case 'value':
    case 'content':
      return text(600, 0);
  }
}

/** The forms of one command that are valid now. */
function callSchemas(name: CommandName, controls: ControlNode[], options: SchemaOptions): Schema[] {
  // Optional numbers are points within an element, which mean nothing without a screenshot.
  const all = commands[name].parameters.filter(({ type, optional }) => !(optional && type === 'number'));
  const withoutRef = all.filter(({ type, optional }) => !(optional && type === 'ref'));
  const targets = targetsOf(name, controls);
  // Each select has options of its own.
  const targetSets = all.some(({ type }) => type === 'texts') ? targets.map((target) => [target]) : [targets];
  return (withoutRef.length < all.length ? [withoutRef, all] : [all]).flatMap((parameters) =>
    targetSets.flatMap((set): Schema[] => {
      const fields = parameters.map((parameter) => [parameter.name, argumentSchema(parameter, set, options)]);
      if (fields.some(([, schema]) => !schema)) return [];
      return [object({ do: { type: 'string', enum: [name] }, ...Object.fromEntries(fields) })];
    }),
  );
}

/** A reply of bounded length whose program can hold only the pairs of command and ref that are valid now. */
export function replySchema(controls: ControlNode[], options: SchemaOptions): Schema {
  const calls = STANDING_COMMANDS.flatMap((name) => callSchemas(name, controls, options));
  return object({
    ...(options.planning && { plan: list(text(100), 0, 8) }),
    step: text(100),
    program: list({ anyOf: calls }, 1, MAX_CALLS),
    evidence: list(text(120), 0, 3),
  });
}

/** A reply that is one of the choices. The label comes first, so that the model picks by words and the rest follows. */
export function choiceSchema(choices: Choice[], wantsEvidence: boolean, options: SchemaOptions): Schema {
  const calls = choices.flatMap(({ label, command, control, values = {} }): Schema[] => {
    const fields = commands[command].parameters
      .filter(({ type, optional }) => !optional || (type !== 'number' && type !== 'ref'))
      .map((parameter) => {
        const given = values[parameter.name];
        if (wantsEvidence && command === 'done') return [parameter.name, text(600)];
        return [parameter.name, given ? oneOf(given) : argumentSchema(parameter, control ? [control] : [], options)];
      });
    if (fields.some(([, schema]) => !schema)) return [];
    return [object({ control: oneOf([label]), do: oneOf([command]), ...Object.fromEntries(fields) })];
  });
  return object({ program: list({ anyOf: calls }, 1, 1), ...(wantsEvidence && { evidence: list(text(120), 1, 3) }) });
}
