import { ProblemError } from '../../problem';
import { clip, fold, oneLine } from '../../text';

const MAX_LISTED = 30;

export interface Option {
  label: string;
  /** Other texts that name it: its value, or its first line. */
  aliases?: string[];
  /** The heading that it stands under. */
  group?: string;
  /** What the page knows it by, where that can be seen. */
  value?: string;
}

/** "🇨🇦 Canada (+1)" is Canada, but "West Virginia" is not Virginia and "10 beds" is not 1. */
const headOf = (label: string): string =>
  fold(label)
    .replace(/^[^\p{L}\p{N}\p{Sc}<>=≤≥≠±~+−–-]+/u, '')
    .replace(/(\s*\(|,\s|\s[-–—·|]\s).*$/, '');

/** The name that tells an option from its namesakes in other groups. */
export const fullLabelOf = ({ label, group }: Option): string => (group ? `${group}: ${label}` : label);

const bare = (text: string): string => fold(text.replace(/[:>/›,()–—]| - /g, ' '));

/** An entry such as "Move to…" or "- no selection -". */
export const looksLikePrompt = (label: string): boolean => /(…|\.\.\.|[:—–-])$/.test(label.trim());

/** The options that a label means, by the strictest reading that fits any. With `exactly`, only by their own text. */
export function optionsNamed<Each extends Option>(options: Each[], label: string, exactly = false): Each[] {
  const wanted = fold(label);
  const readings: ((option: Each) => boolean)[] = [
    (option) => oneLine(option.label) === oneLine(label),
    (option) => fold(option.label) === wanted,
    ({ label: own, group }) => !!group && [`${group} ${own}`, `${own} ${group}`].map(bare).includes(bare(label)),
  ];
  if (!exactly) {
    readings.push(
      (option) => option.aliases?.some((alias) => fold(alias) === wanted) ?? false,
      (option) => headOf(option.label) === wanted,
      (option) => wanted === '' && option === options[0] && looksLikePrompt(option.label),
    );
  }
  return readings.map((reading) => options.filter(reading)).find((matches) => matches.length > 0) ?? [];
}

function listed(labels: string[]): string {
  const shown = labels.slice(0, MAX_LISTED).map((label) => `“${clip(oneLine(label), 60)}”`);
  return shown.join(', ') + (labels.length > MAX_LISTED ? ` and ${labels.length - MAX_LISTED} more` : '');
}

/** The one option that a label means; the error for any other count lists what there is. */
export function optionNamed<Each extends Option>(options: Each[], label: string): Each {
  const matches = optionsNamed(options, label);
  // One option may be listed twice, under "Popular" and again among the rest.
  const isFirst = (option: Each): boolean =>
    option.label === matches[0]?.label &&
    (option.value === undefined ? option.group === matches[0].group : option.value === matches[0].value);
  if (matches[0] && matches.every(isFirst)) return matches[0];
  if (matches[0]) {
    const full = matches.map(fullLabelOf);
    const names =
      new Set(full).size === full.length ? full : matches.map((option) => option.value ?? fullLabelOf(option));
    throw new ProblemError(
      'unclear-option',
      `“${label}” fits several options: ${listed([...new Set(names)])}. Name one.`,
    );
  }
  const isNear = (text: string): boolean => fold(text).includes(fold(label).slice(0, 3));
  const labels = [...new Set(options.map((option) => option.label))];
  const nearFirst = labels.length > MAX_LISTED ? labels.toSorted((a, b) => +isNear(b) - +isNear(a)) : labels;
  const rest =
    labels.length > 0
      ? `The options are ${listed(nearFirst)}.`
      : 'No options are showing. If the field searches, try a shorter part of the name.';
  throw new ProblemError('unknown-option', `There is no option “${clip(label, 60)}”. ${rest}`);
}
