// A tiny model picks from a whole page almost at random, copies any example, and acts on five guesses at once. So it is
// asked for one choice among the few controls that rank best, by name.
import type { CommandName } from '../../commands';
import type { ModelRequest } from '../../model/types';
import { contextOf, controlsOf } from '../../page/nodes';
import type { ControlNode, PageTree } from '../../page/types';
import { checkDone } from '../../run/done-check';
import { actionsOf, mayHaveStored } from '../../run/outcome';
import { purposeOf, quotedIn } from '../../run/purpose';
import type { Run } from '../../run/types';
import { pageDigestOf } from '../../safety/shown';
import { clip } from '../../text';
import { overlap, tellingWordsOf } from '../../text/words';
import { asData } from './prompt-log';
import { SAFETY } from './prompt-rules';
import { type Choice, choiceSchema, type SchemaOptions } from './schema';

const MOST_CONTROLS = 6;
const LONGEST_PHRASE = 4;
const MOST_TEXTS = 100;
/** The first of these that a control offers is what it is for. */
const USUAL_ACTIONS = ['upload', 'select', 'check', 'type', 'click'] as const satisfies CommandName[];

export const SHORTLIST_RULES = `You operate the user's browser to do their task, one action at a time. Reply in JSON with the control to use next, and the text or option that it needs.
${SAFETY}`;

/** Grammars treat escapes unevenly, so a label has no need of them. */
const plain = (text: string): string => clip(asData(text.replace(/["\\]/g, ' ')), 60);

/** Left to itself, the model types a field's own name into it. So it gets what the user quoted, or else their phrases. */
function textsIn(said: string): string[] {
  const words = said.split(/\s+/).map((word) => word.replace(/[.,;:!?]+$/, ''));
  const phrases = Array.from({ length: LONGEST_PHRASE }, (_, more) =>
    words.slice(more).map((_, at) => words.slice(at, at + more + 1).join(' ')),
  ).flat();
  const quoted = quotedIn(said);
  return (quoted.length > 0 ? quoted : phrases.filter((phrase) => tellingWordsOf(phrase).size > 0)).slice(
    0,
    MOST_TEXTS,
  );
}

function choicesAmong(run: Run, tree: PageTree, ranked: ControlNode[]): Choice[] {
  const said = [run.instruction, ...run.remarks.map(({ text }) => text)].join('\n');
  const [asked, texts] = [tellingWordsOf(said), textsIn(said)];
  const digest = pageDigestOf(tree);
  const actions = actionsOf(run);
  const tried = actions.filter((action) => action.pageDigest === digest || action === actions.at(-1));
  const choices = new Map<string, Choice>();
  for (const control of ranked) {
    const { name, placeholder, role, ref, blocked, state = {} } = control;
    const command = USUAL_ACTIONS.find((action) => control.actions.includes(action));
    if (!command || blocked || state.current || (command === 'click' && state.selected)) continue;
    const hasNamesake = controlsOf(tree).some((other) => other !== control && other.name === name && !other.blocked);
    const context = hasNamesake ? contextOf(tree, ref) : '';
    const isOtherRecord = context !== '' && overlap(tellingWordsOf(context), asked) === 0;
    const wasTried = tried.some(
      ({ targets: [target], ...action }) =>
        target?.ref === ref || (target?.fingerprint?.name === name && (!hasNamesake || action.context === context)),
    );
    const label = plain(name || placeholder || role) + (context && ` (${plain(context)})`);
    if (isOtherRecord || wasTried || choices.has(label)) continue;
    choices.set(label, { label, command, control, values: { on: [state.checked !== true], text: texts } });
    if (choices.size === MOST_CONTROLS) break;
  }
  return [...choices.values()];
}

/** Such a model calls any saved change the one that was asked for. So its actions must also bear on the instruction. */
function mayFinish(run: Run, tree: PageTree): boolean {
  const actions = actionsOf(run);
  const last = actions.at(-1);
  if (!last || checkDone(run, { commands: [] }, tree).doubts.length > 0) return false;
  if (purposeOf(run.instruction) !== 'fill' && !mayHaveStored(last)) return false;
  const said = actions.flatMap(({ wording, context, effect }) => [wording, context, effect?.messages].flat());
  const [asked, met] = [tellingWordsOf(run.instruction), tellingWordsOf(said.join(' '))];
  return [...asked].filter((word) => met.has(word)).length * 3 >= asked.size * 2;
}

/** Ends a prompt with the choices, and then the task, where such a model heeds it most. `ranked` is best first. */
export function withShortlist(
  prompt: string,
  run: Run,
  tree: PageTree,
  ranked: ControlNode[],
  options: SchemaOptions,
): Pick<ModelRequest, 'user' | 'schema'> {
  const isQuestion = purposeOf(run.instruction) === 'read';
  const last = actionsOf(run).at(-1);
  const choices: Choice[] = [
    ...(isQuestion || mayFinish(run, tree)
      ? [{ label: isQuestion ? 'Give the answer' : 'The task is done', command: 'done' as const }]
      : []),
    ...choicesAmong(run, tree, ranked),
    ...(last?.call.do === 'type'
      ? [{ label: 'Press Enter', command: 'press' as const, values: { keys: ['Enter'] } }]
      : []),
    { label: 'Give up', command: 'fail' },
  ];
  const list = choices.map(({ label }) => `- ${label}`);
  return {
    user: [
      prompt,
      '<page>',
      'Controls to choose from:',
      ...list,
      '</page>',
      `Which comes next to: ${run.instruction}`,
    ].join('\n'),
    schema: choiceSchema(choices, isQuestion, options),
  };
}
