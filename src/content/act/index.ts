import { fetchFile } from '../../core/files/transfer';
import type { ActMethods } from '../../core/page/acting/methods';
import { drawn } from '../quiet/drawn';
import { restoreStorage } from '../quiet/storage';
import {
  activity,
  beginWatch,
  commitField,
  endWatch,
  historyOf,
  isLoading,
  releaseSend,
  suspendWatch,
} from '../quiet/watch';
import { aim, aimThrough } from './aim';
import { chipsOf } from './chips';
import { checkedState, dropWasRefused, focus, focusedFrame, focusPicker, leave } from './controls';
import { inspect } from './facts';
import {
  beginTyping,
  dropsFocus,
  enterField,
  enterFocusedField,
  enterSegment,
  fieldValue,
  nextBox,
  pasteInField,
  segments,
  setField,
} from './field';
import { assertHovered, endGuard, guardFrame, guardPress } from './guard';
import { nativeSelection, selectNative, showsPrompt } from './native-select';
import { beforeOpening, listOptions } from './option-list';
import { scroll, scrollOptions } from './scroll';
import { syntheticKey, syntheticText } from './synthetic-keys';
import { syntheticHold, syntheticPointer, syntheticWheel } from './synthetic-pointer';
import { dropFile, giveFile } from './upload';

export const actMethods: ActMethods = {
  assertHovered,
  enterFocusedField,
  scrollOptions,
  drawn,
  inspect,
  focusedFrame,
  aim,
  aimThrough,
  guardPress,
  guardFrame,
  endGuard,
  focusPicker,
  focus,
  leave,
  checkedState,
  scroll,
  dropWasRefused,
  enterField,
  beginTyping,
  dropsFocus,
  nextBox,
  setField,
  segments,
  enterSegment,
  pasteInField,
  fieldValue,
  selectNative,
  nativeSelection,
  showsPrompt,
  beforeOpening,
  listOptions,
  chipsOf,
  showsPdf: () => document.contentType === 'application/pdf',
  fetchFile,
  giveFile,
  dropFile,
  syntheticPointer,
  syntheticHold,
  syntheticWheel,
  syntheticKey,
  syntheticText,
  beginWatch,
  activity,
  endWatch,
  suspendWatch,
  historyOf,
  releaseSend,
  restoreStorage,
  commitField,
  isLoading,
};
