import { countTokens } from 'gpt-tokenizer/encoding/o200k_base';

/** One line of the report. `holds` is left out for a figure that has no target. */
export interface Row {
  measure: string;
  result: string;
  target?: string;
  holds?: boolean;
}

export function median(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const tokensIn = (text: string): number => countTokens(text, { disallowedSpecial: new Set() });

export const ms = (value: number): string => `${Math.round(value)} ms`;
export const times = (value: number): string => `${value.toFixed(2)}×`;
export const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

export async function timed<Value>(work: () => Promise<Value>): Promise<{ value: Value; time: number }> {
  const start = performance.now();
  const value = await work();
  return { value, time: performance.now() - start };
}

export function tableOf(rows: Row[]): string {
  const lines = rows.map(({ measure, result, target = '', holds }) => {
    return `| ${measure} | ${result} | ${target} | ${holds === undefined ? '' : holds ? 'yes' : '**no**'} |`;
  });
  return ['| Measure | Result | Target | Holds |', '| --- | --- | --- | --- |', ...lines].join('\n');
}
