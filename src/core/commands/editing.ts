import { actionCommand, REF } from './define';

/** No export has a step for these: where a passage lies is known only to the editor that holds it. */
const NOT_EXPORTED = { playwright: null, recorder: null };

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
  exported: NOT_EXPORTED,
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
    exported: NOT_EXPORTED,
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
  exported: NOT_EXPORTED,
});

export const editingCommands = { replaceText, insertText, selectText };
