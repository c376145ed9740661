import { refsOf } from '../../core/commands/calls';
import { needsApproval } from '../../core/gate/approval';
import { sceneOf, showCall } from '../../core/gate/seal';
import { handoverReason } from '../../core/policy/handover';
import { refusalOf } from '../../core/policy/refusals';
import { risksOf } from '../../core/policy/risks';
import type { Standing, Subject } from '../../core/policy/subject';
import { touchesPage } from '../../core/run/steps';
import type { Call, Pending, ShownCall, Step } from '../../core/run/types';
import { controlsOf, nodeOf } from '../../core/tree/nodes';
import type { PageTree, Ref } from '../../core/tree/types';
import { inspect } from '../page/inspect';
import { readSettings } from '../storage/settings';
import { listSecrets, redactor } from '../storage/vault';
import type { Turn } from './turn';

export interface Judged {
  subject: Subject;
  shown: ShownCall;
}

/** More than anyone would read in one approval. Risky calls beyond these are asked about in their turn. */
const MAX_CALLS_SHOWN = 30;

async function standingOf({ run }: Turn, blockedSites: string[]): Promise<Standing> {
  const params = run.source.kind === 'replay' ? Object.values(run.source.params) : [];
  const instruction = run.source.kind === 'program' ? '' : run.instruction;
  const userText = [run.previous?.instruction, instruction, ...run.remarks.map(({ text }) => text), ...params].join(
    '\n',
  );
  return { sites: run.sites, seenSites: run.seenSites, blockedSites, userText, secrets: await listSecrets() };
}

/** `focus` is the element that an earlier call will have left focused. */
async function subjectOf(tabId: number, call: Call, tree: PageTree, focus?: Ref): Promise<Subject> {
  const isPress = call.do === 'press';
  const ref =
    refsOf(call)[0] ?? (isPress ? (focus ?? controlsOf(tree).find(({ state }) => state?.focused)?.ref) : undefined);
  const inspected = refsOf(call)[0] ?? focus;
  const facts = ref !== undefined || isPress ? (await redactor())(await inspect(tabId, inspected)) : undefined;
  return { call, pageUrl: tree.url, node: ref === undefined ? undefined : nodeOf(tree, ref), facts };
}

async function judge(turn: Turn, step: Step, calls: Call[], tree: PageTree, standing: Standing): Promise<Judged[]> {
  const subjects = calls.map((call, at) => {
    const earlier = calls[at - 1];
    return subjectOf(turn.run.tabId, call, tree, call.do === 'press' && earlier ? refsOf(earlier)[0] : undefined);
  });
  return (await Promise.all(subjects)).map((subject) => ({
    subject,
    shown: showCall(subject, risksOf(subject, standing), tree, step.lapses),
  }));
}

function approvalOf(step: Step, judged: Judged[], scene: string, continues: boolean, lapsed: boolean): Pending {
  const calls = judged.map(({ shown }) => shown);
  const risks = new Map(calls.flatMap((shown) => shown.risks).map((risk) => [risk.reason, risk]));
  // The title is the model's claim; what the user approves is worded from the calls themselves.
  const text =
    calls.length <= 3 ? calls.map(({ wording }) => wording).join(', then ') : `${calls.length} actions: ${step.title}`;
  return { id: crypto.randomUUID(), kind: 'step', text, calls, risks: [...risks.values()], scene, continues, lapsed };
}

/**
 * The one gate before any action. It gives the first of `upcoming` back if that may run now. Otherwise it has ended
 * the step or left the run waiting for the user.
 */
export async function passGate(
  turn: Turn,
  step: Step,
  upcoming: Call[],
  continues: boolean,
  tree: PageTree,
): Promise<Judged | undefined> {
  // Read afresh, so that a site blocked a moment ago is blocked now.
  const { allowedSites, blockedSites } = await readSettings();
  const standing = await standingOf(turn, blockedSites);
  const actions = upcoming.filter((call) => touchesPage({ call }));
  const [next] = await judge(turn, step, actions.slice(0, 1), tree, standing);
  if (!next) return undefined;

  const refusal = refusalOf(next.subject, standing);
  const handover = turn.run.source.kind === 'model' ? handoverReason(next.subject, standing) : undefined;
  if (refusal ?? handover) {
    await turn.record({
      type: 'step-ended',
      outcome: refusal ? 'failed' : 'interrupted',
      message: refusal?.message ?? handover,
    });
    if (!refusal && handover)
      await turn.record({ type: 'waiting', pending: { id: crypto.randomUUID(), kind: 'handover', text: handover } });
    return undefined;
  }

  const mustAsk = needsApproval(next.shown, turn.run, step, allowedSites);
  if (!mustAsk && step.approvedScene === undefined) return next;
  const judged = await judge(turn, step, actions.slice(0, MAX_CALLS_SHOWN), tree, standing);
  const lapsed =
    step.approvedScene !== undefined && (mustAsk || sceneOf(judged, tree, step.lapses) !== step.approvedScene);
  if (!mustAsk && !lapsed) return next;

  const lapses = (step.lapses ?? 0) + (lapsed ? 1 : 0);
  const shown = judged.map(({ subject, shown: { risks } }) => ({
    subject,
    shown: showCall(subject, risks, tree, lapses),
  }));
  const pending = approvalOf(
    step,
    shown,
    sceneOf(shown, tree, lapses),
    continues || actions.length > MAX_CALLS_SHOWN,
    lapsed,
  );
  await turn.record({ type: 'waiting', pending });
  return undefined;
}
