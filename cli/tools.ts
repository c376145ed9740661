import type { ToolAnnotations } from '@modelcontextprotocol/server';
import { z } from 'zod';
import { type CommandName, commands, signatureOf } from '../src/core/commands';
import { reportSchema } from '../src/core/link/report';
import { type OfferedTask, pageSchema, requests, tabSchema } from '../src/core/link/requests';
import { attachedFiles } from '../src/core/messages/run';
import { leaderOf } from '../src/core/tasks/parameters';
import { clip, fold } from '../src/core/text';
import type { Link } from './link';
import type { Result } from './text';

export interface ToolCall {
  request: Link['request'];
  /** The tab that this client last used, so that it need not say so each time. */
  lastTab?: number;
  follow(started: { runId: string; onlyWatches?: boolean }, waitSeconds?: number): Promise<Result>;
}

export interface Tool {
  title: string;
  description: string;
  input: z.ZodObject;
  output: z.ZodObject;
  annotations: ToolAnnotations;
  call(fields: never, call: ToolCall): Promise<Result>;
}

function tool<Shape extends z.ZodRawShape>(
  about: Omit<Tool, 'input' | 'call'>,
  shape: Shape,
  call: (fields: z.output<z.ZodObject<Shape>>, call: ToolCall) => Promise<Result>,
): Tool {
  return { ...about, input: z.strictObject(shape), call };
}

const READS: ToolAnnotations = { readOnlyHint: true, openWorldHint: true };
/** The gate asks before what it finds risky, but once approved a run can do whatever the user can. */
const ACTS: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: false,
  openWorldHint: true,
};
const ENDS: ToolAnnotations = {
  readOnlyHint: false,
  destructiveHint: true,
  idempotentHint: true,
  openWorldHint: false,
};

const runs = reportSchema.omit({ counts: true, rows: true });
const tab = z.number().int().optional().describe('By default the tab that you last used, or your only one.');
const wait = z.number().min(0).max(50).optional().describe('Seconds to wait for the user’s approval; 20 by default.');
const files = attachedFiles.optional().describe('Files that the run may upload or read.');
const { goal, maxTokens } = requests.look.request.shape;
const looking = {
  goal: goal.describe('What you are after. A page that does not fit is cut to what bears on it.'),
  maxTokens: maxTokens.describe('By default 1500, or 1000 with a goal.'),
};
const fresh = (): { runId: string } => ({ runId: crypto.randomUUID() });

const commandLines = (Object.keys(commands) as CommandName[]).map(
  (name) => `${signatureOf(name)} ${commands[name].description}`,
);

export const fixedTools: Record<string, Tool> = {
  list_tabs: tool(
    {
      title: 'List tabs',
      description: 'Lists the tabs that the user shared with you and those that you opened. You can use no others.',
      output: z.object({ tabs: z.array(tabSchema) }),
      annotations: READS,
    },
    {},
    (_, { request }) => request('tabs', {}),
  ),
  open_tab: tool(
    {
      title: 'Open a tab',
      description:
        'Opens an address in a new tab of the user’s browser, once they allow the site, and looks at the page.',
      output: runs.extend({ page: z.string().optional() }),
      annotations: ACTS,
    },
    { url: z.string(), ...looking, wait },
    async ({ url, wait, ...focus }, { request, follow }) => {
      const report = await follow(await request('open', { ...fresh(), url }), wait);
      if (report.status !== 'done') return report;
      const { changes, ...opened } = report;
      // After a redirect to another site there is nothing to look at, and `changes` says where it led.
      return request('look', { tab: report.tab, ...focus }).then(
        (look) => ({ ...opened, ...look }),
        (error: Error) => ({ ...report, status: 'failed', reason: error.message }),
      );
    },
  ),
  close_tab: tool(
    {
      title: 'Close a tab',
      description: 'Closes a tab that you opened.',
      output: z.object({ closed: z.number() }),
      annotations: ENDS,
    },
    { tab: z.number().int() },
    (fields, { request }) => request('close', fields),
  ),
  look: tool(
    {
      title: 'Look at a page',
      description:
        'Gives a page’s text and controls. [12 button Search] is a control with ref 12, which stays the same while the control does. … marks what was left out.',
      output: pageSchema,
      annotations: READS,
    },
    { tab, ...looking },
    (fields, { request, lastTab }) => request('look', { tab: lastTab, ...fields }),
  ),
  read: tool(
    {
      title: 'Read a page',
      description: 'Gives a page or one ref as Markdown, 20,000 characters at a time.',
      output: pageSchema,
      annotations: READS,
    },
    { tab, ref: z.union([z.number(), z.string()]).optional(), offset: z.number().int().optional() },
    (fields, { request, lastTab }) => request('read', { tab: lastTab, ...fields }),
  ),
  run_program: tool(
    {
      title: 'Run a program',
      description: `Acts on a page with plain JavaScript (variables and loops; no DOM), such as: type(12, 'Leeds'); click(find({role: 'button', name: 'Search'})); done(read(find({role: 'table'}))). Each action waits for the page, and the result says what changed, so put many in one program. The commands:\n${commandLines.join('\n')}`,
      output: runs,
      annotations: ACTS,
    },
    { program: z.string().min(1), tab, files, wait },
    async ({ wait, ...fields }, { request, follow, lastTab }) =>
      follow(await request('run', { ...fresh(), tab: lastTab, ...fields }), wait),
  ),
  run_instruction: tool(
    {
      title: 'Give an instruction',
      description:
        'Hands a job in plain words to Surefoot’s own agent. Steps such as: type "Leeds" into Town, then click Search, need no model; any other job uses the model that the user set up.',
      output: runs,
      annotations: ACTS,
    },
    { instruction: z.string().min(1), tab, files, wait },
    async ({ wait, ...fields }, { request, follow, lastTab }) =>
      follow(await request('run', { ...fresh(), tab: lastTab, ...fields }), wait),
  ),
  follow_run: tool(
    {
      title: 'Follow a run',
      description: 'Waits for a run of yours that was `running` or `waiting`, and reports on it.',
      output: runs,
      annotations: READS,
    },
    { runId: z.string(), wait },
    ({ runId, wait }, { follow }) => follow({ runId, onlyWatches: true }, wait),
  ),
  stop_run: tool(
    {
      title: 'Stop a run',
      description: 'Stops a run of yours. What it has done stays done.',
      output: runs,
      annotations: ENDS,
    },
    { runId: z.string() },
    (fields, { request }) => request('stop', fields),
  ),
};

/** Model APIs take only ASCII in the names of tools and parameters. */
const asciiOf = (name: string): string =>
  fold(name)
    .replace(/[^a-z\d]+/g, '_')
    .replace(/^_|_$/g, '');

function taskTool({ id: taskId, name, instruction, parameters, site, takesFile }: OfferedTask): Tool {
  // No parameter's own name has a hyphen.
  const keyed = parameters.map((each, at) => ({
    ...each,
    key: /^\w+$/.test(each.name) ? each.name : `value-${at + 1}`,
  }));
  const values = keyed.map((each) => {
    const { key, name, default: given } = each;
    const leader = leaderOf(parameters, each);
    const type = /^-?\d+(\.\d+)?$/.test(given) ? z.union([z.string(), z.number()]) : z.string();
    return [
      key,
      leader
        ? type.optional().describe(`${name}; by default the same as ${leader.name}`)
        : type.default(given).describe(name),
    ];
  });
  const origin = instruction && instruction !== name ? ` It was saved from: ${clip(instruction, 300)}` : '';
  return tool(
    {
      title: name,
      description: `Replays the user’s saved task “${name}”${site ? ` on ${site}` : ''}. A value left out takes its default.${origin}`,
      output: runs,
      annotations: ACTS,
    },
    {
      ...(Object.fromEntries(values) as object),
      'in-tab': tab.describe('A tab of yours to run it in. By default it has one of its own, which closes afterwards.'),
      'with-files': takesFile ? files : files.describe('Not usually needed.'),
      'wait-seconds': wait,
    },
    async (fields, { request, follow }) => {
      const given = keyed.filter(({ key }) => Reflect.get(fields, key) !== undefined);
      const params = Object.fromEntries(given.map(({ key, name }) => [name, String(Reflect.get(fields, key))]));
      const replay = { ...fresh(), taskId, params, tab: fields['in-tab'], files: fields['with-files'] };
      const { tab: _itsOwn, ...report } = await follow(await request('replay', replay), fields['wait-seconds']);
      return { ...report, tab: fields['in-tab'] };
    },
  );
}

/** Tasks whose names would clash all carry their ids, so that a tool's name never passes to another task. */
export function taskTools(tasks: OfferedTask[]): Record<string, Tool> {
  const nameOf = (task: OfferedTask): string => asciiOf(task.name).slice(0, 32);
  return Object.fromEntries(
    tasks.map((task) => {
      const isClear = nameOf(task) && !tasks.some((other) => other !== task && nameOf(other) === nameOf(task));
      const parts = ['task', nameOf(task), !isClear && asciiOf(task.id).slice(0, 8)];
      return [parts.filter(Boolean).join('_'), taskTool(task)];
    }),
  );
}
