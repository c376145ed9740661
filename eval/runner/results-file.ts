import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { diagnose } from '../metrics/diagnosis';
import { summarize } from '../metrics/summary';
import type { EpisodeRecord, Results, Setup } from './results';

const HEAD = { format: 'surefoot-eval', version: 1 } as const;
/** The whole file is written each time, so quick episodes are saved in bunches. */
const SAVE_MS = 2000;

const fileSchema = z.looseObject({
  format: z.literal(HEAD.format),
  version: z.literal(HEAD.version),
  setup: z.looseObject({ suite: z.string(), agent: z.string(), without: z.array(z.string()) }),
  planned: z.number(),
  episodes: z.array(z.looseObject({ index: z.number(), success: z.boolean(), steps: z.array(z.looseObject({})) })),
});

export function readResults(path: string): Results {
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    return fileSchema.parse(JSON.parse(text)) as unknown as Results;
  } catch {
    throw new Error(`${path} is not a results file of this evaluator (version ${HEAD.version}). Name another file.`);
  }
}

function writeResults(path: string, { setup, planned, episodes }: Results): void {
  const summary = summarize(episodes);
  const diagnosed = episodes.map((episode) => ({ ...episode, diagnosis: diagnose(episode) }));
  const file = { ...HEAD, success: summary.success.share, setup, planned, summary, episodes: diagnosed };
  writeFileSync(`${path}.new`, `${JSON.stringify(file, null, 1)}\n`);
  renameSync(`${path}.new`, path);
}

/** The episodes that need not be run again. A file that is not resumed is moved aside, never overwritten. */
function takeOver(path: string, setup: Setup, resume: boolean): EpisodeRecord[] {
  if (!existsSync(path) || readFileSync(path).length === 0) return [];
  const old = readResults(path);
  const kept = old.episodes.filter(({ ending }) => ending !== 'error');
  const differing = (Object.keys(setup) as (keyof Setup)[]).filter(
    (key) => !isDeepStrictEqual(setup[key], old.setup[key]),
  );
  if (differing.length === 0 && (resume || kept.length < old.planned)) return kept;
  if (resume) throw new Error(`${path} cannot be resumed, because it was run with another ${differing.join(', ')}.`);
  let copy = 1;
  while (existsSync(`${path}.${copy}`)) copy++;
  renameSync(path, `${path}.${copy}`);
  console.log(`The earlier results are now in ${path}.${copy}.`);
  return [];
}

export function openResults(path: string, setup: Setup, resume: boolean) {
  mkdirSync(dirname(path), { recursive: true });
  const earlier = takeOver(path, setup, resume);
  let unsaved: Results | undefined;
  function flush(): void {
    if (unsaved) writeResults(path, unsaved);
    unsaved = undefined;
  }
  process.on('exit', flush);
  return {
    earlier,
    flush,
    save(results: Results): void {
      if (!unsaved) setTimeout(flush, SAVE_MS).unref();
      unsaved = results;
    },
  };
}
