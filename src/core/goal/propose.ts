import { wordingOf } from '../commands/wording';
import { nameIn } from '../gate/seal';
import { quoted } from '../literal/grounding';
import { problemAfter, worked } from '../literal/progress';
import type { Scene } from '../literal/verdict';
import { isField, isSubmit } from '../rank/kinds';
import type { ControlPlace } from '../rank/outline';
import type { Proposal } from '../run/proposal';
import type { Call, Run } from '../run/types';
import { declinerOf, panelFor, senderOf, suggestionFor } from './chores';
import { type Claim, callOn, holds } from './claims';
import { nextClaim, subjectOf, topicOf } from './next-claim';
import { type Tag, tagsOf, unsentIn } from './progress';
import { claimBySearch } from './typing';
import { type Goal, readGoal, type Wish, wordsOfWish } from './wishes';

interface Move {
  call: Call;
  place?: ControlPlace;
  tag: Omit<Tag, 'meets' | 'ref'> & { meets?: number[] };
}

const MAX_PANELS = 8;

function needsModel(reason: string): Proposal {
  const message = `${reason} Choose a model in Settings, or write the steps out, such as: type "Leeds" into Town, then click Search.`;
  return { kind: 'fail', problem: { code: 'model-needed', message, fix: 'open-settings' } };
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

  const subject = goal.intent === 'search' && !goal.isDefinite && goal.subjects > 0 ? open.get(0) : undefined;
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

function complains({ outline }: Scene): boolean {
  return outline.places.some(({ node, index, end }) =>
    node.kind === 'control'
      ? node.state?.invalid !== undefined && node.state.focused
      : node.kind === 'group' && node.role === 'alert' && end > index + 1,
  );
}

function ending(run: Run, scene: Scene, goal: Goal): Proposal {
  const done = run.steps.filter((step) => !['open', 'clear'].includes((step.tag as Tag).is));
  const last = done.at(-1);
  if (!last) return needsModel('Nothing on this page is clearly what the goal asks for.');
  const { controls } = scene.outline;
  const unsent = unsentIn(run, scene);
  const forms = controls.flatMap(({ node, form }) => (form >= 0 && unsent.includes(node.ref) ? form : []));
  const awaitsSending = controls.some(({ node, form }) => forms.includes(form) && isSubmit(node));
  if (awaitsSending || (goal.intent === 'create' && (last.tag as Tag).is !== 'send')) {
    return needsModel('Without a model, Surefoot is not sure how to finish this form.');
  }
  if (complains(scene) || last.outcome === 'no-effect') {
    return needsModel(`The page did not clearly accept ${quoted(last.title)}.`);
  }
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
    [...open].flatMap(([at, wish]) => (at < goal.subjects && holds(scene, text, wish.text) ? at : []));

  let move = suggestionMove(run, scene);
  while (!move) {
    const claim = nextClaim(run, scene, goal, open);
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
  return move ? stepOf(run, scene, move, settled) : ending(run, scene, goal);
}
