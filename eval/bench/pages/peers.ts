import { build } from 'esbuild';
import type { Page } from 'playwright-core';

export const playwrightSnapshot = (page: Page): Promise<string> => page.ariaSnapshot({ mode: 'ai', timeout: 120_000 });

const PAGE_AGENT = `
  import { PageController } from '@page-agent/page-controller';
  const controller = new PageController({ viewportExpansion: -1 });
  globalThis.pageAgentLook = () => controller.updateTree();
`;

let bundle: Promise<string> | undefined;

/** Puts page-agent's controller into the page, and gives its whole-page look. */
export async function pageAgentIn(page: Page): Promise<() => Promise<string>> {
  bundle ??= build({
    stdin: { contents: PAGE_AGENT, resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
  }).then(({ outputFiles }) => outputFiles[0]?.text ?? '');
  await page.evaluate(await bundle);
  return () => page.evaluate<string>('pageAgentLook()');
}
