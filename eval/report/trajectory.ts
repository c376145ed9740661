import { type Html, html } from '../html';
import { type Diagnosis, diagnose, stepOf } from '../metrics/diagnosis';
import type { EpisodeRecord, StepRecord } from '../runner/results';
import { pageIn } from '../shown-page';
import type { Move } from '../sites/framework/journey';

const moveWords = ({ skill, key, value }: Move): string => `${skill}: ${key} = ${value || '(none)'}`;

export const verdictTag = ({ success, ending }: EpisodeRecord): Html =>
  html`<span class="tag ${success ? 'good' : 'bad'}">${success ? 'succeeded' : ending === 'error' ? 'not run' : 'failed'}</span>`;

function diagnosisWords({ step, part, bifurcation, expected }: Diagnosis): string {
  const how = bifurcation ? `, a ${bifurcation.replace('-', ' ')}` : '';
  const next = expected ? ` A successful run goes on with ${moveWords(expected)}.` : '';
  return `Decided at step ${step + 1}${how}. Failing part: ${part}.${next}`;
}

function frame(step: StepRecord, moves: Move[]): Html {
  const { url, program, outcome, message, changed, actions, prompt } = step;
  const parts = {
    Address: url,
    Program: html`<pre>${program}</pre>`,
    Actions: actions.map(({ wording, failed }) => `${wording}${failed ? ' (failed)' : ''}`).join('; '),
    Outcome: [outcome, message].filter(Boolean).join(': '),
    Changed: changed,
    'Site log': moves.map(moveWords).join('; '),
    'Page shown': prompt && html`<pre class="page" tabindex="0">${pageIn(prompt).trim()}</pre>`,
  };
  const rows = Object.entries(parts).map(([name, value]) => value && html`<dt>${name}</dt><dd>${value}</dd>`);
  return html`<dl class="frame" hidden>${rows}</dl>`;
}

/** One run, step by step. It opens at the decisive step. */
export function trajectory(episode: EpisodeRecord, agent: string): Html {
  const { steps, journey, reason, ending, lastWords } = episode;
  const diagnosis = diagnose(episode);
  const movesIn = (at: number): Move[] => journey?.log.filter((move) => stepOf(steps, move) === at) ?? [];
  const items = steps.map(({ title }, at) => {
    const mark = at === diagnosis?.step && html` <span class="tag bad">decisive</span>`;
    return html`<li><button type="button">${title}${mark}</button></li>`;
  });
  return html`<section class="trajectory" data-start="${diagnosis?.step ?? 0}">
    <h3>${agent} ${verdictTag(episode)}</h3>
    <p>Ended in <code>${ending}</code>${lastWords && `: ${lastWords}`}</p>
    ${reason && html`<p class="fault">${reason} ${diagnosis && diagnosisWords(diagnosis)}</p>`}
    ${
      steps.length > 0 &&
      html`<div class="player"><button type="button" class="play">Play</button>
        <input type="range" aria-label="Step" min="1" max="${steps.length}"></div>
        <div class="replay"><ol>${items}</ol><div>${steps.map((step, at) => frame(step, movesIn(at)))}</div></div>`
    }</section>`;
}
