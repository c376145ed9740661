import type { RecordMethods } from '../../core/tasks/recording';
import { captureDocument } from '../capture';
import { followChanges, noteHover } from './changes';
import { endFormatting, finishTyping, noteEditing, onBeforeInput, onInput, reportSelection } from './fields';
import { onKeyDown, onKeyUp } from './keys';
import { readList } from './lists';
import { framePath } from './observation';
import { elementUnder } from './path';
import { hasMoved, onContextMenu, onMouseDown, onPointerDown, onRelease, pressedField } from './pointer';
import { isPointing, pointingMethods } from './pointing';
import { selectorMethods } from './selectors';

let listening: AbortController | undefined;

function listen(signal: AbortSignal): void {
  // A page's script can dispatch events too, and those are not the user's doing.
  const on = <Type extends keyof WindowEventMap>(type: Type, handle: (event: WindowEventMap[Type]) => unknown): void =>
    addEventListener(type, (event) => event.isTrusted && !isPointing() && handle(event), { capture: true, signal });
  followChanges(signal);
  on('pointerover', (event) => hasMoved(event) && noteHover(elementUnder(event)));
  on('pointerdown', endFormatting);
  on('pointerdown', onPointerDown);
  on('mousedown', onMouseDown);
  on('pointerup', onRelease);
  on('drop', onRelease);
  on('contextmenu', onContextMenu);
  on('keydown', onKeyDown);
  on('keyup', onKeyUp);
  on('beforeinput', onBeforeInput);
  for (const type of ['keydown', 'paste', 'cut', 'drop'] as const) on(type, noteEditing);
  for (const type of ['keyup', 'pointerup'] as const) on(type, reportSelection);
  on('input', (event) => onInput(event, pressedField()));
  on('focusout', finishTyping);
}

export const recordMethods: RecordMethods = {
  ...pointingMethods,
  ...selectorMethods,
  framePath,
  readList,
  snapshot: captureDocument,
  record(on) {
    if (on === (listening !== undefined)) return;
    finishTyping();
    listening?.abort();
    listening = on ? new AbortController() : undefined;
    if (listening) listen(listening.signal);
  },
};
