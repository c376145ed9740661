import { clip, oneLine } from '../../src/core/text';
import { diagnose } from '../metrics/diagnosis';
import { figuresOf, rateWords } from '../metrics/figures';
import type { Summary } from '../metrics/summary';
import type { EpisodeRecord, Results } from './results';

export function progressLine(episode: EpisodeRecord, { planned, episodes }: Results): string {
  const { index, name, success, ending, steps, ms, reason = '' } = episode;
  const mark = success ? 'ok' : ending === 'error' ? 'ERROR' : 'FAILED';
  const succeeded = episodes.filter((each) => each.success).length;
  const head = `${episodes.length}/${planned} (${succeeded} ok)`.padEnd(18);
  const diagnosis = diagnose(episode);
  const where = diagnosis ? `${diagnosis.part}, step ${diagnosis.step + 1}: ` : '';
  const why = success ? '' : `  ${where}${clip(oneLine(reason), 200)}`;
  return `${head} #${index} ${name} ${mark}, ${steps.length} steps, ${Math.round(ms / 1000)} s${why}`;
}

export function summaryLines(summary: Summary): string[] {
  const rows = [
    ...figuresOf(summary),
    ...Object.entries(summary.byGroup).map(([group, rate]) => [
      group,
      `${rateWords(rate)}, ${summary.approvalsByGroup[group]?.mean.toFixed(1)} approvals`,
    ]),
  ];
  const width = Math.max(...rows.map(([name = '']) => name.length));
  return rows.map(([name = '', value]) => `${name.padEnd(width)}  ${value}`);
}
