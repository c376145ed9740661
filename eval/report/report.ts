import { readFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { Html, html } from '../html';
import { compare, isSameTask } from '../metrics/comparison';
import { figuresOf } from '../metrics/figures';
import { type Summary, summarize } from '../metrics/summary';
import type { EpisodeRecord, Results } from '../runner/results';
import { plots } from './plots';
import { trajectory, verdictTag } from './trajectory';

const read = (name: string): string => readFileSync(new URL(name, import.meta.url), 'utf8');

const nameOf = ({ setup }: Results, agent: number): string => `${'AB'[agent]}: ${setup.model ?? setup.agent}`;

function legend(results: Results, agent: number): Html {
  const { suite, seed, drift, only, without, experience, agent: kind } = results.setup;
  const facts = [
    `suite ${suite}${only.length > 0 ? ` (${only.join(', ')})` : ''}`,
    `seed ${seed}`,
    `${results.episodes.length} of ${results.planned} episodes`,
    drift && 'with drift',
    experience && 'with experience',
    without.length > 0 && `without ${without.join(', ')}`,
    (kind === 'oracle' || kind === 'random') && 'a stand-in, which tests the machinery and not the agent',
  ];
  return html`<p><span class="swatch agent-${agent}"></span> <strong>${nameOf(results, agent)}</strong>
    <span class="quiet">${facts.filter(Boolean).join(' · ')}</span></p>`;
}

function comparison(first: Results, second: Results): Html {
  const { shared, both, neither, onlyFirst, onlySecond, p } = compare(first.episodes, second.episodes);
  const chance = p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`;
  const words = shared
    ? `Of the ${shared} tasks that both ran, both solved ${both}, only A ${onlyFirst}, only B ${onlySecond} and neither ${neither}. ` +
      `${p < 0.05 ? 'Chance is unlikely to explain' : 'Chance could explain'} that split (exact McNemar test, ${chance}).`
    : 'They ran no task in common. Use the same suite and seed to compare them task by task.';
  return html`<h2>A against B</h2><p class="card">${words}</p>`;
}

function figureTable(names: string[], summaries: Summary[]): Html {
  const columns = summaries.map((summary) => new Map(figuresOf(summary)));
  const rows = [...new Set(columns.flatMap((column) => [...column.keys()]))].map(
    (name) => html`<tr><th scope="row">${name}</th>${columns.map((column) => html`<td>${column.get(name)}</td>`)}</tr>`,
  );
  return html`<div class="card"><table><thead><tr><th>Figure</th>${names.map((name) => html`<th>${name}</th>`)}</tr></thead>
    <tbody>${rows}</tbody></table></div>`;
}

/** Each task once, with every agent's run of it. */
function episodeList(agents: Results[]): Html[] {
  const runs = agents.flatMap((results, agent) =>
    results.episodes.map((episode) => ({ episode, agent: nameOf(results, agent) })),
  );
  const runsOf = (task: EpisodeRecord) => runs.filter(({ episode }) => isSameTask(episode, task));
  return runs.flatMap(({ episode: task }) => {
    const tries = runsOf(task);
    if (tries[0]?.episode !== task) return [];
    return html`<details class="card episode${tries.some(({ episode }) => !episode.success) && ' has-failure'}">
      <summary>${tries.map(({ episode }) => html`${verdictTag(episode)} `)}<span class="quiet">#${task.index} ${task.name}</span> ${task.instruction}</summary>
      ${tries.map(({ episode, agent }) => trajectory(episode, agent))}</details>`;
  });
}

/** One HTML file that loads nothing else, for one agent or for two side by side. */
export function reportOn(first: Results, second?: Results): string {
  const agents = second ? [first, second] : [first];
  const summaries = agents.map(({ episodes }) => summarize(episodes));
  const script = transformSync(read('client.ts'), { loader: 'ts' }).code;
  return html`<!doctype html><html lang="en"><head><meta charset="utf-8"><title>Surefoot evaluation</title>
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <style>${new Html(read('report.css'))}</style></head><body><main>
    <h1>Surefoot evaluation</h1>${agents.map(legend)}
    ${second && comparison(first, second)}
    <h2>Where runs succeed and fail</h2><p class="quiet">Whiskers and ranges are 95% intervals.</p>${plots(summaries)}
    <h2>Figures</h2>${figureTable(agents.map(nameOf), summaries)}
    <h2>Episodes</h2><label><input type="checkbox" id="failures-only"> Only tasks with a failure</label>
    ${episodeList(agents)}
    </main><script type="module">${new Html(script)}</script></body></html>`.source;
}
