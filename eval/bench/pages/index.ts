import { appendFileSync } from 'node:fs';
import { availableParallelism, cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { measureClicks } from './clicks';
import { ms, type Row, tableOf } from './figures';
import { measureInjection } from './injection';
import { type Looks, measureLooks } from './looks';
import { measurePrompts } from './prompts';
import { measureScale } from './scale';
import { openStage, readPages, type SavedPage, type Stage } from './stage';

const measures: Record<string, (stage: Stage, pages: SavedPage[]) => Promise<Row[]>> = {
  looks: (stage, pages) => measureLooks(stage, pages, record),
  prompts: measurePrompts,
  scale: measureScale,
  clicks: measureClicks,
  injection: measureInjection,
};

const USAGE = `Usage: npm run bench -- PAGES_DIR [--only ${Object.keys(measures)}] [--pages REGEXP] [--details FILE.jsonl]`;

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, pages: { type: 'string', default: '' }, details: { type: 'string' } },
});

function record(looks: Looks): void {
  const { name, time, tokens } = looks;
  console.error(`${name}: ${ms(time.ours)}, Playwright ${ms(time.playwright)}; ${tokens.ours} tokens`);
  if (values.details) appendFileSync(values.details, `${JSON.stringify(looks)}\n`);
}

const [folder] = positionals;
const chosen = values.only?.split(',') ?? Object.keys(measures);
if (!folder || chosen.some((name) => !Object.hasOwn(measures, name))) {
  console.error(USAGE);
  process.exit(2);
}

const pages = await readPages(folder, new RegExp(values.pages));
const stage = await openStage();
const rows: Row[] = [];
try {
  for (const [name, measure] of Object.entries(measures)) {
    if (!chosen.includes(name)) continue;
    console.error(`Measuring ${name}…`);
    const failed = (error: Error): Row[] => [{ measure: name, result: `failed: ${error.message}`, holds: false }];
    rows.push(...(await measure(stage, pages).catch(failed)));
  }
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[1]?.toFixed(1)}`;
  console.log(`${pages.length} pages; Chromium ${stage.extension.context.browser()?.version()}; ${machine}\n`);
  console.log(tableOf(rows));
} finally {
  await stage.close();
}
process.exitCode = rows.some(({ holds }) => holds === false) ? 1 : 0;
