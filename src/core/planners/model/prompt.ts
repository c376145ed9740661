import type { SiteTool } from '../../commands/site-tools';
import type { PageTree } from '../../page/types';
import { downloadsOf } from '../../run/files';
import { repeatsOfLastStep } from '../../run/progress';
import type { Run } from '../../run/types';
import { placeholderOf } from '../../safety/secrets';
import type { Settings } from '../../settings';
import { clip, oneLine } from '../../text';
import type { Recalled } from '../experience/recall';
import type { Budget } from './budget';
import { asData, factLines, lastStepLines, stepLines, within } from './prompt-log';
import { commandLine } from './prompt-rules';
import { resultLines } from './results';

const MOST_TOOLS = 30;
const TOKENS = { plan: 500, remarks: 400 };

export interface PromptInput {
  run: Run;
  tree: PageTree;
  budget: Budget;
  secrets: { name: string; site: string }[];
  tabs: { id: number; title: string }[];
  tools: SiteTool[];
  recalled?: Recalled;
  without: Settings['without'];
}

const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? [`# ${title}`, ...lines] : []);

function taskLines({ run, secrets }: PromptInput): string[] {
  const names = secrets.slice(0, 10).map(({ name, site }) => `${placeholderOf(name)} (${site})`);
  return [
    run.instruction,
    ...(run.previous ? [`(This follows the task “${clip(oneLine(run.previous.instruction), 300)}”.)`] : []),
    ...(run.files.length > 0 ? [`Attached files: ${run.files.map((name) => JSON.stringify(name)).join(', ')}`] : []),
    ...(names.length > 0 ? [`Secrets that you can type: ${names.join(', ')}`] : []),
    `Today is ${new Date(run.createdAt).toDateString()}.`,
  ];
}

function remarkLines({ run, recalled }: PromptInput): string[] {
  const said = [
    ...run.remarks.map(({ beforeStep, question, text }) => ({
      at: beforeStep,
      text: question ? `To “${clip(asData(question), 100)}”: ${text}` : text,
    })),
    ...run.steps.flatMap(({ outcome, title, message }, at) =>
      outcome === 'rejected'
        ? [{ at, text: `Rejected “${clip(asData(title), 80)}”${message ? `: ${message}` : '.'}` }]
        : [],
    ),
  ].sort((a, b) => a.at - b.at);
  const latest = said.slice(-5);
  const before = (recalled?.rejections ?? []).map(
    ({ step, note }) => `In an earlier task here, rejected “${asData(step)}”${note ? `: ${note}` : '.'}`,
  );
  return [...before, ...latest.map(({ text }) => text)].map(
    (text) => `- ${within(oneLine(text), TOKENS.remarks / Math.max(1, latest.length))}`,
  );
}

function planLines({ run, without }: PromptInput): string[] {
  if (without.includes('planning') || run.plan.length === 0) return [];
  const items = within(run.plan.map((item) => `- ${asData(item)}`).join('\n'), TOKENS.plan);
  return [run.planEditedByUser ? 'The user edited the plan. Follow it:' : 'As it stood before the last step:', items];
}

function exampleLines({ recalled, budget }: PromptInput): string[] {
  if (!recalled?.example) return [];
  const { instruction, commands } = recalled.example;
  return [
    `“${asData(instruction)}” was done as below. If this task is of that kind, do it in one program, done included: put its own values for the names in capitals, add or leave out steps as it asks, and choose records and read the answer in code, by how they read here.`,
    within(commands.map(asData).join('\n'), budget.experience * 0.7),
  ];
}

const placeLines = ({ recalled, budget }: PromptInput): string[] =>
  (recalled?.places ?? []).flatMap(({ instruction, route, shows }) => [
    `Seen during “${clip(asData(instruction), 80)}”:`,
    within([...route, shows].map(asData).join('\n'), budget.experience * 0.25),
  ]);

function toolLines({ tools, budget }: PromptInput): string[] {
  const lines = tools
    .slice(0, MOST_TOOLS)
    .map(({ name, description, inputSchema = {} }, _, shown) =>
      within(
        asData(`${JSON.stringify(name)} ${clip(description, 300)} Input: ${JSON.stringify(inputSchema)}`),
        budget.tools / shown.length,
      ),
    );
  return lines.length > 0 ? [`${commandLine('callTool')} Prefer one that does what the task asks.`, ...lines] : [];
}

function logLines(input: PromptInput): string[] {
  const { run, tree, budget, tabs, without } = input;
  const tabLines = tabs
    .filter(({ id }, at) => at >= tabs.length - 8 || id === run.tabIds[0] || run.sharedTabIds?.includes(id))
    .map(({ id, title }) => `${id}${id === run.tabId ? ' (current)' : ''}: ${clip(asData(title), 50)}`);
  if (without.includes('state')) return section('Tabs', tabLines);
  return [
    ...section('A similar task on this site', exampleLines(input)),
    ...section('Where things are on this site', placeLines(input)),
    ...section(
      'Answer to the earlier task',
      run.previous?.answer ? [within(asData(run.previous.answer), budget.steps)] : [],
    ),
    ...section('Tabs', tabLines),
    ...section('This page’s tools', toolLines(input)),
    ...section(
      'Downloads',
      downloadsOf(run)
        .slice(-8)
        .flatMap(({ name }) => (name ? asData(JSON.stringify(name)) : [])),
    ),
    ...section('Facts', factLines(run, budget.facts)),
    ...section('Steps so far', stepLines(run, budget.steps)),
    ...section('Last step', [...lastStepLines(run, budget.lastStep), ...resultLines(run, tree, budget.results)]),
  ];
}

/** A step's prompt, built from the task's state and never from a growing chat. */
export function promptFor(input: PromptInput, summary: string): string {
  const log = logLines(input);
  const isRepeating = repeatsOfLastStep(input.run) >= 2;
  return [
    ...section('Task', taskLines(input)),
    ...section('The user said', remarkLines(input)),
    ...section('Plan', planLines(input)),
    ...(log.length > 0 ? ['<log>', ...log, '</log>'] : []),
    '<page>',
    summary,
    '</page>',
    ...(isRepeating
      ? ['You have repeated a step without progress. Replan: take another way, ask the user, or fail.']
      : []),
  ].join('\n');
}
