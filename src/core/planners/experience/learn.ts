import { setsValue, touchesPage } from '../../commands';
import { isEmpty } from '../../page/effect';
import { mayHaveStored } from '../../run/outcome';
import type { CommandRecord, Run } from '../../run/types';
import { siteOf } from '../../sites';
import { clip } from '../../text';
import type { Episode, Place } from './format';
import { seenAt } from './places';
import { sourceFor, withoutRepeats } from './source';

const MAX_LINES = 40;
const LONGEST_ROUTE = 3;
const LANDMARKS_A_PLACE = 30;

/** A field that already had the value wanted may need another one in the next task. */
const teaches = (command: CommandRecord): boolean =>
  command.state === 'done' && touchesPage(command) && (setsValue(command) || !isEmpty(command.effect));

const onlyMoves = (command: CommandRecord): boolean => !setsValue(command) && !mayHaveStored(command);

/** Leaves out each stretch that only wandered, and came back to the page that it had left. */
function withoutDetours(commands: CommandRecord[]): CommandRecord[] {
  let path: CommandRecord[] = [];
  for (const command of commands) {
    const since = path.findLastIndex((each) => !onlyMoves(each));
    const left = path.findIndex(({ pageDigest }, at) => at > since && pageDigest && pageDigest === command.pageDigest);
    path = [...(left < 0 ? path : path.slice(0, left)), command];
  }
  return path;
}

/** What bore the run out is what the next program can check, or take its answer from, without another look. */
function endingOf({ evidence = [], url, startUrl }: Run): string[] {
  if (evidence.length === 0 || siteOf(url) !== siteOf(startUrl)) return [];
  const quotes = evidence.slice(0, 3).map((text) => JSON.stringify(clip(text, 200)));
  return [`// It ended at ${clip(url, 200)}, borne out by: ${quotes.join(', ')}`];
}

/** The path of a run that succeeded, and the places at which the model stopped to look. */
function lessonOf(run: Run): { commands: string[]; places: Place[] } {
  const { steps, instruction, startUrl } = run;
  const taught = steps.flatMap(({ commands }) => commands).filter(teaches);
  const shown = new Map<CommandRecord | undefined, string>();
  steps.forEach((step, at) => {
    const ledHere = steps[at - 1]?.commands.findLast(teaches);
    const { landmarks = [], sample } = siteOf(step.url) === siteOf(startUrl) ? seenAt(step) : {};
    const had = [...landmarks.slice(0, LANDMARKS_A_PLACE), ...(sample ? [sample] : [])];
    if (ledHere && landmarks.length > 0) shown.set(ledHere, `// The page then had: ${had.join(', ')}`);
  });

  const places = taught.flatMap((command, at): Place[] => {
    const [shows, before] = [shown.get(command), withoutDetours(taught.slice(0, at + 1))];
    const route = before.slice(before.findLastIndex((each) => !onlyMoves(each)) + 1).slice(-LONGEST_ROUTE);
    return shows && route.length > 0 ? [{ route: route.map((each) => sourceFor(each, instruction)), shows }] : [];
  });
  const path = withoutDetours(taught);
  const lines = path.map((command) => sourceFor(command, instruction));
  // What a page had is added last, since it stands only in the first round of a loop.
  const commands = withoutRepeats(lines).flatMap((line) => {
    const command = path[lines.indexOf(line)];
    const shows = shown.get(command);
    shown.delete(command);
    return shows ? [line, shows] : line;
  });
  return { commands: [...commands.slice(0, MAX_LINES), ...(commands.length > 0 ? endingOf(run) : [])], places };
}

/** What a finished run has to teach: its path if it succeeded, and what the user turned down. */
export function episodeOf(run: Run): Episode | undefined {
  if (run.source.kind !== 'model') return undefined;
  const all = run.steps.flatMap(({ commands }) => commands);

  const { commands, places } = run.status === 'succeeded' ? lessonOf(run) : { commands: [], places: [] };
  const rejected = run.steps.filter(({ outcome }) => outcome === 'rejected');
  if (commands.length + rejected.length === 0) return undefined;

  // A password that the user wrote into the instruction is not kept.
  const typedSecrets = all
    .filter(({ risks }) => risks.some(({ kind }) => kind === 'secret'))
    .map(({ call }) => String(call.args[1]));
  const clean = (text: string): string =>
    typedSecrets.filter(Boolean).reduce((rest, secret) => rest.replaceAll(secret, '…'), text);
  return {
    id: run.id,
    at: run.updatedAt,
    site: siteOf(run.startUrl),
    instruction: clip(clean(run.instruction), 300),
    commands,
    places,
    rejections: rejected
      .slice(-3)
      .map(({ title, message }) => ({ step: clip(clean(title), 100), note: message && clip(clean(message), 150) })),
  };
}
