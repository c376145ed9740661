// Bundled into each page, so that training sees the tree that the content script would make.
import { captureDocument } from '../../src/content/capture';
import { idOf } from '../../src/content/refs';

const CONTROLS =
  'a,button,input,select,textarea,label,[role=button],[role=link],[role=menuitem],[role=tab],[role=option]';

/** A label names a control, or something in or around it. */
function refsOfLabel(id: string): number[] {
  const target = document.querySelector(`[data-ref="${id}"]`);
  const inside = [...(target?.querySelectorAll(CONTROLS) ?? [])];
  const same = [target, target?.closest(CONTROLS), target?.closest('label')?.control, inside.length === 1 && inside[0]];
  return [...new Set(same.map((element) => element && idOf(element)).filter((id) => typeof id === 'number'))];
}

const inPage = {
  /** As JSON, which crosses to Node many times faster than an object. */
  capture: (): string => JSON.stringify(captureDocument()),
  refsOfLabels: (ids: string[][]): number[][] => ids.map((some) => some.flatMap(refsOfLabel)),
  elementOf: (ref: number): Element | undefined =>
    [...document.querySelectorAll('*')].find((element) => idOf(element) === ref),
};

declare global {
  var surefoot: typeof inPage;
}
globalThis.surefoot = inPage;
// The one extension API that the capture calls. Saved pages have no closed shadow roots.
Object.assign(globalThis, { chrome: { dom: { openOrClosedShadowRoot: (element: Element) => element.shadowRoot } } });
