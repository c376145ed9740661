import type { Page } from 'playwright-core';
import type { Row } from './figures';
import type { Stage } from './stage';

const PAGE = '<!doctype html><button>Save</button>';

/** How many of the extension's scripts the page has loaded, in any world. */
async function extensionScriptsIn(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  let count = 0;
  session.on('Debugger.scriptParsed', ({ url }) => {
    if (url.startsWith('chrome-extension:')) count++;
  });
  await session.send('Debugger.enable');
  await session.detach();
  return count;
}

/** A tab is left alone while a run works in another on the same site. The second count shows that scripts are found. */
export async function measureInjection({ extension, visit }: Stage): Promise<Row[]> {
  const [idle, used] = await visit(PAGE, (bystander) =>
    visit(PAGE, async ({ page, tabId }) => {
      const { runId } = await extension.send('run.start', { tabId, program: 'click(find({name: "Save"}))' });
      await extension.follow(runId);
      return Promise.all([extensionScriptsIn(bystander.page), extensionScriptsIn(page)]);
    }),
  );
  return [
    {
      measure: 'Scripts in a tab with no run',
      result: `${idle}; ${used} in the tab with the run`,
      target: 'none',
      holds: idle === 0 && used > 0,
    },
  ];
}
