import type { Params } from './format';

const SLOT = /\{([\p{L}\p{M}\p{N}_]+)\}/gu;

/** Fills each `{name}` once, so that braces within a value stay text. */
export const fill = (template: string, params: Params): string =>
  template.replace(SLOT, (slot, name: string) => (Object.hasOwn(params, name) ? (params[name] ?? slot) : slot));
