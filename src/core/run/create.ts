import { isWebUrl, siteOf } from '../sites';
import { RUN_VERSION, type Run } from './types';

export type RunStart = Pick<
  Run,
  'id' | 'createdAt' | 'source' | 'instruction' | 'approval' | 'tabId' | 'startUrl' | 'files' | 'cursor'
>;

/** A follow-up keeps what the run before it learned, and with that the record of where it was learned. */
export function createRun(start: RunStart, before?: Run): Run {
  return {
    ...start,
    version: RUN_VERSION,
    updatedAt: start.createdAt,
    previous: before && { runId: before.id, instruction: before.instruction, answer: before.answer },
    status: 'running',
    plan: [],
    planDone: [],
    steps: [],
    facts: before?.facts ?? {},
    remembered: [],
    remarks: [],
    tabIds: [start.tabId],
    url: start.startUrl,
    sites: isWebUrl(start.startUrl) ? [siteOf(start.startUrl)] : [],
    allowedSites: [],
    seenSites: before?.seenSites ?? [],
    usage: { calls: 0, inputTokens: 0, outputTokens: 0 },
  };
}
