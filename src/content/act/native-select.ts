import { fullLabelOf, looksLikePrompt, type Option, optionNamed } from '../../core/page/acting/options';
import type { Ref } from '../../core/page/types';
import { ProblemError } from '../../core/problem';
import { controlOf } from './elements';
import { announceChange } from './field';
import { targetOf } from './target';

export function nativeSelection(ref: Ref): string[] | undefined {
  const select = controlOf(targetOf(ref));
  return select instanceof HTMLSelectElement ? [...select.selectedOptions].map(({ label }) => label) : undefined;
}

const describe = (option: HTMLOptionElement): Option & { option: HTMLOptionElement } => ({
  option,
  label: option.label,
  aliases: [option.value],
  value: option.value,
  group: option.closest('optgroup')?.label,
});

/** The label by which `select` chooses this option and none of its namesakes. */
export function uniqueLabelOf(option: HTMLOptionElement): string {
  const namesakes = [...(option.closest('select')?.options ?? [])].filter(
    ({ label, value }) => label === option.label && value !== option.value,
  );
  if (namesakes.length === 0) return option.label.trim();
  const full = fullLabelOf(describe(option));
  return namesakes.some((other) => fullLabelOf(describe(other)) === full) ? option.value : full;
}

/** Whether the select shows an entry such as "Move to…", which is no choice. */
export function showsPrompt(ref: Ref): boolean {
  const [option] = (controlOf(targetOf(ref)) as HTMLSelectElement).selectedOptions;
  if (!option || option.value === '' || option.disabled || option.hidden) return true;
  return option.index === 0 && (/^(-1|0|#|none)$/.test(option.value) || looksLikePrompt(option.label));
}

export function selectNative(ref: Ref, labels: string[]): string[] {
  const select = controlOf(targetOf(ref)) as HTMLSelectElement;
  if (labels.length > 1 && !select.multiple) throw new ProblemError('single-choice', 'The list takes one option only.');
  const options = [...select.options].filter((option) => !option.hidden).map(describe);
  const chosen = labels.map((label) => optionNamed(options, label).option);
  const disabled = chosen.find((option) => option.matches(':disabled'));
  if (disabled) throw new ProblemError('disabled', `The option “${disabled.label}” is disabled.`);

  select.focus({ preventScroll: true });
  const before = [...select.selectedOptions];
  if (select.multiple) for (const option of select.options) option.selected = chosen.includes(option);
  else select.selectedIndex = chosen[0]?.index ?? -1;
  const after = [...select.selectedOptions];
  if (after.length !== before.length || after.some((option, at) => option !== before[at])) announceChange(select);
  return after.map(({ label }) => label);
}
