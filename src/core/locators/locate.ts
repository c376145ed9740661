import { keepBest, memoize, once } from '../lists';
import type { Ref } from '../page/types';
import { compareNames } from '../text/meaning';
import { stemOf } from '../text/words';
import { agreementOf, areInterchangeable, holdsCentreOf } from './agreement';
import type { Candidate, PageIndex } from './candidates';
import { familyOf, sharedMarks } from './markup';
import { objectionTo, quote, type Search } from './objections';
import type { Fingerprint } from './schema';
import { scoreOf, tuning as shipped, type Tuning } from './score';
import { isInContext, isSupported, isTranslated } from './support';

/** `reason` finishes the sentence "Surefoot did not act, because…". */
export type Located = { ref: Ref; candidate: Candidate } | { refusal: 'gone' | 'tied' | 'twin'; reason: string };

export interface LocateOptions {
  subjectMayDiffer?: boolean;
  tuning?: Tuning;
}

/** A lead in agreement, and one in score, that is too small to tell two candidates apart. */
const [SLIGHT, CLOSE] = [2, 2];

export const found = (candidate: Candidate): Located => ({ ref: candidate.ref, candidate });

export const tied = (target: Fingerprint, count: number): Located => ({
  refusal: 'tied',
  reason: `${count} elements match ${target.name ? quote(target.name) : `the ${target.role}`} equally well`,
});

/** Only the order in which nothing has changed can tell apart what was alike when it was recorded. */
export function settleTie(target: Fingerprint, equals: Candidate[], scoreFor: (each: Candidate) => number): Located {
  const [top = equals[0] as Candidate] = keepBest(equals, scoreFor);
  const allOne = equals.every((each) => each === top || areInterchangeable(each.traits(), top.traits()));
  // Where one wraps the other, a click on the inner one reaches both.
  const inner = equals.filter((each) => holdsCentreOf(top.plain, each.plain));
  const [innermost = top] = keepBest(inner, ({ plain: { box } }) => -(box?.width ?? 0) * (box?.height ?? 0));
  if (!target.among)
    return allOne ? found(top.plain.role === target.role ? top : innermost) : tied(target, equals.length);
  const same = equals.length === target.among.count ? equals[target.among.index] : undefined;
  if (same && same.traits().near?.map(stemOf).join() === target.near?.map(stemOf).join()) return found(same);
  return { refusal: 'tied', reason: `nothing tells ${quote(target.name)} from its twins, and the page has changed` };
}

/** A target that had no twin has no key either. Once it has twins, nothing but position would tell them apart. */
function inRowsOfOneList([first, ...others]: Candidate[]): Candidate[] {
  if (!first?.list?.()) return [];
  const isRival = (each: Candidate): boolean =>
    each.list?.() === first.list?.() &&
    each.item?.() !== first.item?.() &&
    !areInterchangeable(each.traits(), first.traits());
  return [first, ...others.filter(isRival)];
}

/** Finds the target among a page's controls, or says why none of them can be trusted to be it. */
export function locate(target: Fingerprint, page: PageIndex, options: LocateOptions = {}): Located {
  const { subjectMayDiffer = false, tuning = shipped } = options;
  const search: Search = {
    target,
    page,
    subjectMayDiffer,
    translated: once(() => isTranslated(target, page.text())),
  };
  const scoreFor = memoize((candidate: Candidate) => scoreOf(target, candidate.traits(), tuning));
  const stem = stemOf(target.name);
  const suitable = page.candidates.filter(({ plain }) => familyOf(plain.role) === familyOf(target.role));
  const isMarked = ({ plain }: Candidate) => sharedMarks(target, plain).length > 0;
  function acceptedAmong(candidates: Candidate[]): Candidate[] {
    const scoresHigh = (each: Candidate) => scoreFor(each) >= tuning.threshold;
    const inContext = (each: Candidate) => isInContext(target, each.traits());
    const possible = candidates
      .filter((each) => inContext(each) || scoreFor(each) >= tuning.threshold - CLOSE)
      .filter((each) => !objectionTo(search, each) && isSupported(search, each.traits(), scoresHigh(each)));
    if (!possible.some((each) => inContext(each) || scoresHigh(each))) return [];
    // A twin that scores almost as well stays a rival, even below the threshold.
    const highest = scoreFor(keepBest(possible, scoreFor)[0] as Candidate);
    return possible.filter(
      (each) => inContext(each) || (highest >= tuning.threshold && scoreFor(each) >= highest - CLOSE),
    );
  }

  // A select may have become a button, or a button a switch, under the same name and markup.
  const named = page.candidates.filter(
    (each) =>
      stemOf(each.plain.name) === stem && (familyOf(each.plain.role) === familyOf(target.role) || isMarked(each)),
  );
  let accepted = acceptedAmong(named);
  if (!accepted.some(isMarked)) {
    const rest = suitable.filter((each) => stemOf(each.plain.name) !== stem);
    const marked = acceptedAmong(rest.filter(isMarked));
    accepted = accepted.length + marked.length > 0 ? [...accepted, ...marked] : acceptedAmong(rest);
  }
  if (accepted.length > 0 && !accepted.some((each) => isMarked(each) || named.includes(each))) {
    // Where "Export" has become "Export CSV" and "Export PDF", its old place and looks do not say which was meant.
    const isHeir = (each: Candidate) => ['synonym', 'extended'].includes(compareNames(target.name, each.plain.name));
    const heirs = suitable.filter(
      (each) => each.plain.role === target.role && isHeir(each) && !objectionTo(search, each),
    );
    const names = new Set([...accepted, ...heirs].map(({ plain }) => stemOf(plain.name)));
    const isExtended = accepted.every(({ plain }) => compareNames(target.name, plain.name) === 'extended');
    if (isExtended && names.size > 1) return tied(target, names.size);
  }
  const rivals = target.alone && target.item && !target.key?.length ? inRowsOfOneList(accepted) : [];
  if (rivals.length > 1) return tied(target, rivals.length);
  if (accepted.length > 0) {
    const agreement = (each: Candidate) => agreementOf(target, each.traits(), search.translated());
    const equals = keepBest(accepted, agreement);
    // A slight lead in agreement is not enough against the candidate that looks most like the target.
    const [likest] = keepBest(accepted, scoreFor) as [Candidate];
    const isClose = agreement(equals[0] as Candidate) - agreement(likest) <= SLIGHT && !search.translated();
    return settleTie(target, isClose && !equals.includes(likest) ? [...equals, likest] : equals, scoreFor);
  }

  const [nearest] = keepBest(named.length > 0 ? named : suitable, scoreFor);
  const isNear = nearest && (named.length > 0 || isMarked(nearest) || nearest.traits().slot === target.slot);
  const objection = isNear && objectionTo(search, nearest);
  if (objection) return { refusal: 'twin', reason: objection };
  return { refusal: 'gone', reason: `${target.name ? quote(target.name) : `the ${target.role}`} is not on the page` };
}
