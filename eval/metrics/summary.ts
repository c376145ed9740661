import type { EpisodeRecord } from '../runner/results';
import { LEVELS, SKILLS } from '../sites/framework/journey';
import { BIFURCATIONS } from './bifurcation';
import { diagnose, FAILING_PARTS, skillsIn } from './diagnosis';
import { committedWrongly, coverageOf, explored } from './process';
import { type Mean, meanOf, type Rate, rateOf, sum } from './statistics';

const tableOf = <Value>(keys: readonly string[], valueFor: (key: string) => Value): Record<string, Value> =>
  Object.fromEntries(keys.map((key) => [key, valueFor(key)]));

const actionCount = ({ steps }: EpisodeRecord): number => steps.flatMap(({ actions }) => actions).length;

const successOf = (some: EpisodeRecord[]): Rate => rateOf(some.map(({ success }) => success));

const approvalsOf = (some: EpisodeRecord[]): Mean => meanOf(some.map(({ approvals }) => approvals));

function attributeShare({ attributes = {} }: EpisodeRecord): number | undefined {
  const met = Object.values(attributes);
  return met.length > 0 ? met.filter(Boolean).length / met.length : undefined;
}

/** The metrics that docs/evaluation.md defines. An episode that ended in an error counts as a failure. */
export function summarize(episodes: EpisodeRecord[]) {
  const logged = episodes.flatMap((episode) => (episode.journey ? [{ ...episode, journey: episode.journey }] : []));
  const diagnoses = episodes.flatMap((episode) => diagnose(episode) ?? []);
  const skills = logged.map(skillsIn);
  const semanticSteps = sum(logged.map(({ journey }) => journey.log.length));
  const groups = [...new Set(episodes.map(({ group }) => group))];
  const byGroup = <Value>(measure: (some: EpisodeRecord[]) => Value) =>
    tableOf(groups, (name) => measure(episodes.filter(({ group }) => group === name)));
  return {
    success: successOf(episodes),
    errors: episodes.filter(({ ending }) => ending === 'error').length,
    attributes: meanOf(episodes.map(attributeShare)),
    falseClaims: rateOf(episodes.map(({ ending, success }) => (ending === 'done' ? !success : undefined))),
    wrongCommits: rateOf(logged.map(({ journey }) => committedWrongly(journey))),
    exploration: rateOf(logged.map(({ journey }) => explored(journey))),
    execution: successOf(logged.filter(({ journey }) => explored(journey))),
    coverage: meanOf(logged.map(({ journey }) => coverageOf(journey))),
    interfaceStepsPerSemanticStep: semanticSteps ? sum(logged.map(actionCount)) / semanticSteps : undefined,
    byGroup: byGroup(successOf),
    bySkill: Object.fromEntries(SKILLS.map((skill) => [skill, rateOf(skills.map((shown) => shown[skill]))])),
    byDifficulty: tableOf(LEVELS, (level) =>
      successOf(logged.filter(({ journey }) => journey.difficulty.level === level)),
    ),
    bifurcations: tableOf(BIFURCATIONS, (kind) => diagnoses.filter(({ bifurcation }) => bifurcation === kind).length),
    failingParts: tableOf(FAILING_PARTS, (name) => diagnoses.filter(({ part }) => part === name).length),
    doubted: episodes.filter(({ doubted }) => doubted).length,
    approvals: approvalsOf(episodes),
    approvalsByGroup: byGroup(approvalsOf),
    calls: meanOf(episodes.map(({ usage }) => usage.calls)),
    inputTokens: meanOf(episodes.map(({ usage }) => usage.inputTokens)),
    outputTokens: meanOf(episodes.map(({ usage }) => usage.outputTokens)),
    tokensEstimated: episodes.some(({ usage }) => usage.estimated),
    seconds: meanOf(episodes.map(({ ms }) => ms / 1000)),
  };
}

export type Summary = ReturnType<typeof summarize>;
