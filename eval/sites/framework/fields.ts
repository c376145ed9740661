import { fold } from '../../../src/core/text';

/** The allowed value that a field names, whatever its case, or ''. */
export const oneOf = (fields: URLSearchParams, name: string, allowed: readonly string[]): string =>
  allowed.find((value) => fold(value) === fold(fields.get(name) ?? '')) ?? '';

/** The allowed values that a repeated or comma-separated field names, joined in their standard order. */
export function someOf(fields: URLSearchParams, name: string, allowed: readonly string[]): string {
  const given = fields.getAll(name).flatMap(listOf);
  return allowed.filter((value) => given.includes(value)).join(',');
}

export const listOf = (joined: string): string[] => (joined ? joined.split(',') : []);

/** A positive amount as people type it, such as "£1,500", or ''. */
export const amountIn = (fields: URLSearchParams, name: string): string =>
  String(Number((fields.get(name) ?? '').replace(/[^\d.]/g, '')) || '');

/** The first page is '', so that a new search is not a move between pages. */
export function pageIn(fields: URLSearchParams): string {
  const page = Math.floor(Number(fields.get('page')));
  return page > 1 ? String(page) : '';
}

export const textsIn = <Name extends string>(fields: URLSearchParams, names: readonly Name[]): Record<Name, string> =>
  Object.fromEntries(names.map((name) => [name, (fields.get(name) ?? '').trim()])) as Record<Name, string>;

export function suggest(fields: URLSearchParams, values: readonly string[]): { suggestions: string[] } {
  const typed = fold(fields.get('q') ?? '');
  return { suggestions: values.filter((value) => fold(value).includes(typed)).slice(0, 6) };
}
