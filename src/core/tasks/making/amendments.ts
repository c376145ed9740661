import type { CommandStep } from '../format';
import type { Take } from './demonstration';
import { isSameElement } from './slips';

/** How many characters two texts share at their start, and then at their end. */
export function sharedEnds(from: string, to: string): [head: number, tail: number] {
  const most = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < most && from[head] === to[head]) head++;
  while (tail < most - head && from.at(-1 - tail) === to.at(-1 - tail)) tail++;
  return [head, tail];
}

function changeOf(from: string, to: string): Pick<CommandStep, 'do' | 'values'> {
  if (to.startsWith(from)) return { do: 'insertText', values: [to.slice(from.length)] };
  if (to.endsWith(from)) return { do: 'insertText', values: [to.slice(0, -from.length), ''] };
  let [head, tail] = sharedEnds(from, to);
  const passage = (): string => from.slice(head, from.length - tail);
  const standsOnce = (): boolean => passage().trim() !== '' && from.indexOf(passage()) === from.lastIndexOf(passage());
  // The passage grows by whole words until it can be found again.
  do {
    head -= /\S*\s*$/.exec(from.slice(Math.max(0, head - 80), head))?.[0].length ?? 0;
    tail -= /^\s*\S*/.exec(from.slice(from.length - tail))?.[0].length ?? 0;
  } while (!standsOnce() && head + tail > 0);
  return { do: 'replaceText', values: [passage(), to.slice(head, to.length - tail)] };
}

/** In a one-line field, words or entries of a list are an addition. Letters that complete a word are not. */
const addsWords = (from: string, to: string): boolean =>
  to.startsWith(from) ? /^[\s,;]+[^\s,;]/.test(to.slice(from.length)) : /[\s,;]$/.test(to.slice(0, -from.length));

const typedBy = ({ step }: Take): string | undefined =>
  step.kind === 'command' && step.do === 'type' ? String(step.values[0]) : undefined;

/** A passage that is mended in the user's own text, as after a preview, is not in the next replay's text. */
const withOwnTextsMended = (takes: Take[]): Take[] =>
  takes.reduce<Take[]>((kept, take) => {
    const { from = '', to = '' } = take.edit ?? {};
    const own = kept.findLast((each) => !each.edit && typedBy(each) === from && isSameElement(each, take));
    if (!take.edit || own?.step.kind !== 'command' || to.startsWith(from) || to.endsWith(from))
      return kept.concat(take);
    const mended = { ...own, step: { ...own.step, values: [to] } };
    return [...kept.with(kept.indexOf(own), mended), { ...take, edit: undefined }];
  }, []);

function editOf(take: Take): Take['edit'] {
  const text = typedBy(take) ?? '';
  // Whoever begins with a new line is adding to a text, though this one was still empty.
  return take.edit ?? (!take.wasFilled && /^\n+\S/.test(text) ? { from: '', to: text } : undefined);
}

/** A text that was only added to or amended stays the record's own. Typing it all would copy it into the next record. */
export const asEdits = (takes: Take[]): Take[] =>
  withOwnTextsMended(takes).flatMap((take): Take | Take[] => {
    const { step } = take;
    const edit = editOf(take);
    if (!edit || step.kind !== 'command') return take;
    if (edit.from === edit.to) return [];
    if (step.targets[0]?.fingerprint.hints?.tag === 'input' && !addsWords(edit.from, edit.to)) return take;
    return { ...take, step: { ...step, ...changeOf(edit.from, edit.to) } };
  });
