import { maskQuotes } from '../rank/quotes';
import { oneLine } from '../text';

export interface Amount {
  value: string;
  bound?: 'min' | 'max';
  /** What is counted: "bedrooms", or "price" for money. */
  unit: string;
}

/** One thing that a goal asks for, such as "in Leeds" or "up to £900". */
export interface Wish {
  /** The words that lead it in, in lower case. */
  cue: string;
  text: string;
  amount?: Amount;
}

export interface Goal {
  /** To search, to go to a page, or to fill in a form that makes something. */
  intent: 'search' | 'go' | 'create';
  /** All that follows "search for", when the goal says so in these words. */
  query?: string;
  /** "Find the opening hours" wants one known thing, and a list of search results is not it. */
  isDefinite: boolean;
  wishes: Wish[];
  /** How many of the first wishes say what is sought, such as "flats", and not what it must be like. */
  subjects: number;
}

const MAX_LENGTH = 400;
const MAX_WISHES = 16;
const OPENERS: [Goal['intent'], RegExp][] = [
  [
    'search',
    /^(?:(?:run|do) a search|search|look (?:for|up)|find(?! out)|show|list(?! my | an? )|filter(?! out)|sort(?=.* by )|browse|(?:get|give me) directions|plan an? \w+|i(?: am|['’]m) looking for)(?: me)?(?: for)? /i,
  ],
  ['go', /^(?:go to|open(?! an? )|take me to|visit|navigate to) /i],
  ['create', /^(?:(?:create|raise|file|log|open)(?= an? )|fill (?:in|out)) /i],
];
const POLITENESS = /^(?:(?:please|can you|could you|i want to|i['’]d like to),? )+|(?:,? please)?[.!]*$/gi;

/** These ask for a choice, an answer or a second job, none of which filling in a form gives. */
const NEEDS_JUDGEMENT = [
  /\?|\b(?:what|which|who|how|why|whether|if|unless|each|every|without|except|not|no(?! (?:more|less|fewer) than))\b/,
  /(?:\band|\bthen|[.,;]) (?:then )?(?:add|ask|book|buy|change|check|compare|delete|download|email|open|order(?! by| it| them)|pay|post|put|read|remove|reply|request|save|send|set|summari[sz]e|tell)\b/i,
  /\bthe (?:first|second|third|\w{3,}th|last|best|worst|least|most|top|\w{2,}est)\b(?! first)(?!(?: \S+){0,2}? \w+s\b)/,
];

const NUMBER_WORDS = 'one two three four five six seven eight nine ten'.split(' ');
const NUMBER = `(?:\\d[\\d,]*(?:\\.\\d+)?(?<!,)|(?:${NUMBER_WORDS.join('|')})\\b)`;
const MONEY = `(?:[£$€]${NUMBER}|${NUMBER} ?(?:pounds|dollars|euros?|€))`;
const PERIOD = '(?: (?:a|per) (?:month|week|night|day|year)| pcm)?';
const AT_MOST = 'up to|at most|no more than|less than|under|below|max(?:imum)?';
const AT_LEAST = 'at least|no (?:less|fewer) than|more than|over|above|min(?:imum)?';
const BOUND = `(?:(?<max>${AT_MOST}) |(?<min>${AT_LEAST}) )?`;
const RANGE = new RegExp(`\\b(?:between|from) (?<low>${MONEY}) (?:and|to) (?<high>${MONEY}|${NUMBER})${PERIOD}`, 'gi');
const PRICE = new RegExp(`(?<=^| )${BOUND}(?<value>${MONEY})${PERIOD}(?<orLess> or less)?`, 'gi');
const COUNT = new RegExp(
  `(?<=^| )${BOUND}(?<value>${NUMBER})(?<plus>\\+| or more)?[ -](?<unit>\\p{L}{3,})(?<orMore> or more| and up)?`,
  'giu',
);
const CUES =
  'sort(?:ed)?(?: it| them)? by|order(?:ed)?(?: it| them)? by|(?:starting|leaving) (?:at|from)|that ha(?:s|ve)|give it|' +
  'to show|with|in|near|around|from|to|for|on|by|at|of|and';
const BREAK = new RegExp(`[,;.:](?: |$)|(?= (?:${CUES})(?: |$))`, 'i');
const CUE = new RegExp(`^(?:and\\b ?)?(${CUES})?(?:^| |$)(?:(?:an?|the|my|some|only|all) )*`, 'i');
const LEADS_TO_PLACE = /^(?:in|near|around|from|to|starting|leaving)/i;
/** In "to York Minster tomorrow", the name ends with its capitals. */
const NAME_THEN_MORE = /^((?:\p{Lu}\S* )*\p{Lu}\S*) (\p{Ll}[^\p{Lu}]*)$/u;
/** In "the results for flats", the second wish says again what is sought. */
const RESTATES = /^(?:for|to show|)$/;

function digitsOf(number: string): string {
  const spelled = NUMBER_WORDS.indexOf(number.toLowerCase()) + 1;
  return spelled > 0 ? String(spelled) : number.replace(/[^\d.]/g, '');
}

/** Takes the amounts out of a sentence, and leaves a break in place of each. */
function withoutAmounts(sentence: string): { rest: string; amounts: Wish[] } {
  const amounts: Wish[] = [];
  function take(text: string, ...args: unknown[]): string {
    const {
      value = '',
      unit = 'price',
      min,
      max,
      plus,
      orMore,
      orLess,
    } = args.at(-1) as Record<string, string | undefined>;
    // "12 High Street" is an address.
    if (/^\p{Lu}/u.test(unit) || new RegExp(`^(?:${CUES})$`).test(unit)) return text;
    const bound = max || orLess ? 'max' : min || plus || orMore ? 'min' : undefined;
    amounts.push({ cue: '', text, amount: { value: digitsOf(value), bound, unit } });
    return ', ';
  }
  const rest = sentence
    .replace(
      RANGE,
      (_, low: string, high: string) => `at least ${low}, at most ${/^\d[\d,.]*$/.test(high) ? '$' : ''}${high}`,
    )
    .replace(PRICE, take)
    .replace(COUNT, take);
  return { rest, amounts };
}

/** The wishes of a goal that a form could meet; `undefined` when it takes more than that. */
export function readGoal(instruction: string): Goal | undefined {
  if (instruction.length > MAX_LENGTH) return undefined;
  const masked = maskQuotes(oneLine(instruction));
  const sentence = masked.text.replace(POLITENESS, '');
  const [intent, opener] = OPENERS.find(([, pattern]) => pattern.test(sentence)) ?? [];
  if (!intent || !opener || NEEDS_JUDGEMENT.some((sign) => sign.test(sentence))) return undefined;

  const object = sentence.replace(opener, '');
  const { rest, amounts } = withoutAmounts(object);
  const phrases: Wish[] = [];
  let carried = /^sort /i.test(sentence) ? 'sort ' : '';
  for (const part of rest.split(BREAK)) {
    // The break between "sorted" and "by" is no break.
    const clause = `${carried}${part.trim()}`;
    carried = /^(?:and )?(?:(?:sort|order)(?:ed)?(?: it| them)?|starting|leaving)$/i.test(clause) ? `${clause} ` : '';
    const [lead = '', cue = ''] = CUE.exec(clause) ?? [];
    const text = clause.slice(lead.length).replace(/^(?:an?|the)$/i, '');
    if (!text || carried) continue;
    const [, place, after] = (LEADS_TO_PLACE.test(cue) && NAME_THEN_MORE.exec(text)) || [];
    phrases.push({ cue: cue.toLowerCase(), text: masked.restore(place ?? text) });
    if (after) phrases.push({ cue: '', text: masked.restore(after) });
  }
  const wishes = [...phrases, ...amounts];
  const query = /^(?:search for|look up) /i.test(sentence) ? masked.unquote(object) : undefined;
  const isDefinite = query === undefined && /^(?:the|my|our) /i.test(object);
  const subjects = [...phrases, undefined].findIndex(
    (wish, at) => !wish || (at > 0 ? !RESTATES.test(wish.cue) : wish.cue !== ''),
  );
  return wishes.length > 0 && wishes.length <= MAX_WISHES ? { intent, query, isDefinite, wishes, subjects } : undefined;
}

export const wordsOfWish = ({ cue, text }: Wish): string => `${cue} ${text}`.trim();
