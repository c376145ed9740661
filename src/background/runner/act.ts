import browser from 'webextension-polyfill';
import { pageDigestOf } from '../../core/gate/seal';
import { actionOf } from '../../core/page/action-of';
import type { ActionResult, PageAction } from '../../core/page/actions';
import { destinationOf, type Subject } from '../../core/policy/subject';
import { ProblemError, problemOf } from '../../core/problem';
import { recordOf } from '../../core/run/command-record';
import type { Step } from '../../core/run/types';
import { fillSecrets, secretNamesIn } from '../../core/secrets';
import type { PageTree, Ref } from '../../core/tree/types';
import { perform } from '../page/perform';
import { openTab, showTab } from '../page/tabs';
import { readFile } from '../storage/run-parts';
import { readSecret } from '../storage/vault';
import type { Judged } from './gate';
import type { Turn } from './turn';
import { recordResult } from './verify';

/** Secrets and files are filled in here, after the gate, and are never stored with the run. */
async function pageActionOf(runId: string, subject: Subject): Promise<PageAction> {
  const { call } = subject;
  const [ref, given] = [call.args[0] as Ref, String(call.args[1])];
  if (call.do === 'goto') return { do: 'goto', url: destinationOf(subject) ?? '' };
  if (call.do === 'type') {
    const secrets = await Promise.all(secretNamesIn(given).map(readSecret));
    const values = new Map(secrets.flatMap((secret) => (secret ? [[secret.name, secret.value]] : [])));
    return { do: 'type', ref, text: fillSecrets(given, values), secret: values.size > 0 };
  }
  if (call.do !== 'upload') return actionOf(call);
  const file = await readFile(runId, given);
  if (!file) throw new ProblemError('file-missing', `The file ${given} is no longer attached to the run.`);
  return { do: 'upload', ref, file };
}

async function changeTab(turn: Turn, subject: Subject): Promise<void> {
  const { do: name, args } = subject.call;
  const from = turn.run.tabId;
  const tabId = name === 'openTab' ? await openTab(from, destinationOf(subject) ?? '') : Number(args[0]);
  if (name === 'closeTab') {
    // Recorded first, so that the tab's going is not taken for the user closing it.
    await turn.record({
      type: 'command-finished',
      result: { state: 'done', notes: [`Closed tab ${tabId}.`] },
      tabs: { closed: tabId },
    });
    await showTab(tabId, turn.run.tabId);
    return browser.tabs.remove(tabId);
  }
  await showTab(from, tabId);
  const result = {
    state: 'done' as const,
    value: name === 'openTab' ? tabId : undefined,
    notes: [`Now in tab ${tabId}.`],
  };
  await turn.record({ type: 'command-finished', result, tabs: { opened: [tabId], current: tabId } });
}

/** The one executor. "About to act" is saved first, so that a crash can never lead to a blind repeat. */
export async function act(turn: Turn, step: Step, { subject, shown }: Judged, tree: PageTree): Promise<void> {
  const record = {
    ...recordOf(shown.call, step, turn.run.tabId, tree),
    risks: shown.risks,
    pageDigest: pageDigestOf(tree),
  };
  if (!(await turn.record({ type: 'command-started', record, seal: shown.seal }))) return;
  let result: ActionResult;
  try {
    if (shown.call.do.endsWith('Tab')) return await changeTab(turn, subject);
    result = await perform(turn.run.tabId, await pageActionOf(turn.run.id, subject), turn.stopSignal);
  } catch (error) {
    result = { ok: false, problem: problemOf(error), uncertain: !(error instanceof ProblemError) };
  }
  await recordResult(turn, result, tree);
}
