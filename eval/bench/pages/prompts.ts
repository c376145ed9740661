import { type ChatRequest, serveScriptedModel } from '../../harness/scripted-model';
import { median, type Row, times, tokensIn } from './figures';
import type { SavedPage, Stage } from './stage';

const LONG_RUN = 50;
const SHORT_RUN = 2;
/** Every so many pages get the long run. */
const LONG_RUN_SPACING = 15;
const INSTRUCTION = 'Find the cheapest option that is in stock, note its name and price, and open its details page.';
const PLAN = [
  'note the options and their prices',
  'compare them',
  'open the cheapest one',
  'report its name and price',
];

const NOTE_FIELD = `document.documentElement.append(Object.assign(document.createElement('input'), {
  ariaLabel: 'Scratch note', style: 'position:fixed;top:0;left:0;z-index:2147483647' }))`;

const sizeOf = ({ messages }: ChatRequest): number =>
  tokensIn(messages.map(({ content }) => (typeof content === 'string' ? content : JSON.stringify(content))).join('\n'));

/** Real runs against a scripted model, each of whose steps types a note and remembers a fact. */
export async function measurePrompts({ extension, visit }: Stage, pages: SavedPage[]): Promise<Row[]> {
  let steps = 0;
  const model = await serveScriptedModel(() => {
    const step = model.requests.length;
    if (step >= steps) return { step: 'give up', program: 'fail("The measurement is complete.")' };
    const note = `Option ${step} costs ${100 + step * 7} dollars`;
    const program = `type(find({name: 'Scratch note'}), '${note}'); remember('option ${step}', '${note}')`;
    return { plan: PLAN, step: `note the price of option ${step}`, program };
  });
  const runs: number[][] = [];
  try {
    await extension.send('settings.update', { model: model.settings, maxSteps: LONG_RUN + 1 });
    for (const [at, { name, html }] of pages.entries()) {
      steps = at % LONG_RUN_SPACING === 0 ? LONG_RUN : SHORT_RUN;
      const run = await visit(html, async ({ page, tabId }) => {
        await page.evaluate(NOTE_FIELD);
        const { runId } = await extension.send('run.start', { tabId, instruction: INSTRUCTION });
        return extension.follow(runId, { seconds: 600 });
      });
      const sizes = model.requests.splice(0).map(sizeOf);
      if (sizes.length < steps) throw new Error(`The run on ${name} ended at step ${sizes.length}: ${run.message}`);
      runs.push(sizes);
    }
  } finally {
    model.close();
  }
  const largest = Math.max(...runs.flat());
  const growth = Math.max(...runs.map((sizes) => (sizes[LONG_RUN - 1] ?? 0) / (sizes[4] ?? 1)));
  return [
    {
      measure: 'Whole prompt of a step',
      result: `at most ${largest} tokens; median ${median(runs.map(([, second = 0]) => second))} at step 2`,
      target: 'at most 3,000',
      holds: largest <= 3000,
    },
    {
      measure: 'Step 50 against step 5',
      result: `at most ${times(growth)}`,
      target: 'at most 1.5×',
      holds: growth <= 1.5,
    },
  ];
}
