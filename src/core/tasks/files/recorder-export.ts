import type { Fingerprint } from '../../locators/schema';
import { secretNamesIn } from '../../secrets';
import type { CommandStep, Params, TaskDefinition, TaskStep } from '../format';
import { defaultsOf, filledValues, fillUrl } from '../parameters';
import { wordingOfStep } from '../wording';
import { cssOf, hasAriaRole, rowTextsOf } from './address';

type RecorderStep = { type: string; [field: string]: unknown };

const xpathText = (text: string): string =>
  text.includes('"') ? `concat("${text.split('"').join(`", '"', "`)}")` : `"${text}"`;

/** The control of that name in the smallest element that also holds the row's texts. */
function xpathOf(fingerprint: Fingerprint, row: string[]): string {
  const { name, hints } = fingerprint;
  const label = xpathText(name);
  const own =
    hints?.tag === 'input' || hints?.tag === 'select'
      ? `[@aria-label=${label} or @type=${xpathText(hints.type ?? '')} or self::select]`
      : `[normalize-space()=${label} or @aria-label=${label} or @title=${label}]`;
  const control = `${hints?.tag?.match(/^[\w-]+$/)?.[0] ?? '*'}${own}`;
  const holder = `*[${row.map((text) => `.//text()[normalize-space()=${xpathText(text)}]`).join(' and ')}][.//${control}]`;
  return `xpath///${holder}[not(.//${holder})]//${control}`;
}

/** The Recorder takes whichever selector matches first, so none may match a twin. */
function selectorsOf(fingerprint: Fingerprint): string[][] {
  const { name, role, namesakes, among, section } = fingerprint;
  const css = cssOf(fingerprint);
  const row = rowTextsOf(fingerprint);
  const context = row.length > 0 ? row : namesakes && section ? [section] : [];
  const byName = hasAriaRole(fingerprint) ? `aria/${name}[role="${role}"]` : `text/${name}`;
  const main = context.length > 0 ? xpathOf(fingerprint, context) : name && !namesakes ? byName : undefined;
  return [among ? undefined : main, css].flatMap((selector) => (selector ? [[selector]] : []));
}

function keysOf(chord: string): RecorderStep[] {
  const keys = chord.split(/\+(?=.)/);
  return [
    ...keys.map((key) => ({ type: 'keyDown', key })),
    ...keys.toReversed().map((key) => ({ type: 'keyUp', key })),
  ];
}

/** The Recorder's steps for a command, or why there are none. */
function equivalentOf(step: CommandStep, params: Params, before?: CommandStep): RecorderStep[] | string {
  const values = filledValues(step, params);
  const value = String(values[0] ?? '');
  const fingerprint = step.targets[0]?.fingerprint;
  const target = fingerprint && { selectors: selectorsOf(fingerprint), frame: fingerprint.frames };
  if (target?.selectors.length === 0) return 'no selector tells its target from the others';
  const click = {
    type: 'click',
    ...target,
    offsetX: Math.round((fingerprint?.box?.width ?? 2) / 2),
    offsetY: Math.round((fingerprint?.box?.height ?? 2) / 2),
  };
  const isFocused = !fingerprint || (before?.do === 'type' && before.targets[0]?.fingerprint.name === fingerprint.name);
  switch (step.do) {
    case 'click':
      return [values.length === 2 ? { ...click, offsetX: values[0], offsetY: values[1] } : click];
    case 'doubleClick':
      return [{ ...click, type: 'doubleClick' }];
    case 'rightClick':
      return [{ ...click, button: 'secondary' }];
    case 'hover':
      return [{ type: 'hover', ...target }];
    case 'check':
      return fingerprint?.on === (values[0] !== false)
        ? 'the Recorder can only toggle a box, and this one was already set'
        : [click];
    case 'type':
      return secretNamesIn(value).length > 0
        ? 'it types a secret, which stays on this device'
        : [{ type: 'change', ...target, value }];
    case 'select':
      if (values.length > 1) return 'the Recorder chooses one option at a time';
      // The Recorder names an option by its value, and a task knows its label: typing the label chooses it.
      return fingerprint?.hints?.tag === 'select'
        ? [click, ...[...value].flatMap(keysOf), ...keysOf('Enter')]
        : [
            click,
            {
              type: 'click',
              selectors: [[`aria/${value}[role="option"]`]],
              frame: target?.frame,
              offsetX: 4,
              offsetY: 4,
            },
          ];
    case 'press':
      if (!isFocused && !/box$/.test(fingerprint?.role ?? ''))
        return 'the Recorder cannot focus an element without clicking it';
      return [...(isFocused ? [] : [click]), ...keysOf(value)];
    case 'goto':
      return [{ type: 'navigate', url: URL.parse(value)?.href ?? step.effect?.url ?? value }];
    case 'back':
      return step.effect?.url ? [{ type: 'navigate', url: step.effect.url }] : 'the Recorder cannot go back';
    case 'waitFor':
      return [{ type: 'waitForElement', selectors: [[`text/${value}`]] }];
    default:
      return 'the Recorder has no such step';
  }
}

/** The Recorder waits for a new page only where a step says that one comes. */
function withNavigation(steps: RecorderStep[], { effect, targets }: TaskStep): RecorderStep[] {
  const cause = steps.findLastIndex(({ type }) => type !== 'keyUp');
  if (!effect?.url || targets[0]?.fingerprint.frames) return steps;
  return steps.map((step, at) =>
    at === cause ? { ...step, assertedEvents: [{ type: 'navigation', url: effect.url }] } : step,
  );
}

/** A Chrome DevTools Recorder file, with the parameters at their defaults. */
export function toRecorder({ name, startUrl, steps, parameters }: TaskDefinition): { text: string; notes: string[] } {
  const params = defaultsOf(parameters);
  const notes: string[] = [];
  const written = steps.flatMap((step, at): RecorderStep[] => {
    const before = steps[at - 1];
    const equivalent =
      step.kind === 'program'
        ? 'the Recorder has no programs'
        : equivalentOf(step, params, before?.kind === 'command' ? before : undefined);
    const note = (why: string): string => `Step ${at + 1} (${wordingOfStep(step, params)}) ${why}.`;
    if (step.effect?.dialog) notes.push(note('raises a dialog, which the Recorder cannot answer'));
    if (typeof equivalent !== 'string') return withNavigation(equivalent, step);
    notes.push(note(`has no equivalent: ${equivalent}`));
    return [{ type: 'customStep', name: 'surefoot-no-equivalent', parameters: { note: notes.at(-1) } }];
  });
  const opening = startUrl ? [{ type: 'navigate', url: fillUrl(startUrl, params) }] : [];
  return { text: `${JSON.stringify({ title: name, steps: [...opening, ...written] }, null, 2)}\n`, notes };
}
