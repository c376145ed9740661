import { actionCommand, type Exports, type PlaywrightStep, REF } from './define';

/** Only a form's own fields are exported: where a passage lies in an editor is known only to that editor. */
function inPlainFields(statementOf: (field: string, step: PlaywrightStep) => string): Exports {
  const playwright = (step: PlaywrightStep): string | undefined => {
    const { tag, name } = step.fingerprint?.hints ?? {};
    const [field] = step.targets;
    return field && (tag === 'input' || (tag === 'textarea' && name)) ? statementOf(field, step) : undefined;
  };
  return { playwright, recorder: null };
}

const replaceText = actionCommand([REF, { name: 'old', type: 'text' }, { name: 'new', type: 'text' }], {
  group: 'Input',
  description: 'Change one passage of a long or formatted text; old must stand once.',
  wording: ({ ref, old, new: text }) =>
    text === '“”' ? `Delete ${old} from ${ref}` : `Replace ${old} with ${text} in ${ref}`,
  needs: ['type'],
  setsValue: true,
  risk: (_ref, _old, text) => ({ kind: 'enter', text }),
  perform: (page, ref, old, text) => page.replaceText(ref, old, text),
  repeatable: false,
  recorded: null,
  exported: inPlainFields(
    (field, { texts: [old, text] }) => `await ${field}.fill((await textAround(${field}, ${old})).join(${text}));`,
  ),
});

const insertText = actionCommand(
  [REF, { name: 'text', type: 'text' }, { name: 'after', type: 'text', optional: true }],
  {
    group: 'Input',
    description: "Insert after a passage ('' is the start), or at the end.",
    wording: ({ ref, text, after }) =>
      `Insert ${text} ${after === undefined ? 'at the end of' : after === '“”' ? 'at the start of' : `after ${after} in`} ${ref}`,
    needs: ['type'],
    setsValue: true,
    risk: (_ref, text) => ({ kind: 'enter', text }),
    perform: (page, ref, text, after) => page.insertText(ref, text, after),
    repeatable: false,
    recorded: null,
    exported: inPlainFields((field, { texts: [text, passage], values: [, after] }) => {
      const held = `(await ${field}.inputValue())`;
      if (after) return `await ${field}.fill((await textAround(${field}, ${passage})).join(${passage} + ${text}));`;
      return `await ${field}.fill(${after === '' ? `${text} + ${held}` : `${held} + ${text}`});`;
    }),
  },
);

const selectText = actionCommand([REF, { name: 'passage', type: 'text' }], {
  group: 'Input',
  description: 'Select it, for a toolbar to format.',
  wording: ({ ref, passage }) => `Select ${passage} in ${ref}`,
  needs: ['type'],
  risk: () => ({ kind: 'point' }),
  perform: (page, ref, passage) => page.selectText(ref, passage),
  repeatable: true,
  recorded: { replaces: ['click', 'selectText'] },
  exported: inPlainFields(
    (field, { texts: [passage] }) => `await selectIn(${field}, await textAround(${field}, ${passage}));`,
  ),
});

export const editingCommands = { replaceText, insertText, selectText };
