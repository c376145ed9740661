import { CHANGES_CHANNEL, type Change } from '../core/messages/changes';

const channel = new BroadcastChannel(CHANGES_CHANNEL);

export const announce = (change: Change): void => channel.postMessage(change);
