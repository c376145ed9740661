import { clip } from '../text';
import { controlsOf, DIALOG_ROLES, LIVE_ROLES, nodeOf, wordsOf } from './nodes';
import { readText } from './read';
import type { ControlNode, GroupNode, PageChange, PageTree } from './types';

const SUMMARY_LENGTH = 400;
const QUOTE_LENGTH = 60;
const MESSAGE_LENGTH = 140;
const NAMED_PER_KIND = 3;
const APPEARED = 12;

const quote = (text: string, length = QUOTE_LENGTH): string => `“${clip(text.replaceAll('\n', ' '), length)}”`;
const labelOf = ({ name, role }: ControlNode | GroupNode): string => (name ? quote(name) : `The ${role}`);

const groupsOf = (tree: PageTree, roles: ReadonlySet<string>): GroupNode[] =>
  tree.nodes.filter((node): node is GroupNode => node.kind === 'group' && roles.has(node.role));

/** The items of `list` beyond those in `other`, counting repeats. */
function surplus(list: string[], other: string[]): string[] {
  const counts = new Map<string, number>();
  for (const item of other) counts.set(item, (counts.get(item) ?? 0) + 1);
  return list.filter((item) => {
    const left = counts.get(item) ?? 0;
    counts.set(item, left - 1);
    return left <= 0;
  });
}

function listed(lead: string, texts: string[]): string[] {
  if (texts.length === 0) return [];
  const more = texts.length > NAMED_PER_KIND ? ` and ${texts.length - NAMED_PER_KIND} more` : '';
  const named = texts.slice(0, NAMED_PER_KIND).map((text) => quote(text));
  return [`${lead} ${named.join(', ')}${more}.`];
}

function navigation(before: PageTree, after: PageTree): string[] {
  const title = after.title && ` (${quote(after.title)})`;
  if (after.url !== before.url) return [`Went to ${clip(after.url, MESSAGE_LENGTH)}${title}.`];
  if (after.documentId !== before.documentId) return [`The page loaded again${title}.`];
  return after.title === before.title ? [] : [`The title is now ${quote(after.title)}.`];
}

function dialogs(before: PageTree, after: PageTree): string[] {
  const [was, now] = [before, after].map((tree) =>
    groupsOf(tree, DIALOG_ROLES).map(({ name }) => (name ? `The dialog ${quote(name)}` : 'A dialog')),
  ) as [string[], string[]];
  return [...surplus(now, was).map((each) => `${each} opened.`), ...surplus(was, now).map((each) => `${each} closed.`)];
}

function messages(before: PageTree, after: PageTree): string[] {
  const said = (tree: PageTree): string[] => groupsOf(tree, LIVE_ROLES).map(({ ref }) => readText(tree, ref));
  const fresh = surplus(said(after), said(before)).filter(Boolean);
  return fresh.slice(0, NAMED_PER_KIND).map((text) => `The page says ${quote(text, MESSAGE_LENGTH)}.`);
}

function newError(was: ControlNode | undefined, now: ControlNode): string[] {
  const message = now.state?.invalid;
  if (message === undefined || message === was?.state?.invalid) return [];
  return [`${labelOf(now)} is invalid${message && `: ${quote(message, MESSAGE_LENGTH)}`}.`];
}

const FLAG_WORDS = {
  checked: ['unchecked', 'checked'],
  expanded: ['collapsed', 'expanded'],
  selected: ['not selected', 'selected'],
  pressed: ['not pressed', 'pressed'],
  current: ['not current', 'current'],
} as const;

/** Focus is left out: any click moves it, so it does not show that the click did something. */
function newState(was: ControlNode, now: ControlNode): string[] {
  const words: string[] = [];
  if (was.value !== now.value) words.push(now.value ? quote(now.value) : 'empty');
  if (now.state?.secret && was.state?.secret !== now.state.secret) words.push(now.state.secret);
  for (const flag of Object.keys(FLAG_WORDS) as (keyof typeof FLAG_WORDS)[]) {
    const value = now.state?.[flag] ?? false;
    if ((was.state?.[flag] ?? false) !== value) words.push(value === 'mixed' ? value : FLAG_WORDS[flag][value ? 1 : 0]);
  }
  if (was.state?.invalid !== undefined && now.state?.invalid === undefined) words.push('valid');
  if (was.options?.join() !== now.options?.join()) words.push('offering other options');
  if (was.looks !== now.looks) words.push(now.looks ? `drawn as ${now.looks}` : 'blank');
  if (was.scrolled !== now.scrolled) words.push('scrolled to another place');
  return words.length > 0 ? [`${labelOf(now)} is now ${words.join(', ')}.`] : [];
}

function controlChanges(before: PageTree, after: PageTree): string[] {
  const errors: string[] = [];
  const states: string[] = [];
  const freed: string[] = [];
  const blocked: string[] = [];
  for (const now of controlsOf(after)) {
    const node = nodeOf(before, now.ref);
    const was = node?.kind === 'control' ? node : undefined;
    errors.push(...newError(was, now));
    if (!was) continue;
    states.push(...newState(was, now));
    if (Boolean(was.blocked) !== Boolean(now.blocked)) (now.blocked ? blocked : freed).push(now.name || now.role);
  }
  return [
    ...errors.slice(0, NAMED_PER_KIND),
    ...states.slice(0, NAMED_PER_KIND),
    ...listed('Now usable:', freed),
    ...listed('No longer usable:', blocked),
  ];
}

/** A form that posts reloads its page with new refs. Where the page reads the same, controls pair up by their place. */
function statesAfterReload(before: PageTree, after: PageTree): string[] {
  const earlier = controlsOf(before);
  const states = controlsOf(after).flatMap((now, at) => {
    const was = earlier[at];
    return was?.role === now.role && was.name === now.name ? newState(was, now) : [];
  });
  return states.slice(0, NAMED_PER_KIND);
}

function scrolling({ viewport: was }: PageTree, { viewport: now }: PageTree): string[] {
  if (now.scrollY !== was.scrollY) return [`Scrolled ${now.scrollY > was.scrollY ? 'down' : 'up'}.`];
  return now.scrollX === was.scrollX ? [] : ['Scrolled sideways.'];
}

const textsOf = (tree: PageTree): string[] =>
  tree.nodes.map((node) => wordsOf(node) || (node.kind === 'control' ? node.role : '')).filter(Boolean);

/** What differs between two looks, the weightiest first. */
export function diffTrees(before: PageTree, after: PageTree): PageChange {
  const [was, now] = [textsOf(before), textsOf(after)];
  const appeared = surplus(now, was);
  const gone = surplus(was, now);
  const hasSameTexts = appeared.length + gone.length === 0;
  const isReordered = hasSameTexts && now.some((text, at) => text !== was[at]);
  const isSameDocument = before.documentId === after.documentId;
  const sentences = [
    ...navigation(before, after),
    ...dialogs(before, after),
    ...messages(before, after),
    ...controlChanges(before, after),
    ...(!isSameDocument && hasSameTexts && !isReordered ? statesAfterReload(before, after) : []),
    ...(isSameDocument || before.url === after.url ? [...listed('New:', appeared), ...listed('Gone:', gone)] : []),
    ...(isReordered ? ['The order changed.'] : []),
    ...(isSameDocument ? scrolling(before, after) : []),
  ];
  return {
    summary: clip(sentences.join(' '), SUMMARY_LENGTH),
    ...(after.url !== before.url && { url: after.url }),
    appeared: [...new Set(appeared)].slice(0, APPEARED).map((text) => clip(text, MESSAGE_LENGTH)),
  };
}
