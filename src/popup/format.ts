import type { Usage } from '../core/run/types';

const compact = new Intl.NumberFormat('en', { notation: 'compact', maximumFractionDigits: 1 });
const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto', style: 'short' });
const dated = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const count = (amount: number, noun: string): string =>
  `${amount.toLocaleString('en')} ${noun}${amount === 1 ? '' : 's'}`;

export function duration(ms: number): string {
  if (ms < 1000) return `${Math.round(ms)} ms`;
  return ms < 90_000 ? `${(ms / 1000).toFixed(1)} s` : `${Math.round(ms / 60_000)} min`;
}

export const dateAndTime = (time: number): string => dated.format(time);

export function ago(time: number): string {
  const minutes = Math.round((time - Date.now()) / 60_000);
  if (minutes === 0) return 'just now';
  if (minutes > -60) return relative.format(minutes, 'minute');
  return minutes > -24 * 60 ? relative.format(Math.round(minutes / 60), 'hour') : dateAndTime(time);
}

/** Tokens, and cost where prices are known. Empty when no model was called. */
export function spending(usage: Usage | undefined): string {
  if (!usage?.calls) return '';
  const tokens = `${usage.estimated ? 'about ' : ''}${compact.format(usage.inputTokens + usage.outputTokens)} tokens`;
  return usage.cost === undefined ? tokens : dotted(tokens, `$${usage.cost.toFixed(usage.cost < 0.1 ? 4 : 2)}`);
}

export const hostOf = (url: string): string => URL.parse(url)?.host ?? '';

export const dotted = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');

/** Models write their sub-instructions in lower case. */
export const sentence = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
