import type { Page } from 'playwright-core';

/** The account under which the agent works, in both applications. */
export const USER = { name: 'maya', fullName: 'Maya Lindqvist', password: 'practice-only-1' };

/** What an application stores, one fact a key, such as `harbor/storefront#3 state`. Empty facts are left out. */
export type State = Record<string, string>;

/** A running copy of an application, with sample data of its own. */
export interface App {
  /** Without a closing slash. Its host is a `*.test` name. */
  url: string;
  signIn(page: Page): Promise<void>;
  state(): Promise<State>;
  close(): Promise<void>;
}

export const stateOf = (facts: [key: string, value: unknown][]): State =>
  Object.fromEntries(
    facts
      .map(([key, value]): [string, string] => [
        key,
        (Array.isArray(value) ? value.toSorted().join(', ') : String(value || '')).replaceAll('\r\n', '\n').trim(),
      ])
      .filter(([, value]) => value !== ''),
  );
