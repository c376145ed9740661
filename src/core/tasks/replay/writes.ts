import { isMainWrite, wentThrough } from '../../page/traffic';
import type { CommandRecord } from '../../run/types';
import { clip } from '../../text';
import type { TaskStep, Write } from '../format';

const segmentsOf = (url: string): string[] =>
  (URL.parse(url, 'http://site')?.pathname ?? '').split('/').filter(Boolean);

export const pathOf = (url: string): string => `/${segmentsOf(url).join('/')}`;

/** The same kind of page, perhaps about another record: /orders/12 and /orders/13, but not /orders/new. */
export function isLikePage(recorded: string, present: string): boolean {
  const [was, now] = [segmentsOf(recorded), segmentsOf(present)];
  return (
    was.length === now.length &&
    was.every((part, at) => part === now[at] || (/\d/.test(part) === /\d/.test(now[at] ?? '') && at > 0))
  );
}

/** Stricter than for pages: one name may differ, as a record's does, and the last only if it is a number or a value. */
function isLikeEndpoint(recorded: string, present: string, values: string[]): boolean {
  const [was, now] = [segmentsOf(recorded), segmentsOf(present)];
  const isRecord = (part = ''): boolean =>
    /[\d%]/.test(part) || values.some((value) => essenceOf(part).includes(value));
  const others = was.filter((part, at) => part !== now[at] && !(isRecord(part) || isRecord(now[at])));
  return was.length === now.length && others.length <= 1 && !others.some((part) => [was[0], was.at(-1)].includes(part));
}

const essenceOf = (text: string): string => text.toLowerCase().replace(/[^a-z\d]/g, '');

/** The writes of an action that went through. A socket's frames have no address that would tell them apart. */
export const writesMadeBy = ({ effect }: CommandRecord): Write[] =>
  (effect?.requests ?? [])
    .filter((request) => isMainWrite(request) && wentThrough(request) && request.method !== 'SEND')
    .slice(0, 20)
    .map(({ method, url }) => ({ method, path: clip(pathOf(url), 2000) }));

/** The first of the saved writes that none of the actions has made again. `values` are the parameters', old and new. */
export function writeMissing(saved: Write[], actions: CommandRecord[], values: string[]): Write | undefined {
  const requests = actions.flatMap(({ effect }) => effect?.requests ?? []);
  // The runner settles a write that is held or unanswered before the run can succeed.
  const made = requests.filter((request) => wentThrough(request) || ['open', 'held'].includes(request.outcome));
  const known = values.map(essenceOf).filter(Boolean);
  return saved.find(
    (write) => !made.some(({ method, url }) => method === write.method && isLikeEndpoint(write.path, url, known)),
  );
}

/**
 * A page that syncs on a timer is overtaken by a person and waited for by a replay, so its PUT comes a step earlier.
 * Gives the step without such a write, if the action before it sent one too many. The task's last write is always due.
 */
export function withoutEarlyWrites(
  steps: TaskStep[],
  step: TaskStep,
  [before, own]: CommandRecord[],
  values: string[],
): TaskStep {
  const at = steps.findIndex(({ id }) => id === step.id);
  const isLast = !steps.slice(at + 1).some(({ effect }) => effect?.writes?.length);
  if (isLast || !step.effect?.writes || !before || !own) return step;
  const known = values.map(essenceOf).filter(Boolean);
  const countLike = ({ path }: Write, writes: Write[] = []): number =>
    writes.filter((each) => each.method === 'PUT' && isLikeEndpoint(path, each.path, known)).length;
  const cameEarly = (write: Write): boolean =>
    write.method === 'PUT' &&
    writeMissing([write], [own], values) !== undefined &&
    countLike(write, writesMadeBy(before)) > countLike(write, steps[at - 1]?.effect?.writes);
  return { ...step, effect: { ...step.effect, writes: step.effect.writes.filter((write) => !cameEarly(write)) } };
}
