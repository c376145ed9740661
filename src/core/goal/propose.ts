import { wordingOf } from '../commands/wording';
import { nameIn } from '../gate/seal';
import { quoted } from '../literal/grounding';
import { problemAfter, worked } from '../literal/progress';
import type { Scene } from '../literal/verdict';
import { isField } from '../rank/kinds';
import { type ControlPlace, labelOf } from '../rank/outline';
import type { Proposal } from '../run/proposal';
import type { Call, Run } from '../run/types';
import { claimByAmount, claimByName, linksOf, settingsOf } from './choices';
import { declinerOf, panelFor, senderOf, suggestionFor } from './chores';
import { type Claim, callOn, holds } from './claims';
import { claimByField, claimBySearch } from './typing';
import { type Goal, readGoal, type Wish, wordsOfWish } from './wishes';

/** What a step was for. The run's progress is read back from these. */
type Tag = {
  is: 'fill' | 'follow' | 'send' | 'open' | 'clear';
  meets: number[];
  ref?: number;
  name?: string;
  completes?: string;
};

interface Move {
  call: Call;
  place?: ControlPlace;
  tag: Omit<Tag, 'meets' | 'ref'> & { meets?: number[] };
}

const MAX_PANELS = 8;
const GENERIC = 'results listings list page items options showing form new';

function needsModel(reason: string): Proposal {
  const message = `${reason} Choose a model in Settings, or write the steps out, such as: type "Leeds" into Town, then click Search.`;
  return { kind: 'fail', problem: { code: 'model-needed', message, fix: 'open-settings' } };
}

const tagsOf = ({ steps }: Run): Tag[] => steps.map(({ tag }) => tag as Tag);

/** Words for what the site lists, from its fields' and buttons' labels: "Home type" makes "homes" need no control. */
function subjectOf({ outline }: Scene): string {
  const labelled = outline.controls.filter(
    ({ node, form }) => form >= 0 && (node.role === 'button' || (isField(node) && !node.actions.includes('check'))),
  );
  return [GENERIC, ...labelled.map(({ node }) => node.name.replace(/:.*/, ''))].join(' ');
}

/** What the page says that it shows. */
function topicOf({ outline }: Scene): string {
  const headings = outline.places.filter(({ node }) => node.kind !== 'group' && node.heading === 1);
  return [outline.tree.title, ...headings.map(({ node }) => labelOf(node))].join(' ');
}

/** The fields that were filled in on this page and not yet sent. */
function unsentIn(run: Run, { outline }: Scene): number[] {
  const since = run.steps.slice(tagsOf(run).findLastIndex(({ is }) => is === 'send') + 1);
  return since.flatMap(({ tag, documentId }) =>
    (tag as Tag).is === 'fill' && documentId === outline.tree.documentId ? ((tag as Tag).ref ?? []) : [],
  );
}

function claimFor(run: Run, scene: Scene, goal: Goal, open: Map<number, Wish>): Claim | undefined {
  const [settings, subject] = [settingsOf(scene), `${subjectOf(scene)} ${topicOf(scene)}`];
  const taken = new Set(tagsOf(run).flatMap(({ is, ref }) => (is === 'fill' ? (ref ?? []) : [])));
  const inForm = new Map(
    [...open].map(([at, wish]) => [
      at,
      wish.amount
        ? claimByAmount(scene, wish.amount, at, settings)
        : (claimByName(scene, open, at, settings, subject) ?? claimByField(scene, wish, at, taken)),
    ]),
  );
  const filling = [...inForm.values()].find(Boolean);
  if (unsentIn(run, scene).length > 0) return filling;

  // A link leaves the page and what was filled in, so links come first. "The top posts of X" names the page last.
  const order = [...open.keys()].filter((at) => !inForm.get(at));
  const links = linksOf(scene);
  const linking = (goal.intent === 'search' ? order.reverse() : order)
    .sort((a, b) => +/^(?:sort|order)/.test(open.get(a)?.cue ?? '') - +/^(?:sort|order)/.test(open.get(b)?.cue ?? ''))
    .map((at) => {
      const wish = open.get(at) as Wish;
      const asNew = new Map([[at, { ...wish, text: `new ${wish.text}` }]]);
      const creating = goal.intent === 'create' && at === 0;
      return claimByName(
        scene,
        creating ? asNew : open,
        at,
        creating ? links.filter(({ name }) => holds(scene, name, 'new')) : links,
        subject,
      );
    });
  return linking.find(Boolean) ?? filling;
}

function moveFor({ place, call, meets, completes }: Claim): Move | undefined {
  const is = place.node.role === 'link' || place.node.role === 'tab' ? 'follow' : 'fill';
  return call && { call, place, tag: { is, meets, ...(completes && { completes }) } };
}

function sendMove(scene: Scene, unsent: number[]): Move | undefined {
  const fields = scene.outline.controls.filter(({ node }) => unsent.includes(node.ref));
  const field = fields.findLast(({ dialog }) => dialog >= 0) ?? fields.at(-1);
  const sender = field && senderOf(scene, field);
  if (sender) return { call: callOn('click', sender), place: sender, tag: { is: 'send' } };
  const typed = fields.findLast(({ node }) => node.actions.includes('type'));
  return typed && { call: { do: 'press', args: ['Enter', typed.node.ref] }, place: typed, tag: { is: 'send' } };
}

/** With wishes left that nothing in sight meets: apply the open panel, search, or look into another panel. */
function searchingMove(run: Run, scene: Scene, goal: Goal, open: Map<number, Wish>): Move | undefined {
  const [tags, unsent] = [tagsOf(run), unsentIn(run, scene)];
  const send = goal.intent === 'create' ? undefined : sendMove(scene, unsent);
  if (send?.place && send.place.dialog >= 0) return send;

  const subject = goal.intent === 'search' && open.get(0)?.cue === '' && !open.get(0)?.amount ? open.get(0) : undefined;
  const isBare = scene.outline.controls.filter(({ node }) => isField(node)).length === 1;
  const whole =
    isBare && tags.length === 0 && goal.query && claimBySearch(scene, goal.query, [...open.keys()], new Set());
  const search = whole || (subject && claimBySearch(scene, subject.text, [0], new Set(unsent)));
  if (search) return moveFor(search);

  const opened = tags.flatMap(({ is, name }) => (is === 'open' ? (name ?? []) : []));
  const wish = [...open.values()].findLast(({ amount }) => amount) ?? [...open.values()].at(-1);
  const panel = wish && opened.length < MAX_PANELS && panelFor(scene, wish.amount?.unit ?? wish.text, opened);
  return panel ? { call: callOn('click', panel), place: panel, tag: { is: 'open', name: panel.node.name } } : send;
}

function suggestionMove(run: Run, scene: Scene): Move | undefined {
  const typed = tagsOf(run).at(-1)?.completes;
  const place = typed === undefined ? undefined : suggestionFor(scene, typed);
  return place && { call: callOn('click', place), place, tag: { is: 'fill' } };
}

function stepOf(run: Run, scene: Scene, move: Move, settled: number[]): Proposal {
  let { call, tag } = { ...move, tag: { ...move.tag, ref: move.place?.node.ref ?? -1 } as Move['tag'] };
  if (move.place?.node.blocked) {
    if (tagsOf(run).at(-1)?.is === 'clear')
      return needsModel(`${quoted(move.place.node.name)} cannot be used just now.`);
    const decliner = declinerOf(scene);
    call = decliner ? callOn('click', decliner) : { do: 'press', args: ['Escape'] };
    tag = { is: 'clear' };
  }
  const title = wordingOf(call, (ref) => nameIn(scene.outline.tree, ref));
  const meets = [...settled, ...(tag.meets ?? [])];
  return { kind: 'step', step: { title, program: [call], mustAsk: true, tag: { ...tag, meets } } };
}

function ending(run: Run, { outline }: Scene): Proposal {
  const done = run.steps.filter((step) => !['open', 'clear'].includes((step.tag as Tag).is));
  const last = done.at(-1);
  if (!last) return needsModel('Nothing on this page is clearly what the goal asks for.');
  const complaint = outline.places.find(
    ({ node }) =>
      (node.kind === 'control' && node.state?.invalid !== undefined && node.state.focused) ||
      (node.kind === 'group' &&
        node.role === 'alert' &&
        outline.places.some((each) => each.node.parent >= 0 && outline.places[each.node.parent]?.node === node)),
  );
  if (complaint || last.outcome === 'no-effect')
    return needsModel(`The page did not clearly accept ${quoted(last.title)}.`);
  return { kind: 'succeed', answer: `Done without a model: ${done.map(({ title }) => title).join('; ')}.` };
}

/** The next move towards a simple goal. It succeeds only when a control or the page's topic has met every wish. */
export function proposeGoal(run: Run, scene: Scene): Proposal {
  const goal = readGoal(run.instruction);
  if (!goal) return needsModel('This goal needs a model.');
  const last = run.steps.at(-1);
  if (last && !worked(last)) return { kind: 'fail', problem: problemAfter(last) };
  if (last?.editedByUser) return needsModel('After an edited step, it takes a model to tell what is left to do.');

  const met = new Set(tagsOf(run).flatMap(({ meets }) => meets));
  const open = new Map([...goal.wishes.entries()].filter(([at]) => !met.has(at)));
  const settled: number[] = [];
  function settle(positions: number[]): void {
    settled.push(...positions);
    for (const at of positions) open.delete(at);
  }
  const coveredBy = (text: string): number[] =>
    [...open].flatMap(([at, wish]) => (!wish.amount && holds(scene, text, wish.text) ? at : []));

  let move = suggestionMove(run, scene);
  while (!move) {
    const claim = claimFor(run, scene, goal, open);
    if (!claim) break;
    move = moveFor(claim);
    if (!move) settle(claim.meets);
  }
  if (!move) settle(coveredBy(subjectOf(scene)));
  if (!move && open.size > 0) move = searchingMove(run, scene, goal, open);
  if (!move) settle(coveredBy(`${subjectOf(scene)} ${topicOf(scene)}`));
  if (!move && open.size > 0) {
    const left = [...open.values()].map((wish) => quoted(wordsOfWish(wish))).join(', ');
    return needsModel(`Without a model, Surefoot is not sure what to do on this page about ${left}.`);
  }
  move ??= sendMove(scene, unsentIn(run, scene));
  return move ? stepOf(run, scene, move, settled) : ending(run, scene);
}
