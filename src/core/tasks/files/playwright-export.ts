import { commandNamed } from '../../commands';
import { hasLayoutRow } from '../../locators/markup';
import { secretNamesIn } from '../../safety/secrets';
import { escapeForPattern, oneLine } from '../../text';
import { answersOf, type CommandStep, type Params, type Target, type TaskDefinition } from '../format';
import { defaultsOf, looseName, nameMeant } from '../parameters';
import { pathOf } from '../replay/writes';
import { wordingOfStep } from '../wording';
import { cssOf, hasAriaRole, rowTextsOf } from './address';
import {
  DIALOG_ANSWERER,
  PASSAGE_FINDER,
  PASSAGE_SELECTOR,
  PRESENCE_CHECK,
  REQUEST_WATCHER,
  SECRET_READER,
  TEXT_READER,
  WRITE_CHECK,
  YES_READER,
} from './playwright-helpers';

const literal = (value: unknown): string => JSON.stringify(value);

const variableOf = (secret: string): string => secret.toUpperCase().replaceAll('-', '_');

/** Code for a text with `{name}` and secrets in it. */
function expressionOf(template: string, params: Params, wrap = (code: string): string => code): string {
  const parts = template.split(/(\{\{secret:[\w-]+\}\}|\{[\p{L}\p{M}\p{N}_]+\})/u).filter(Boolean);
  const codes = parts.map((part) => {
    const [secret] = secretNamesIn(part);
    if (secret) return `secret(${literal(variableOf(secret))})`;
    const slot = part.match(/^\{(.+)\}$/)?.[1];
    const name = slot && nameMeant(slot, Object.keys(params));
    if (!name) return literal(part);
    const code = /^[a-z_]\w*$/i.test(name) ? `params.${name}` : `params[${literal(name)}]`;
    return parts.length > 1 ? wrap(code) : code;
  });
  return codes.join(' + ') || '""';
}

/** Playwright refuses a locator that matches several elements, so twins fail the test. */
function locatorOf({ fingerprint, pickedBy, selectors }: Target, params: Params): string {
  const { name, role, frames = [], namesakes, section, among, hints } = fingerprint;
  const picks = (text: string): boolean => pickedBy !== undefined && text.includes(pickedBy.text);
  const textOf = (text: string): string =>
    pickedBy && picks(text)
      ? text
          .split(pickedBy.text)
          .map(literal)
          .join(` + ${expressionOf(`{${pickedBy.parameter}}`, params)} + `)
          .replace(/^"" \+ | \+ ""$/g, '')
      : literal(text);
  const root = `page${frames.map((at) => `.locator("iframe").nth(${Number(at)}).contentFrame()`).join('')}`;
  // A field beside its own label follows what was typed into its neighbour, which is no text that could be searched for.
  const isInForm = hasLayoutRow(fingerprint) && fingerprint.lead === name && !picks(name);
  const css = (!pickedBy || isInForm) && cssOf(fingerprint);
  if (css) return `${root}.locator(${literal(css)})`;
  const imported = name
    ? undefined
    : selectors?.[0]?.map((each) => each.replace(/^pierce\//, '').replace(/^xpath\//, 'xpath='));
  if (imported) return `${root}.locator(${literal(imported.join(' >> '))})`;

  const isWhole = !name.endsWith('…');
  const label = textOf(isWhole ? name : name.slice(0, -1));
  const byName =
    hasAriaRole(fingerprint) && hints?.tag !== 'summary'
      ? `getByRole(${literal(role)}${name && `, { name: ${label}, exact: ${isWhole} }`})`
      : `${role === '' || role === 'file' ? `getByLabel(${label}, { exact: true }).or(${root}.getByText(${label}, { exact: true }))` : `getByText(${label}, { exact: ${isWhole} })`}.filter({ visible: true })`;
  const row = picks(name) ? [] : rowTextsOf(fingerprint);
  const context = row.some(picks) ? row.filter(picks) : row.length > 0 ? row : namesakes && section ? [section] : [];
  const filters = context.map((text) => `.filter({ has: page.getByText(${textOf(text)}, { exact: true }) })`).join('');
  // Of the elements that hold both the texts and the control, the last is the innermost.
  const scope = filters && `.locator("*")${filters}.filter({ has: page.${byName} }).last()`;
  return `${root}${scope}.${byName}${among ? `.nth(${among.index})` : ''}`;
}

function statementOf(step: CommandStep, params: Params): string | undefined {
  const { targets, values } = step;
  if (step.do === 'check' && targets[0] && typeof values[0] === 'string')
    return `await ${locatorOf(targets[0], params)}.setChecked(isYes(${expressionOf(values[0], params)}));`;
  return commandNamed(step.do)?.exported?.playwright?.({
    targets: targets.map((each) => locatorOf(each, params)),
    texts: values.map((value) => expressionOf(String(value), params)),
    url: `new URL(${expressionOf(String(values[0]), params, (code) => `encodeURIComponent(${code})`)}, page.url()).href`,
    values,
    fingerprint: targets[0]?.fingerprint,
  });
}

/** Code for a pattern of the texts, in which a figure or a parameter's value may be anything. */
function patternOf(
  texts: string[],
  params: Params,
  anything: string,
  wrap = (source: string): string => source,
): string {
  const values = Object.values(params)
    .filter((value) => value.length > 2)
    .sort((a, b) => b.length - a.length);
  const varying = new RegExp([...values.map(escapeForPattern), '\\d+'].join('|'), 'i');
  const sources = texts.map((text) => text.split(varying).map(escapeForPattern).join(anything));
  return `new RegExp(${literal(wrap(sources.join('|')))})`;
}

/** A part of a path that holds a figure or a parameter's value names a record. */
function pathPatternOf(url: string, params: Params): string {
  const values = Object.values(params)
    .map(looseName)
    .filter((value) => value.length > 2);
  const patternOfPart = (part: string): string => {
    const isGiven = values.some((value) => looseName(part).includes(value));
    // A refused form may come back at "issue" or "new", where a saved one led to "issue116" or "116".
    if (!isGiven && /^([a-z_-]{3,})?\d+$/i.test(part)) return part.replace(/\d+/, '\\d+');
    return isGiven || /[\d%]/.test(part) ? '[^/]+' : escapeForPattern(part);
  };
  const parts = pathOf(url).split('/').map(patternOfPart);
  return `new RegExp(${literal(`^${parts.join('/+')}/*$`)})`;
}

function dialogLines(step: CommandStep, params: Params): string[] {
  const answers = answersOf(step).map(({ question, accepted, text }) => {
    const asks = patternOf([question], params, '.*', (source) => `^${source}$`);
    return `{ question: ${asks}, accept: ${accepted}${text === undefined ? '' : `, text: ${expressionOf(text, params)}`} }`;
  });
  return answers.length > 0 ? [`answerDialogs(page, [${answers.join(', ')}]);`] : [];
}

/** The step must make its writes, and then lead where it led or be answered as it was. */
function checkLines({ effect }: CommandStep, params: Params): string[] {
  const { writes = [], url, appeared = [] } = effect ?? {};
  const [, first] = URL.parse(url ?? '')?.pathname.split('/') ?? [];
  if (writes.length === 0) {
    const isPlace = first !== undefined && !/\d/.test(first);
    return isPlace ? [`await page.waitForURL((url) => url.pathname.startsWith(${literal(`/${first}`)}));`] : [];
  }
  const wasSentOn = url !== undefined && writes.every(({ path }) => path !== pathOf(url));
  const isOwn = (text: string): boolean => Object.values(params).some((value) => looseName(value) === looseName(text));
  const said = appeared.filter((text) => /\p{L}( \p{L}|[.!])/u.test(text) && !text.endsWith('…') && !isOwn(text));
  const isRead = !wasSentOn && said.length > 0;
  return [
    ...writes.map(({ method, path }) => `await wentThrough(${literal(method)}, ${pathPatternOf(path, params)});`),
    ...(wasSentOn ? [`await expect(page).toHaveURL((url) => ${pathPatternOf(url, params)}.test(url.pathname));`] : []),
    ...(isRead
      ? [`await expect.poll(() => textOf(page), { intervals: [20] }).toMatch(${patternOf(said, params, '.*')});`]
      : []),
  ];
}

/** When the step is to be taken at all. */
function conditionOf({ do: name, optional, targets: [target] }: CommandStep, params: Params): string | undefined {
  if (!target) return undefined;
  if (optional) return `await shows(${locatorOf(target, params)})`;
  const { opens, on } = target.fingerprint;
  const isToggle = name === 'click' && opens && on !== undefined;
  return isToggle ? `(await ${locatorOf(target, params)}.getAttribute("aria-expanded")) !== "${!on}"` : undefined;
}

function linesOf(step: CommandStep, statement: string, params: Params): string[] {
  const acting = step.effect?.openedTab
    ? `{\n    const opened = context.waitForEvent("page");\n    ${statement}\n    page = await opened;\n  }`
    : statement;
  const lines = [...dialogLines(step, params), acting, ...checkLines(step, params)];
  const condition = conditionOf(step, params);
  return condition ? [`if (${condition}) {`, ...lines.map((line) => `  ${line}`), '}'] : lines;
}

const HELPERS = {
  'secret(': SECRET_READER,
  'answerDialogs(': DIALOG_ANSWERER,
  'isYes(': YES_READER,
  'textOf(': TEXT_READER,
  'textAround(': PASSAGE_FINDER,
  'selectIn(': PASSAGE_SELECTOR,
  'shows(': PRESENCE_CHECK,
};

/** A test for `@playwright/test`. At a step with no equivalent it fails, and says which. */
export function toPlaywright({ name, startUrl, steps, parameters }: TaskDefinition): { text: string; notes: string[] } {
  const params = defaultsOf(parameters);
  const notes: string[] = [];
  const body = steps.flatMap((step, at) => {
    const wording = oneLine(wordingOfStep(step));
    const statement = step.kind === 'command' && statementOf(step, params);
    if (step.kind === 'command' && statement) return ['', `// ${wording}`, ...linesOf(step, statement, params)];
    notes.push(`Step ${at + 1} (${wording}) has no equivalent in Playwright. The test fails there until you write it.`);
    return ['', `throw new Error(${literal(notes.at(-1))});`];
  });
  const secrets = [
    ...new Set(steps.flatMap((step) => (step.kind === 'command' ? secretNamesIn(step.values.join()) : []))),
  ];
  notes.push(
    ...secrets.map(
      (secret) => `The test reads the secret ${secret} from the environment variable ${variableOf(secret)}.`,
    ),
  );
  const opening = startUrl
    ? [`await page.goto(${expressionOf(startUrl, params, (code) => `encodeURIComponent(${code})`)});`]
    : [];
  const text = [
    'import { expect, test } from "@playwright/test";\n',
    `const params = ${JSON.stringify(params, null, 2)};\n`,
    ...Object.entries(HELPERS).flatMap(([call, code]) => (body.some((line) => line.includes(call)) ? code : [])),
    REQUEST_WATCHER,
    ...(steps.some(({ effect }) => effect?.writes) ? [] : [WRITE_CHECK]),
    `test(${literal(name)}, async ({ page, context }) => {`,
    ...[...opening, ...body].map((line) => line && `  ${line}`),
    '});\n',
  ].join('\n');
  return { text, notes };
}
