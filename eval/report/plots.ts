import { type Html, html } from '../html';
import { percent } from '../metrics/figures';
import type { Mean, Rate } from '../metrics/statistics';
import type { Summary } from '../metrics/summary';

/** Lengths are shares of the plot's width. */
interface Bar {
  length: number;
  interval?: [low: number, high: number];
  label: string;
}

type Bars = Record<string, Bar | undefined>;

const rateBar = ({ share, low, high, count, of }: Rate): Bar | undefined =>
  of ? { length: share, interval: [low, high], label: `${percent(share)} · ${count}/${of}` } : undefined;

const meanBar = ({ mean, margin, of }: Mean): Bar | undefined =>
  of
    ? { length: mean, interval: [Math.max(mean - margin, 0), Math.min(mean + margin, 1)], label: percent(mean) }
    : undefined;

const barsOf = <Value>(values: Record<string, Value>, barOf: (value: Value) => Bar | undefined): Bars =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name.replace('-', ' '), barOf(value)]));

function countBars(counts: Record<string, number>): Bars {
  const total = Object.values(counts).reduce((all, count) => all + count, 0);
  return barsOf(counts, (count) => (total ? { length: count / total, label: `${count} of ${total}` } : undefined));
}

const PLOTS: Record<string, (summary: Summary) => Bars> = {
  Outcome: (summary) => ({
    success: rateBar(summary.success),
    attributes: meanBar(summary.attributes),
    'false claims': rateBar(summary.falseClaims),
    'wrong commits': rateBar(summary.wrongCommits),
  }),
  Process: (summary) => ({
    exploration: rateBar(summary.exploration),
    execution: rateBar(summary.execution),
    coverage: meanBar(summary.coverage),
  }),
  'Success by site': ({ byGroup }) => barsOf(byGroup, rateBar),
  'Success by skill': ({ bySkill }) => barsOf(bySkill, rateBar),
  'How failed runs left the path': ({ bifurcations }) => countBars(bifurcations),
  'The failing part': ({ failingParts }) => countBars(failingParts),
  'Success by difficulty': ({ byDifficulty }) => barsOf(byDifficulty, rateBar),
};

function barMarkup({ length, interval, label }: Bar, agent: number): Html {
  const whisker =
    interval && html`<i style="left:${percent(interval[0])};width:${percent(interval[1] - interval[0])}"></i>`;
  return html`<dd><span class="track"><b class="agent-${agent}" style="width:${percent(length)}"></b>${whisker}</span>
    <span><span class="unseen">${'AB'[agent]}: </span>${label}</span></dd>`;
}

function plot(title: string, agents: Bars[]): Html | false {
  const names = [...new Set(agents.flatMap((bars) => Object.keys(bars).filter((name) => bars[name])))];
  const rows = names.map((name) => {
    const bars = agents.map(({ [name]: bar }, agent) => bar && barMarkup(bar, agent));
    return html`<div><dt>${name}</dt>${bars}</div>`;
  });
  return rows.length > 0 && html`<section class="card"><h3>${title}</h3><dl class="plot">${rows}</dl></section>`;
}

/** Every plot that has something to show, with a bar for each agent. */
export const plots = (summaries: Summary[]): Html =>
  html`<div class="plots">${Object.entries(PLOTS).map(([title, barsIn]) => plot(title, summaries.map(barsIn)))}</div>`;
