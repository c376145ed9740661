import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { runCommand } from '../../scripts/command';
import { readResults } from '../runner/results-file';
import { reportOn } from './report';

const USAGE = 'Usage: npm run eval:report -- RESULTS.json [OTHER.json] [--out REPORT.html]';

await runCommand(() => {
  const { values, positionals } = parseArgs({ allowPositionals: true, options: { out: { type: 'string' } } });
  // npm runs scripts in the project's root, wherever the user is.
  const pathOf = (given: string): string => resolve(process.env.INIT_CWD ?? '', given);
  const [first, second, ...more] = positionals.map(pathOf);
  if (!first || more.length > 0) throw new Error(USAGE);
  const out = pathOf(values.out ?? `${first.replace(/\.json$/, '')}.html`);
  if (!/\.html?$/.test(out)) throw new Error('--out must name an .html file.');
  writeFileSync(out, reportOn(readResults(first), second ? readResults(second) : undefined));
  console.log(`The report is in ${out}`);
});
