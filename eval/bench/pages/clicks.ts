import { setTimeout as sleep } from 'node:timers/promises';
import type { Tab } from '../../harness/extension';
import { median, ms, type Row, times } from './figures';
import { playwrightSnapshot } from './peers';
import type { SavedPage, Stage } from './stage';

const CLICKS = 4;
/** What Playwright's MCP server waits after an action. */
const PEER_WAIT_MS = 500;

const COUNTER = `{
  const box = document.createElement('div');
  box.style.cssText = 'position:fixed;top:0;left:0;z-index:2147483647;background:white;color:black';
  const button = Object.assign(document.createElement('button'), { id: 'tally', textContent: 'Tally one more' });
  const count = document.createElement('span');
  globalThis.clickTimes = [];
  button.onclick = () => { count.textContent = 'Tally: ' + clickTimes.push(performance.now()); };
  box.append(button, count);
  document.documentElement.append(box);
}`;

/** From one click to the next, as the page sees them: the click, the wait, the look, and the checks before acting. */
async function cycleOf({ page }: Tab): Promise<number> {
  const clicks = await page.evaluate<number[]>('clickTimes.splice(0)');
  if (clicks.length !== CLICKS) throw new Error(`The page saw ${clicks.length} clicks, not ${CLICKS}.`);
  return median(clicks.slice(1).map((time, at) => time - (clicks[at] ?? 0)));
}

async function clickOn({ extension }: Stage, tab: Tab): Promise<{ ours: number; peer: number }> {
  const { page, tabId } = tab;
  await page.evaluate(COUNTER);
  const { elements } = await extension.send('page.observe', { tabId });
  const ref = elements.find(({ name }) => name === 'Tally one more')?.ref;
  const program = `for (let i = 0; i < ${CLICKS}; i++) click(${ref})`;
  const { runId } = await extension.send('run.start', { tabId, program, approval: 'risky-steps' });
  // Following the run meanwhile would slow it.
  await page.waitForFunction(`clickTimes.length === ${CLICKS}`, null, { polling: 200 });
  const run = await extension.follow(runId);
  if (run.status !== 'succeeded') throw new Error(`The clicks ${run.status}: ${run.message}`);
  const ours = await cycleOf(tab);

  await playwrightSnapshot(page);
  for (let click = 1; click <= CLICKS; click++) {
    await page.click('#tally');
    if (click === CLICKS) break;
    await sleep(PEER_WAIT_MS);
    await playwrightSnapshot(page);
  }
  return { ours, peer: await cycleOf(tab) };
}

export async function measureClicks(stage: Stage, pages: SavedPage[]): Promise<Row[]> {
  // Or else each click on a scripted button would wait for its approval.
  await stage.extension.send('settings.update', { allowedSites: ['saved.test'] });
  const cycles: { ours: number; peer: number }[] = [];
  for (const { html } of pages) cycles.push(await stage.visit(html, (tab) => clickOn(stage, tab)));
  const ratio = median(cycles.map(({ ours, peer }) => ours / peer));
  const [ours, peer] = [median(cycles.map((each) => each.ours)), median(cycles.map((each) => each.peer))];
  return [
    {
      measure: 'A click, until the next look is ready',
      result: `${ms(ours)}; Playwright ${ms(peer)}: ${times(ratio)}`,
      target: 'at most 0.3×',
      holds: ratio <= 0.3,
    },
  ];
}
