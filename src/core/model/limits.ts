import { estimateTokens } from '../page/tokens';
import type { ModelRequest } from './types';

/** What is known of how much a model can take. */
export interface Limits {
  /** The tokens of prompt and reply together. */
  window?: number;
  /** The most that `max_tokens` may be. */
  maxOutput?: number;
  /** The model's size, in billions of parameters. */
  billions?: number;
}

/** Room for a reasoning model to think, and an end for a small model that rambles. */
const USUAL_OUTPUT = 8192;
/** With less, a reply could not hold a program. */
export const LEAST_OUTPUT = 256;
/** Below this size, models write too many programs that cannot run. */
const SMALL_BILLIONS = 5;
/** Below this one, they cannot find a control in a page. */
const TINY_BILLIONS = 2;

const STATED_WINDOW =
  /(?:context.?(?:length|size|window|limit)|n_ctx|tokens allowed|\bLimit)(?: is| of| only|[ :("]){0,8}(\d{4,7})\b|> (\d{4,7}) maximum/;
const SIZE_IN_NAME = /(?<![a-z\d.])e?(?:(\d+(?:\.\d+)?)b|(\d{2,3})m)\b/gi;

export const promptTokensOf = ({ system, user }: ModelRequest): number => estimateTokens(system) + estimateTokens(user);

/** Some servers count the room kept for the reply against the window, or against the account's credit. */
export const maxOutputFor = (promptTokens: number, { window = Infinity, maxOutput = USUAL_OUTPUT }: Limits): number =>
  Math.min(maxOutput, Math.max(LEAST_OUTPUT, window - promptTokens));

/** The window that an error about a long prompt states. Groq's is the account's tokens a minute. */
export function windowIn(error: string): number | undefined {
  const [, before, after] = STATED_WINDOW.exec(error.replace(/(?<=\d),(?=\d{3}\b)/g, '')) ?? [];
  return Number(before ?? after) || undefined;
}

/** A `max_tokens` below `asked`: the nearest that the error names, or else a quarter. */
export function lowerOutput(error: string, asked: number): number | undefined {
  const named = (error.match(/\b\d+\b/g) ?? []).map(Number).filter((count) => count >= LEAST_OUTPUT && count < asked);
  const lower = named.length > 0 ? Math.max(...named) : Math.floor(asked / 4);
  return lower >= LEAST_OUTPUT ? lower : undefined;
}

/**
 * The window of a server that cut the prompt short without a word. It then counts exactly a power of two, or two over
 * half of one, and fewer tokens than were sent.
 */
export function windowThatCut(counted: number, sent: number): number | undefined {
  if (sent < counted * 1.1) return undefined;
  return [4096, 8192, 16_384, 32_768].find((window) => [window, window - 1, window / 2 + 2].includes(counted));
}

/** The size in a name such as `qwen3:8b` or `SmolLM2-135M`. A mixture's active part, as in `30b-a3b`, is not it. */
export function billionsIn(name: string): number | undefined {
  const sizes = [...name.replaceAll('_', '-').matchAll(SIZE_IN_NAME)].map(([, b, m]) => Number(b ?? Number(m) / 1000));
  return sizes.length > 0 ? Math.max(...sizes) : undefined;
}

export const isSmall = (billions: number | undefined): boolean => billions !== undefined && billions < SMALL_BILLIONS;

export const isTiny = (billions: number | undefined): boolean => billions !== undefined && billions < TINY_BILLIONS;
