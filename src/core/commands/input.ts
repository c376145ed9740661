import { fold } from '../text';
import { actionCommand, OPTIONAL_REF, REF, suffix } from './define';

const type = actionCommand([REF, { name: 'text', type: 'text' }], {
  group: 'Input',
  description: 'Replace the value. Date and time fields take YYYY-MM-DD and HH:MM.',
  wording: ({ ref, text }) => (text === '“”' ? `Clear ${ref}` : `Type ${text} into ${ref}`),
  needs: ['type'],
  setsValue: true,
  risk: (_ref, text) => ({ kind: 'enter', text }),
  perform: (page, ref, text) => page.type(ref, text),
  repeatable: true,
  tookEffect: ({ control }, _ref, text) =>
    control !== undefined && !control.state?.secret && (control.value ?? '') === text,
  recorded: { replaces: ['click', 'handOver', 'selectText', 'type'] },
  exported: {
    playwright: ({ targets: [target], texts: [text] }) => `await ${target}.fill(${text});`,
    recorder: ({ target, values: [value] }) => [{ type: 'change', ...target, value: String(value) }],
  },
});

const select = actionCommand([REF, { name: 'labels', type: 'texts' }], {
  group: 'Input',
  description: 'Choose options by label.',
  wording: ({ ref, labels }) => `Choose ${labels} in ${ref}`,
  needs: ['select'],
  setsValue: true,
  risk: (_ref, ...labels) => ({ kind: 'choose', labels }),
  perform: (page, ref, ...labels) => page.select(ref, labels),
  repeatable: true,
  tookEffect: ({ control }, _ref, ...labels) => fold(control?.value ?? '') === fold(labels.join(', ')),
  recorded: { replaces: ['click', 'handOver', 'select'] },
  exported: {
    playwright: ({ targets: [target], texts, fingerprint }) =>
      fingerprint?.hints?.tag === 'select'
        ? `await ${target}.selectOption([${texts.map((label) => `{ label: ${label} }`).join(', ')}]);`
        : [
            `await ${target}.click();`,
            ...texts.map((label) => `await page.getByRole("option", { name: ${label}, exact: true }).click();`),
          ].join('\n  '),
    recorder({ target, click, keys, values: [label, ...more], fingerprint }) {
      if (more.length > 0) return 'the Recorder chooses one option at a time';
      // The Recorder names an option by its value, and a task knows its label: typing the label chooses it.
      if (fingerprint?.hints?.tag === 'select') return [click, ...[...String(label), 'Enter'].flatMap(keys)];
      const selectors = [[`aria/${label}[role="option"]`]];
      return [click, { type: 'click', selectors, frame: target?.frame, offsetX: 4, offsetY: 4 }];
    },
  },
});

const check = actionCommand([REF, { name: 'on', type: 'flag', optional: true }], {
  group: 'Input',
  description: 'Set a checkbox, radio or switch; on is true by default.',
  wording: ({ ref, on }) => `${on === 'false' ? 'Uncheck' : 'Check'} ${ref}`,
  needs: ['check'],
  setsValue: true,
  risk: () => ({ kind: 'activate' }),
  perform: (page, ref, on = true) => page.check(ref, on),
  repeatable: true,
  tookEffect: ({ control }, _ref, on = true) => control !== undefined && (control.state?.checked === true) === on,
  recorded: { replaces: [] },
  exported: {
    playwright: ({ targets: [target], values: [on] }) => `await ${target}.setChecked(${on !== false});`,
    recorder: ({ click, values: [on], fingerprint }) =>
      fingerprint?.on === (on !== false) ? 'the Recorder can only toggle a box, and this one was already set' : [click],
  },
});

const press = actionCommand([{ name: 'keys', type: 'keys' }, OPTIONAL_REF], {
  group: 'Input',
  description: 'Press a key or chord: Enter, Escape, Control+A.',
  wording: ({ keys, ref }) => `Press ${keys}${suffix('in', ref)}`,
  risk: (keys) => ({ kind: 'key', keys }),
  perform: (page, keys, ref) => page.press(keys, ref),
  repeatable: false,
  recorded: { replaces: [] },
  exported: {
    playwright: ({ targets: [target = 'page.keyboard'], texts: [keys] }) => `await ${target}.press(${keys});`,
    recorder({ click, keys, values: [chord], fingerprint, isFocused }) {
      if (isFocused) return keys(String(chord));
      return /box$/.test(fingerprint?.role ?? '')
        ? [click, ...keys(String(chord))]
        : 'the Recorder cannot focus an element without clicking it';
    },
  },
});

const upload = actionCommand([REF, { name: 'file', type: 'file' }], {
  group: 'Input',
  description: 'Upload an attached or downloaded file, by name.',
  wording: ({ ref, file }) => `Upload ${file} to ${ref}`,
  needs: ['upload', 'click'],
  risk: () => ({ kind: 'upload' }),
  perform: (page, ref, file) => page.upload(ref, file),
  repeatable: false,
  recorded: { replaces: [] },
  exported: {
    playwright: ({ targets: [target], texts: [file] }) => `await ${target}.setInputFiles(${file});`,
    recorder: null,
  },
});

export const inputCommands = { type, select, check, press, upload };
