import type { RecordMethods } from '../../core/tasks/recording';
import { refOf } from '../refs';
import { elementUnder, pathOf } from './path';

const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click'] as const;

let pointed: Element | undefined;
let finish: ((chose: boolean) => void) | undefined;

function awaitPointing(): Promise<boolean> {
  finish?.(false);
  const { promise, resolve } = Promise.withResolvers<boolean>();
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  const style = document.createElement('style');
  style.textContent = '* { cursor: crosshair !important; }';
  document.documentElement.append(style);
  finish = (chose) => {
    listening.abort();
    style.remove();
    resolve(chose);
  };

  function onPress(event: MouseEvent): void {
    if (!event.isTrusted) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (event.type === 'pointerdown') pointed = elementUnder(event);
    if (event.type === 'click') finish?.(true);
  }
  for (const type of PRESS_EVENTS) addEventListener(type, onPress, options);
  addEventListener('keydown', ({ key }) => key === 'Escape' && finish?.(false), options);
  return promise;
}

export const pointingMethods: Pick<RecordMethods, 'awaitPointing' | 'endPointing' | 'pointedRefs'> = {
  awaitPointing,
  endPointing: () => finish?.(false),
  pointedRefs: () => pathOf(pointed).flatMap((element) => refOf(element) ?? []),
};
