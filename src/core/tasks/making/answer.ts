import { newStepId, type ProgramStep } from '../format';

const NUMBER = /\d(?:[\d.,:]*\d)?/g;

const patternOf = (quote: string): string =>
  quote
    .trim()
    .split(NUMBER)
    .map((part) => part.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replace(/\s+/g, '\\W+'))
    .join(NUMBER.source);

/**
 * A model writes its answer out, and a replay must not repeat that as if it were still true. Where the answer quoted
 * figures from the page, this step reads the same words again with today's figures.
 */
export function answerStep(answer = '', evidence: string[] = []): ProgramStep | undefined {
  const quotes = evidence.filter(
    (quote) => /\p{L}{3}/u.test(quote) && quote.match(NUMBER)?.some((figure) => answer.includes(figure)),
  );
  if (quotes.length === 0) return undefined;
  const source = [
    'const page = read();',
    `const found = [${quotes.map((quote) => `/${patternOf(quote)}/gi`).join(', ')}].flatMap((words) => page.match(words) ?? []);`,
    "if (found.length > 0) done([...new Set(found)].join('\\n\\n'));",
  ].join('\n');
  return { id: newStepId(), kind: 'program', title: 'Read the answer', source, targets: [] };
}
