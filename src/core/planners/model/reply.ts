import { z } from 'zod';
import type { Program } from '../../commands';
import { programFrom } from '../../commands/calls';
import { ProblemError } from '../../problem';
import { clip, oneLine } from '../../text';
import { objectsIn } from './reply-objects';

export interface ModelReply {
  plan?: string[];
  /** A reply that is one of the choices offered has none. */
  step?: string;
  program: Program;
  evidence?: string[];
}

const MAX_REPLY_LENGTH = 500_000;
const MAX_LINES = 20;
const MAX_LINE_LENGTH = 300;
const FORMAT = 'Reply with one JSON object: {"plan": ["…"], "step": "…", "program": "…"}.';

const NO_STEP = '"step" must say in a few words what the program does.';
const NO_PROGRAM = '"program" must be JavaScript in a string, or a list of calls such as [{"do": "click", "ref": 12}].';

const badReply = (fault: string): ProblemError => new ProblemError('bad-reply', `${fault} ${FORMAT}`);

const line = z.string().transform((text) => clip(oneLine(text), MAX_LINE_LENGTH));

/** An optional list in the wrong shape is not worth another call to the model. */
const lines = z
  .preprocess((given) => (typeof given === 'string' ? given.split('\n') : given), z.array(line))
  .transform((texts) => texts.filter(Boolean).slice(0, MAX_LINES))
  .optional()
  .catch(undefined);

const call = z.looseObject({ do: z.string() });
const source = z
  .string()
  .transform((text) => text.trim().replace(/^```\w*\n(.*)```$/s, '$1'))
  .refine((text) => text.trim() !== '');

const replyFields = z.object({
  plan: lines,
  step: line.pipe(z.string().min(1)).optional(),
  program: z.union([
    source,
    z.array(call).min(1),
    call.transform((only) => [only]),
    z
      .array(source)
      .min(1)
      .transform((statements) => statements.join('\n')),
  ]),
  evidence: lines,
});

const isReply = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && ('step' in value || 'program' in value);

/** Some models wrap the reply in a field of their own. */
const unwrapped = (value: unknown): unknown =>
  isReply(value) || Object.keys(value ?? {}).length !== 1 ? value : Object.values(value ?? {})[0];

function onlyReplyIn(text: string): unknown {
  const objects = objectsIn(text).map(({ value, fenced }) => ({ value: unwrapped(value), fenced }));
  if (objects.length === 0) throw badReply(text.trim() ? 'The reply held no JSON.' : 'The reply was empty.');
  const replies = objects.filter(({ value }) => isReply(value));
  if (replies.length === 0) throw badReply('The reply’s JSON is not valid, or has no "step" and "program".');
  const fenced = replies.filter((reply) => reply.fenced);
  const chosen = (fenced.length > 0 ? fenced : replies).map(({ value }) => value);
  // Either could be the one that was meant, and a wrong guess is a wrong click.
  if (new Set(chosen.map((value) => JSON.stringify(value))).size > 1) throw badReply('The reply held several steps.');
  return chosen[0];
}

/** Reads a reply through fences, prose and reasoning. The error's message is written for the model. */
export function parseReply(text: string): ModelReply {
  if (text.length > MAX_REPLY_LENGTH) throw badReply('The reply was far too long.');
  const fields = replyFields.safeParse(onlyReplyIn(text));
  if (!fields.success) throw badReply(fields.error.issues[0]?.path[0] === 'step' ? NO_STEP : NO_PROGRAM);
  const { plan, step, program, evidence } = fields.data;
  if (!step && (typeof program === 'string' || program.length > 1)) throw badReply(NO_STEP);
  return { ...(plan && { plan }), step, program: programFrom(program), ...(evidence && { evidence }) };
}
