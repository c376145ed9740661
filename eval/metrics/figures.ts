import type { Mean, Rate } from './statistics';
import type { Summary } from './summary';

export const percent = (share: number): string => `${Number((share * 100).toFixed(1))}%`;

const amount = (value: number): string => value.toLocaleString('en', { maximumFractionDigits: value < 100 ? 1 : 0 });

export const rateWords = ({ share, count, of, low, high }: Rate): string =>
  of ? `${percent(share)} (${count} of ${of}; ${percent(low)} to ${percent(high)})` : '';

const meanWords = ({ of, mean, margin }: Mean, format = amount): string =>
  of ? `${format(mean)} ± ${format(margin)}` : '';

const countWords = (counts: Record<string, number>): string =>
  Object.entries(counts)
    .flatMap(([name, count]) => (count ? `${count} ${name}` : []))
    .join(', ');

/** The figures that apply, by name and in words. Ranges are 95% intervals. */
export function figuresOf(summary: Summary): [name: string, value: string][] {
  const tokens = summary.tokensEstimated ? 'tokens (estimated)' : 'tokens';
  const figures = {
    Success: rateWords(summary.success),
    'Episodes that could not be run': String(summary.errors || ''),
    'Attributes satisfied': meanWords(summary.attributes, percent),
    'False claims of success': rateWords(summary.falseClaims),
    'Claims put to the user as doubtful': String(summary.doubted || ''),
    'Wrong commits': rateWords(summary.wrongCommits),
    Exploration: rateWords(summary.exploration),
    Execution: rateWords(summary.execution),
    'Coverage of the evidence': meanWords(summary.coverage, percent),
    'Interface steps per semantic step': summary.interfaceStepsPerSemanticStep?.toFixed(2) ?? '',
    Bifurcations: countWords(summary.bifurcations),
    'Failing parts': countWords(summary.failingParts),
    'Approvals an episode': meanWords(summary.approvals),
    'Model calls an episode': meanWords(summary.calls),
    [`Input ${tokens} an episode`]: meanWords(summary.inputTokens),
    [`Output ${tokens} an episode`]: meanWords(summary.outputTokens),
    'Seconds an episode': meanWords(summary.seconds),
  };
  return Object.entries(figures).filter(([, value]) => value);
}
