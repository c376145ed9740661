import browser from 'webextension-polyfill';
import type { GivenCall } from '../../core/commands';
import { wordingOf } from '../../core/commands/calls';
import type { Json } from '../../core/json';
import type { Limits } from '../../core/model/limits';
import { isSmall, isTiny, promptTokensOf } from '../../core/model/limits';
import type { ModelRequest, ModelResponse } from '../../core/model/types';
import { estimateTokens } from '../../core/page/tokens';
import type { PageTree } from '../../core/page/types';
import { tagFor } from '../../core/planners/experience/places';
import { recall } from '../../core/planners/experience/recall';
import {
  ASSUMED_WINDOW,
  type Freedom,
  logBudget,
  pageBudget,
  pageWanted,
  ROOMY_WINDOW,
  replyRoom,
  resultsBudget,
} from '../../core/planners/model/budget';
import type { PromptInput } from '../../core/planners/model/prompt';
import { promptFor } from '../../core/planners/model/prompt';
import { systemPrompt } from '../../core/planners/model/prompt-rules';
import { parseReply } from '../../core/planners/model/reply';
import { replySchema } from '../../core/planners/model/schema';
import { SHORTLIST_RULES, withShortlist } from '../../core/planners/model/shortlist';
import type { Problem } from '../../core/problem';
import { ProblemError, problemOf } from '../../core/problem';
import { addUsage } from '../../core/run/apply-proposal';
import { isClientsOwn, isOpenTo } from '../../core/run/client';
import { checkDone } from '../../core/run/done-check';
import type { Proposal } from '../../core/run/events';
import { fileNamesOf } from '../../core/run/files';
import { interventionFor } from '../../core/run/progress';
import type { Run, Usage } from '../../core/run/types';
import { nameIn } from '../../core/safety/shown';
import type { Settings } from '../../core/settings';
import { siteOf } from '../../core/sites';
import { clip } from '../../core/text';
import { toolsOf } from '../commands/webmcp';
import { BUILT_IN_LIMITS, builtInAvailable, completeBuiltIn } from '../model/built-in';
import { complete, limitsOf } from '../model/client';
import { screenshot } from '../page/screenshot';
import { rankPage, summarizePage } from '../ranking/summarize';
import { readExperience } from '../storage/experience';
import { writeExchange } from '../storage/run-parts';
import { readRun } from '../storage/runs';
import { isBlockedNow } from '../storage/settings';
import { listSecrets, redactor } from '../storage/vault';
import type { Planner, PlannerInput } from './planner';

/** How often a prompt is made again, shorter, when it proves too long. */
const SHORTENINGS = 3;

/** A model is held to valid calls if it is small, or once most of its replies in this run could not be used. */
function isHeld({ steps }: Run, model: Settings['model'], { billions }: Limits): boolean {
  if (!model) return true;
  if (model.constrain === 'always' || model.constrain === 'never') return model.constrain === 'always';
  let unusable = 0;
  return (
    isSmall(billions) ||
    steps.some(({ outcome, commands }, at) => {
      if (outcome === 'invalid' && commands.length === 0) unusable++;
      return unusable >= 2 && unusable * 2 > at + 1;
    })
  );
}

const freedomOf = (run: Run, model: Settings['model'], limits: Limits): Freedom =>
  !isHeld(run, model, limits) ? 'program' : isTiny(limits.billions) ? 'shortlist' : 'calls';

async function requestFor(
  { run, tree, settings }: PlannerInput,
  window: number,
  freedom: Freedom,
): Promise<ModelRequest> {
  const [held, isListed] = [freedom !== 'program', freedom === 'shortlist'];
  const { without } = settings;
  const planning = !without.includes('planning');
  const style = held ? 'calls' : window < ROOMY_WINDOW ? 'brief' : 'full';
  const system = isListed ? SHORTLIST_RULES : systemPrompt(style, planning);
  const secrets = (await listSecrets()).filter(({ site }) =>
    [siteOf(tree.url), ...run.seenSites].includes(siteOf(site)),
  );
  const tools = held ? [] : (await redactor(tree.url))(await toolsOf(run.tabId, tree.url));
  const recalled = settings.useExperience ? recall((await readExperience()).episodes, run) : undefined;

  const room = Math.max(0, window - replyRoom(window) - estimateTokens(system));
  const leftBy = (input: PromptInput): number => room - estimateTokens(promptFor(input, ''));
  const logged = { recalled, run, tree, secrets, tools, tabs: await tabsOf(run), without, budget: logBudget(room) };
  const around = { ...logged, budget: { ...logged.budget, results: resultsBudget(leftBy(logged)) } };
  const pageTokens = pageBudget(settings.summaryTokens ?? pageWanted(run, tree, freedom), leftBy(around));

  const last = run.steps.at(-1);
  const focus = {
    goal: [run.instruction, run.remarks.at(-1)?.text].filter(Boolean).join(' '),
    step: run.plan.slice(0, 2).join('; ') || undefined,
    history: run.steps.slice(-5).map(({ title }) => title),
    fresh: last?.commands.flatMap(({ effect }) => (effect?.url ? [] : (effect?.appeared?.texts ?? []))),
  };
  const summarize = isListed ? rankPage : summarizePage;
  const { text, controls } = await summarize(tree, without.includes('summary') ? {} : focus, pageTokens);
  const user = promptFor(around, text);
  const options = { planning, files: fileNamesOf(run), tabs: run.tabIds.filter((id) => id !== run.tabId) };
  return {
    system,
    ...(isListed
      ? withShortlist(user, run, tree, controls, options)
      : { user, schema: held ? replySchema(controls, options) : undefined }),
    // A picture is a help, and a tab in the background may not give one.
    screenshot: settings.screenshots ? await screenshot(run.tabId).catch(() => undefined) : undefined,
  };
}

async function consult(input: PlannerInput): Promise<{ request: ModelRequest; response: ModelResponse }> {
  const { run, settings, signal } = input;
  const { model } = settings;
  const redact = await redactor();
  let tooLong = Infinity;
  let usage: Usage | undefined;
  for (let tries = 0; tries <= SHORTENINGS; tries++) {
    const limits = model ? await limitsOf(model) : BUILT_IN_LIMITS;
    const known = limits.window ?? ASSUMED_WINDOW + (settings.summaryTokens ?? 0);
    // A server that states no window, or counts more tokens than we do, gets a prompt that is shorter by a third.
    const window = known - replyRoom(known) < tooLong * 0.95 ? known : tooLong * 0.8;
    const { screenshot: picture, ...words } = await requestFor(input, window, freedomOf(run, model, limits));
    const request = { ...words, user: redact(words.user), screenshot: picture };
    try {
      const response = await (model ? complete(model, request, signal) : completeBuiltIn(request, signal));
      usage = usage ? addUsage(usage, response.usage) : response.usage;
      if (response.end !== 'prompt-cut')
        return { request, response: { ...response, usage, text: redact(response.text) } };
    } catch (error) {
      if (problemOf(error).code !== 'context-too-long') throw error;
    }
    tooLong = promptTokensOf(request);
  }
  const message =
    'Even a much shorter prompt is too long for this model. Raise the server’s context length to 4,096 tokens or more, or choose another model.';
  throw new ProblemError('context-too-long', message, 'open-settings');
}

function proposalFrom({ text, end, usage }: ModelResponse, tree: PageTree, tag: Json | undefined): Proposal {
  const invalid = (reason: string): Proposal => ({
    kind: 'invalid',
    title: 'A reply that could not be used',
    reason,
    usage,
  });
  if (end === 'cut-off') return invalid('The reply was cut off, so none of it ran. Reply more briefly.');
  if (end === 'refused') {
    const message = `The model declined the task${text ? `: “${clip(text, 200)}”` : '.'} Reword the instruction, or choose another model.`;
    return { kind: 'pause', problem: { code: 'model-refused', message, fix: 'open-settings' }, usage };
  }
  try {
    const { plan, step, program, evidence } = parseReply(text);
    const title = step ?? wordingOf(program[0] as GivenCall, (ref) => nameIn(tree, ref), 60);
    return { kind: 'step', plan, step: { title, program, evidence, tag }, usage };
  } catch (error) {
    return invalid(problemOf(error).message);
  }
}

const MODEL_NEEDED: Problem = {
  code: 'model-needed',
  message:
    'A goal needs a model. Choose one in Settings, or write the steps out, such as: type "Leeds" into Town, then click Search.',
  fix: 'open-settings',
};

/** One model call a step, from the task's state and a summary of the page. */
async function propose(input: PlannerInput): Promise<Proposal> {
  const { run, settings } = input;
  const intervention = interventionFor(run, settings);
  if (intervention) return intervention;
  if (!settings.model && !(await builtInAvailable()))
    return { kind: run.steps.length > 0 ? 'pause' : 'fail', problem: MODEL_NEEDED };
  const { request, response } = await consult(input);
  // A replay shows the model only part of its run, so the stored run gives the step's number.
  const stored = (await readRun(run.id)) ?? run;
  await writeExchange(run.id, stored.steps.length, {
    system: request.system,
    user: request.user,
    reply: response.text,
  });
  if (stored.plan.join('\n') !== run.plan.join('\n')) {
    return {
      kind: 'invalid',
      title: 'A reply to the plan before your edit',
      reason: 'The plan was edited meanwhile.',
      usage: response.usage,
    };
  }
  return proposalFrom(response, input.tree, settings.useExperience ? tagFor(run, input.tree) : undefined);
}

/** The run's own tabs, when it has more than one. */
export async function tabsOf(run: Run): Promise<{ id: number; title: string }[]> {
  const { tabIds, sites } = run;
  if (tabIds.length < 2) return [];
  const open = (await browser.tabs.query({})).filter(({ url = '' }) => !isClientsOwn(run) || isOpenTo(sites, url));
  return Promise.all(
    tabIds.map(async (id) => {
      const { title = '', url = '' } = open.find((tab) => tab.id === id) ?? {};
      return { id, title: isBlockedNow(url) ? '(a blocked site)' : (await redactor(url))(title) };
    }),
  );
}

export const modelPlanner: Planner = {
  propose,
  resumes: 'replan',
  guesses: true,
  userWords: (run) => [run.instruction],
  checkDone,
};
