import { baseUrlCandidates } from './base-url';
import type { ServerError } from './completion';
import { faultOf, retryDelayOf } from './faults';
import { type Feature, featureNamedIn, featuresToSuspect } from './features';

/** What has been learned about a server and model. */
export interface Dialect {
  /** Where the API really is, on the origin that the user gave. */
  baseUrl: string;
  unsupported: Feature[];
}

export interface Attempt extends Dialect {
  /** The pause before each retry so far, in milliseconds. */
  waits: number[];
}

const FIRST_WAIT_MS = 500;
const MAX_TOTAL_WAIT_MS = 60_000;
const MAX_RETRIES = { unreachable: 2, 'rate-limited': 4, 'server-error': 4 };

function afterWait(attempt: Attempt, error: ServerError, maxRetries: number): Attempt | undefined {
  const wait = Math.max(retryDelayOf(error, Date.now()), FIRST_WAIT_MS * 2 ** attempt.waits.length);
  const waits = [...attempt.waits, wait];
  const total = waits.reduce((sum, each) => sum + each);
  return waits.length <= maxRetries && total <= MAX_TOTAL_WAIT_MS ? { ...attempt, waits } : undefined;
}

const without = (attempt: Attempt, features: Feature[]): Attempt | undefined =>
  features.length > 0 ? { ...attempt, unsupported: [...attempt.unsupported, ...features] } : undefined;

/** How to try again after `error` met a request that used `features`, or `undefined` when the fault is lasting. */
export function nextAttempt(
  attempt: Attempt,
  error: ServerError,
  { features, givenUrl }: { features: Feature[]; givenUrl: string },
): Attempt | undefined {
  const fault = faultOf(error);
  const named = (among: Feature[]): Attempt | undefined => {
    const feature = featureNamedIn(error.body, among);
    return feature && without(attempt, [feature]);
  };
  switch (fault) {
    case 'wrong-base-url':
    case 'redirected': {
      const candidates = baseUrlCandidates(givenUrl);
      const baseUrl = candidates[candidates.indexOf(attempt.baseUrl) + 1];
      return baseUrl ? { ...attempt, baseUrl } : undefined;
    }
    case 'request-rejected':
      return named(features) ?? without(attempt, featuresToSuspect(features));
    case 'context-too-long':
      // Some servers count the room kept for the reply against the context.
      return named(features.filter((feature) => feature.startsWith('max_')));
    case 'server-error': {
      // Local servers answer 500 to a feature that they lack. An outage's text can name one by chance.
      const isRejection = /support|invalid|pars(e|ing)|conver|unknown|implement/i.test(error.body);
      return (isRejection ? named(features) : undefined) ?? afterWait(attempt, error, MAX_RETRIES[fault]);
    }
    case 'unreachable':
    case 'rate-limited':
      return afterWait(attempt, error, MAX_RETRIES[fault]);
    default:
      return undefined;
  }
}
