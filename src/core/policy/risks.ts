import type { Risk, RiskKind } from '../run/types';
import { secretNamesIn } from '../secrets';
import { isWebUrl, siteOf } from '../sites';
import { activationRisk, addressRisk, choiceRisk, enterRisk } from './activation';
import { carriedFrom } from './carry';
import { activates, destinationOf, pressesEnterInField, type Standing, type Subject } from './subject';
import { riskInWords } from './words';

const MOVING_KEY = /^(shift\+)?(tab|esc(ape)?|(arrow)?(up|down|left|right)|page(up|down)|home|end)$/i;
const EDITING_KEY =
  /^((shift\+)?.|space|backspace|delete|(control|ctrl|meta|cmd|controlormeta)\+(a|z|home|end|backspace))$/iu;
const CLIPBOARD_KEY = /\+(c|x|v|insert)$/i;

function keyRisk({ call, facts }: Subject): RiskKind | undefined {
  const keys = String(call.args[0]);
  if (MOVING_KEY.test(keys) || (facts?.editable && EDITING_KEY.test(keys))) return undefined;
  // Outside a field, any other key may be one of the site's shortcuts.
  return CLIPBOARD_KEY.test(keys) ? 'carry' : 'unknown';
}

/** What the call itself could commit the user to. */
function commitmentOf(subject: Subject): RiskKind | undefined {
  const { call, node } = subject;
  if (activates(subject)) return activationRisk(subject);
  if (pressesEnterInField(subject)) return enterRisk(subject);
  switch (call.do) {
    case 'press':
      return keyRisk(subject);
    case 'type':
      return secretNamesIn(String(call.args[1])).length > 0 || (node?.kind === 'control' && node.state?.secret)
        ? 'secret'
        : undefined;
    case 'select':
      return choiceRisk(subject.facts, riskInWords(call.args.slice(1).join(' ')));
    case 'upload':
      return 'upload';
    case 'drag':
      return 'unknown';
    case 'goto':
    case 'openTab':
      return addressRisk(destinationOf(subject) ?? '');
    default:
      return undefined;
  }
}

const REASONS: Record<RiskKind, (site: string) => string> = {
  buy: (site) => `May spend money on ${site}`,
  send: (site) => `May send or publish something on ${site}`,
  delete: (site) => `May delete or cancel something on ${site}`,
  upload: (site) => `Uploads a file to ${site}`,
  download: (site) => `Downloads a file from ${site}`,
  post: (site) => `Submits a form to ${site}`,
  secret: (site) => `Enters a secret on ${site}`,
  'new-site': (site) => `${site} is new to this run`,
  carry: (site) => `May carry text through the clipboard on ${site}`,
  unknown: (site) => `Surefoot cannot tell what this does on ${site}`,
};

const risk = (kind: RiskKind, site: string): Risk => ({ kind, site, reason: REASONS[kind](site) });

/** Every reason to ask before this call. It depends on the page and the call alone, so a model cannot talk it down. */
export function risksOf(subject: Subject, standing: Standing): Risk[] {
  const { call, pageUrl, facts } = subject;
  if (['scroll', 'back', 'switchTab', 'closeTab'].includes(call.do)) return [];
  const destination = destinationOf(subject);
  const leaves = call.do === 'goto' || call.do === 'openTab';
  const places = leaves ? [destination] : [pageUrl, facts?.frameUrl, destination];
  const sites = [...new Set(places.flatMap((url) => (url && isWebUrl(url) ? [siteOf(url)] : [])))];
  const site = sites.at(-1) ?? siteOf(pageUrl);

  const risks = sites.filter((each) => !standing.sites.includes(each)).map((each) => risk('new-site', each));
  const commitment = commitmentOf(subject);
  if (commitment) risks.push(risk(commitment, site));
  const sources = carriedFrom(subject, site, standing);
  if (sources.length > 0) {
    risks.push({ kind: 'carry', site, reason: `May carry text read on ${sources.slice(0, 3).join(', ')} to ${site}` });
  }
  return risks;
}
