import { z } from 'zod';
import { fingerprintSchema } from '../locators/schema';
import { isWebUrl } from '../sites';

export const TASK_VERSION = 1;
export const MAX_STEPS = 500;
export const MAX_VALUE_LENGTH = 20_000;

export const taskName = z.string().trim().min(1, 'Give the task a name.').max(120, 'Use at most 120 characters.');
export const parameterName = z
  .string()
  .regex(/^[\p{L}\p{M}\p{N}_]{1,40}$/u, 'Use up to 40 letters, digits or _ for a parameter’s name.');
export const parameterValue = z.string().max(MAX_VALUE_LENGTH);
export const startUrl = z.string().max(8000).refine(isWebUrl, 'Give an address that starts with http:// or https://.');

/** An argument that is not a target. In text, `{name}` stands for a parameter. */
export const stepValue = z.union([parameterValue, z.number(), z.boolean()]);

const text = z.string().max(2000);

/** A DevTools Recorder file's ways to reach an element. Each is a chain through shadow roots. */
const selectors = z.array(z.array(text).max(20)).max(20);

/** The index of each frame around an element, from the top. */
const frames = fingerprintSchema.shape.frames;

const choiceSchema = z.object({
  fingerprint: fingerprintSchema,
  /** A parameter picks the target: its value takes the place of `text` in the target's name or row. */
  pickedBy: z.object({ parameter: parameterName, text: text.min(1) }).optional(),
  /** From an imported file, until a replay has seen the element. */
  selectors: selectors.optional(),
});

const targetSchema = choiceSchema.extend({
  /** The element before it was last picked again, for Undo. */
  before: choiceSchema.optional(),
  /** In a program: the ref by which its source names the target. */
  ref: z.union([z.number(), z.string().max(40)]).optional(),
  /** The program only reads it, so its text may be anything next time. */
  read: z.boolean().optional(),
});

const queryText = text.optional();

/** A program's query, and a control that it found and the program acted on. */
const findingSchema = z.object({
  query: z.object({ role: queryText, name: queryText, text: queryText }),
  fingerprint: fingerprintSchema,
  /** The query could only mean this one control, not one in each row. */
  single: z.boolean(),
});

/** A question that the page asked in a native dialog, and the answer. `text` was typed into a prompt. */
const answerSchema = z.object({ question: text, accepted: z.boolean(), text: parameterValue.optional() });

/** A request that changed something on the server. Its query and body are not kept. */
const writeSchema = z.object({ method: z.string().max(20), path: text });

/** What the step did when it was recorded. */
const effectSchema = z.object({
  changed: z.boolean(),
  /** The address that it led to. */
  url: z.string().max(8000).optional(),
  /** Some texts that it brought up. */
  appeared: z.array(text).max(20),
  /** The writes that went through. Absent where requests were not watched. */
  writes: z.array(writeSchema).max(20).optional(),
  openedTab: z.boolean().optional(),
  answers: z.array(answerSchema).max(10).optional(),
  /** How release 0.1 kept an accepted question. */
  dialog: text.optional(),
});

const stepFields = {
  id: z.string().min(1).max(64),
  /** Without one, the step is put into words from its command. */
  title: text.optional(),
  targets: z.array(targetSchema).max(200),
  effect: effectSchema.optional(),
  /** The user lets this step run unasked in this task, even if it is risky. */
  approved: z.boolean().optional(),
  /** It is passed over when its target does not show. */
  optional: z.boolean().optional(),
};

const commandStepSchema = z.object({
  ...stepFields,
  kind: z.literal('command'),
  do: z.string().max(40),
  /** The command's other arguments, in order. A tab is its place among the run's tabs, from 0. */
  values: z.array(stepValue).max(100),
});

const programStepSchema = z.object({
  ...stepFields,
  kind: z.literal('program'),
  /** JavaScript, which reads parameters as `$params["name"]`. */
  source: z.string().max(100_000),
  findings: z.array(findingSchema).max(200).optional(),
  /** The ids that the run's tabs had, in order, by which the source may name them. */
  tabs: z.array(z.number()).max(100).optional(),
});

const modelStepSchema = z.object({
  ...stepFields,
  kind: z.literal('model'),
  instruction: z.string().trim().min(1, 'Say what the model should do.').max(5000),
  /** The one command that it came to last time, which stands for as long as the page has the digest `page`. */
  last: z.object({ step: commandStepSchema, page: text }).optional(),
});

/** Like rows on a page. */
export const listSchema = z.object({
  /** The CSS of a row and of the elements around it, outermost first. */
  path: z.array(text).min(1).max(20),
  /** Tells it from other lists with the same path. */
  heading: text.optional(),
  /** `key` is a table's column heading, or else the way from a row to the text. */
  columns: z.array(z.object({ name: text, key: text })).max(100),
  frames,
});

const readingSchema = z.discriminatedUnion('of', [
  /** The step's target, without the words around the value. */
  z.object({ of: z.literal('value'), column: text, before: text, after: text, isFigure: z.boolean() }),
  z.object({ of: z.literal('rows'), list: listSchema, allPages: z.boolean() }),
  /** Passages of the page with today's figures, as the run's answer. */
  z.object({ of: z.literal('passages'), quotes: z.array(text).max(50) }),
]);

const readStepSchema = z.object({ ...stepFields, kind: z.literal('read'), reads: readingSchema });

const waitStepSchema = z.object({
  ...stepFields,
  kind: z.literal('wait'),
  selectors,
  frames,
  /** It waits until the number of visible matches stands so to `count`, or with `negated` until it does not. */
  operator: z.enum(['>=', '==', '<=']),
  count: z.number().int().nonnegative(),
  negated: z.boolean(),
});

export const stepSchema = z.discriminatedUnion('kind', [
  commandStepSchema,
  programStepSchema,
  modelStepSchema,
  readStepSchema,
  waitStepSchema,
]);

export const parameterSchema = z.object({
  name: parameterName,
  default: parameterValue,
  /** An earlier parameter that had the same text, and whose value this one takes unless it is given its own. */
  sameAs: parameterName.optional(),
});

/** When a schedule tells the user of what it read. */
export const watchSchema = z.discriminatedUnion('when', [
  z.object({ when: z.literal('changes'), column: z.string().max(200).optional() }),
  z.object({
    when: z.enum(['above', 'below']),
    value: z.number(),
    column: z.string().max(200).optional(),
    /** The last reading was past the value, and the user has heard of it. */
    passed: z.boolean().optional(),
  }),
]);
export type Watch = z.infer<typeof watchSchema>;

const scheduleSchema = z.object({
  /** Five cron fields, in local time. */
  cron: z.string().max(100),
  params: z.record(parameterName, parameterValue),
  watch: watchSchema.optional(),
  /** Absent while the schedule is off, as it is after a restore. */
  nextAt: z.number().optional(),
});

/** The part of a task that can be shared. */
export const definitionSchema = z.object({
  name: taskName,
  /** The instruction of the run that it was saved from. */
  instruction: z.string().max(4000).optional(),
  /** Absent when the first step opens a page. */
  startUrl: startUrl.optional(),
  parameters: z.array(parameterSchema).max(MAX_STEPS),
  steps: z.array(stepSchema).min(1, 'A task needs a step.').max(MAX_STEPS, `A task may have ${MAX_STEPS} steps.`),
});

export const taskSchema = definitionSchema.extend({
  version: z.literal(TASK_VERSION),
  id: z.string().min(1).max(64),
  createdAt: z.number(),
  updatedAt: z.number(),
  /** It came from a file, so its start page is not yet one that the user chose. */
  imported: z.boolean().optional(),
  schedule: scheduleSchema.optional(),
  lastRun: z.object({ runId: z.string(), at: z.number(), succeeded: z.boolean() }).optional(),
});

export type Target = z.infer<typeof targetSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type ExpectedEffect = z.infer<typeof effectSchema>;
export type StepValue = z.infer<typeof stepValue>;
export type CommandStep = z.infer<typeof commandStepSchema>;
export type ProgramStep = z.infer<typeof programStepSchema>;
export type ModelStep = z.infer<typeof modelStepSchema>;
export type ReadStep = z.infer<typeof readStepSchema>;
export type WaitStep = z.infer<typeof waitStepSchema>;
export type List = z.infer<typeof listSchema>;
export type Answer = z.infer<typeof answerSchema>;
export type Write = z.infer<typeof writeSchema>;
export type TaskStep = z.infer<typeof stepSchema>;
export type Parameter = z.infer<typeof parameterSchema>;
export type TaskDefinition = z.infer<typeof definitionSchema>;
export type Task = z.infer<typeof taskSchema>;
export type Params = Record<string, string>;

/** A line of the list of tasks. */
export type TaskSummary = Omit<Task, 'steps' | 'version'> & { stepCount: number };

export const newStepId = (): string => crypto.randomUUID().slice(0, 8);

export const commandStep = (name: string, targets: Target[] = [], values: StepValue[] = []): CommandStep => ({
  id: newStepId(),
  kind: 'command',
  do: name,
  targets,
  values,
});

export const modelStep = (instruction: string): ModelStep => ({
  id: newStepId(),
  kind: 'model',
  instruction,
  targets: [],
});

export const readStep = (reads: ReadStep['reads'], targets: Target[] = []): ReadStep => ({
  id: newStepId(),
  kind: 'read',
  reads,
  targets,
});

export const answersOf = ({ effect }: TaskStep): Answer[] =>
  effect?.answers ?? (effect?.dialog === undefined ? [] : [{ question: effect.dialog, accepted: true }]);
