import type { Json } from '../../core/json';
import type { ActionResult, Page } from '../../core/page/acting/actions';
import type { Ref } from '../../core/page/types';
import { type Target, targetOf } from './aim';
import { drag, dragBy } from './drag';
import { insertText, replaceText, selectText } from './edit';
import { fileOf } from './files';
import { back, goto, reload } from './navigate';
import type { Operation } from './operation';
import { perform } from './perform';
import { check, click, hover } from './pointer';
import { press } from './press';
import { scroll } from './scroll';
import { addressToOpen, withSecrets } from './secrets';
import { select } from './select';
import { openTab } from './tabs';
import { type } from './type';
import { upload } from './upload';
import { callTool } from './webmcp';

export interface PageOptions {
  runId: string;
  tabId: number;
  url: string;
  signal: AbortSignal;
  isRehearsed?: boolean;
}

/** A run's tab, as commands act on it. Secrets and files are filled in here, after the gate, and never stored with the run. */
export function pageOf({ runId, tabId, url, signal, isRehearsed }: PageOptions): Page {
  const inTab = (work: (operation: Operation) => Promise<unknown>): Promise<ActionResult> =>
    perform(tabId, work, signal);
  const on = (ref: Ref, work: (operation: Operation, target: Target) => Promise<unknown>): Promise<ActionResult> =>
    inTab(async (operation) => work(operation, await targetOf(operation, ref)));
  const entering = (ref: Ref, given: string, enter: typeof type): Promise<ActionResult> =>
    withSecrets({ tabId, url }, ref, given, (text, isSecret, noteForm) =>
      on(ref, (operation, target) =>
        enter(operation, target, text, isSecret).finally(() => noteForm(operation.typedAs)),
      ),
    );
  const optionalTarget = async (operation: Operation, ref?: Ref): Promise<Target | undefined> =>
    ref === undefined ? undefined : targetOf(operation, ref);

  return {
    click: (ref, options) =>
      on(ref, async (operation, target) => {
        const isPlain = Object.keys(options).every((option) => option === 'at');
        const advice = isPlain && (await operation.call(target.frame, 'focusPicker', ref));
        return advice ? operation.notes.push(advice) : click(operation, target, options);
      }),
    hover: (ref) => on(ref, hover),
    drag: (ref, to) => on(ref, async (operation, target) => drag(operation, target, await targetOf(operation, to))),
    dragBy: (ref, by) => on(ref, (operation, target) => dragBy(operation, target, by)),
    scroll: (direction, ref) =>
      inTab(async (operation) => {
        const hasMoved = await scroll(operation, direction, await optionalTarget(operation, ref));
        if (!hasMoved) operation.notes.push('It scrolls no further that way.');
      }),
    type: (ref, given) =>
      entering(ref, given, (operation, target, text, isSecret) => type(operation, target, text, isSecret, isRehearsed)),
    replaceText: (ref, old, given) =>
      entering(ref, given, (operation, target, text, isSecret) => replaceText(operation, target, old, text, isSecret)),
    insertText: (ref, given, after) =>
      entering(ref, given, (operation, target, text, isSecret) => insertText(operation, target, text, after, isSecret)),
    selectText: (ref, passage) => on(ref, (operation, target) => selectText(operation, target, passage)),
    select: (ref, labels) => on(ref, (operation, target) => select(operation, target, labels)),
    check: (ref, isOn) => on(ref, (operation, target) => check(operation, target, isOn)),
    press: (keys, ref) => inTab(async (operation) => press(operation, keys, await optionalTarget(operation, ref))),
    async upload(ref, name) {
      const file = await fileOf(runId, name);
      return on(ref, (operation, target) => upload(operation, target, file));
    },
    async callTool(name, input) {
      let value: Json = null;
      const result = await inTab(async (operation) => {
        value = await callTool(operation, url, name, input);
      });
      return result.ok ? { ...result, value } : result;
    },
    goto: (given) => inTab(async (operation) => goto(operation, await addressToOpen(given, url))),
    reload: () => inTab(async (operation) => reload(operation, await addressToOpen(url, url))),
    back: () => inTab(back),
    async openTab(given) {
      const id = await openTab(tabId, await addressToOpen(given, url));
      return { ok: true, value: id, effect: { tab: { id, how: 'switched' } } };
    },
    // The run changes its tabs once it has recorded the effect.
    switchTab: async (id) => ({ ok: true, effect: { tab: { id, how: 'switched' } } }),
    closeTab: async (id) => ({ ok: true, effect: { tab: { id, how: 'closed' } } }),
  };
}
