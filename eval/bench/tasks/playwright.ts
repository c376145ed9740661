import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findChrome } from '../../../scripts/find-chrome';
import { LOOPBACK_ONLY } from '../../harness/extension';

interface Test {
  annotations: { description: string }[];
  results: { status: string; error?: { message: string } }[];
}

interface Report {
  suites: { specs: { tests: Test[] }[] }[];
  errors: { message: string }[];
}

/** Runs an exported test with the real `playwright test`, and gives the milliseconds that its body took. */
export async function runPlaywrightTest(source: string, env: Record<string, string> = {}): Promise<number> {
  // Inside the project, so that the test finds @playwright/test.
  mkdirSync('.cache', { recursive: true });
  const folder = mkdtempSync(join('.cache', 'playwright-'));
  const use = {
    viewport: { width: 1280, height: 800 },
    launchOptions: { executablePath: findChrome(), args: LOOPBACK_ONLY },
  };
  // Starting the browser and opening the page are left out of the time, as they are for a replay.
  // These hooks come first, so the export's closing wait for requests is left out too.
  const timing = `
    let started;
    test.beforeEach(({ page }) => { started = performance.now(); });
    test.afterEach(() => test.info().annotations.push({ type: 'ms', description: String(performance.now() - started) }));
`;
  writeFileSync(join(folder, 'task.spec.js'), timing + source);
  writeFileSync(
    join(folder, 'playwright.config.js'),
    `export default ${JSON.stringify({ use, timeout: 90_000, outputDir: 'results' })};`,
  );
  const command = ['node_modules/@playwright/test/cli.js', 'test', '--config', folder, '--reporter', 'json'];
  const output = await new Promise<string>((resolve) =>
    execFile(process.execPath, command, { env: { ...process.env, ...env } }, (_, stdout, stderr) =>
      resolve(stdout || stderr),
    ),
  );
  rmSync(folder, { recursive: true });
  const { suites, errors }: Report = JSON.parse(output);
  const test = suites[0]?.specs[0]?.tests[0];
  const [result] = test?.results ?? [];
  if (result?.status !== 'passed') throw new Error((result?.error ?? errors[0])?.message);
  return Number(test?.annotations[0]?.description);
}
