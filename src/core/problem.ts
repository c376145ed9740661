/** A remedy that the interface offers as a button. */
export type Fix = 'open-settings' | 'review-sites' | 'add-secret' | 'resume' | 'repair-step';

/** An expected failure. The message names the cause and says what to do. */
export interface Problem {
  code: string;
  message: string;
  fix?: Fix;
}

export class ProblemError extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly fix?: Fix,
  ) {
    super(message);
  }
}

export function problemOf(error: unknown): Problem {
  if (error instanceof ProblemError) {
    return { code: error.code, message: error.message, ...(error.fix && { fix: error.fix }) };
  }
  return { code: 'internal', message: error instanceof Error ? error.message : String(error) };
}
