export const pounds = (amount: number | string): string => `£${Number(amount).toLocaleString('en-GB')}`;

export const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export const counted = (count: number | string, noun: string): string =>
  `${count} ${noun}${Number(count) === 1 ? '' : 's'}`;

export const phrase = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(' ');

/** From an index that starts at 0. */
export const ordinal = (index: number): string => ORDINALS[index] ?? `${index + 1}th`;

export const SAMPLE_PEOPLE = ['Sam', 'Alex', 'Pat', 'Robin', 'Jo', 'Kim'].flatMap((first) =>
  ['Sample', 'Example', 'Placeholder'].map((last) => `${first} ${last}`),
);

export const emailOf = (person: string): string => `${person.toLowerCase().replace(' ', '.')}@example.com`;
