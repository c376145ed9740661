import type { TargetFacts } from '../page/target-facts';
import type { Call } from '../run/types';
import type { ControlNode, GroupNode } from '../tree/types';

/** One checked call, with everything that the policy may judge it by. Nothing here is the model's opinion. */
export interface Subject {
  call: Call;
  pageUrl: string;
  /** The first target; for a key press without one, the focused element. */
  node?: ControlNode | GroupNode;
  facts?: TargetFacts;
}

/** What the policy knows of the run and the user's choices. */
export interface Standing {
  sites: string[];
  seenSites: string[];
  blockedSites: string[];
  /** Everything that the user wrote: the instruction, answers and parameters. */
  userText: string;
  secrets: { name: string; site: string }[];
}

/** The address that a `goto` or `openTab` means. People and models leave out the scheme. */
export function addressOf(given: string, pageUrl: string): string {
  const isLocal = /^(localhost|\d+(\.\d+){3}|\[[\da-f:]+\])(:\d+)?([/?#]|$)/i.test(given);
  const isHost =
    /^[\p{L}\d-]+(\.[\p{L}\d-]+)+(:\d+)?([/?#]|$)/u.test(given) && !/^[^/]*\.(html?|php|aspx?)\b/.test(given);
  if (isLocal || isHost) return URL.parse(`${isLocal ? 'http' : 'https'}://${given}`)?.href ?? given;
  return (URL.parse(given) ?? URL.parse(given, pageUrl))?.href ?? given;
}

const ACTIVATING_KEY = /(^|\+)(enter|return|numpadenter|space|spacebar| |\n|\r)$/i;

/** The call does what a click on its target would. */
export function activates({ call, facts }: Subject): boolean {
  if (call.do === 'press') return !facts?.editable && ACTIVATING_KEY.test(String(call.args[0]));
  return ['click', 'doubleClick', 'check'].includes(call.do);
}

export const pressesEnterInField = ({ call, facts }: Subject): boolean =>
  call.do === 'press' && facts?.editable === true && /enter|return|\n|\r/i.test(String(call.args[0]));

/** Where the call would take the browser, if that is known. */
export function destinationOf(subject: Subject): string | undefined {
  const { call, pageUrl, facts } = subject;
  if (call.do === 'goto' || call.do === 'openTab') return addressOf(String(call.args[0]), pageUrl);
  if (pressesEnterInField(subject)) return facts?.form?.action;
  if (!activates(subject)) return undefined;
  return facts?.form?.submits ? facts.form.action : facts?.link?.url;
}
