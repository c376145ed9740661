import '@shoelace-style/shoelace/dist/themes/light.css';
import '@shoelace-style/shoelace/dist/components/button/button.js';
import '@shoelace-style/shoelace/dist/components/checkbox/checkbox.js';
import '@shoelace-style/shoelace/dist/components/dialog/dialog.js';
import '@shoelace-style/shoelace/dist/components/input/input.js';
import '@shoelace-style/shoelace/dist/components/option/option.js';
import '@shoelace-style/shoelace/dist/components/select/select.js';
import 'quill/dist/quill.core.css';
import { basicSetup, EditorView as CodeView } from 'codemirror';
import CodeMirror5 from 'codemirror5';
import 'codemirror5/lib/codemirror.css';
import IMask from 'imask';
import { baseKeymap } from 'prosemirror-commands';
import { keymap } from 'prosemirror-keymap';
import { schema } from 'prosemirror-schema-basic';
import { EditorState } from 'prosemirror-state';
import { EditorView } from 'prosemirror-view';
import Quill from 'quill';
import Sortable from 'sortablejs';

const root = document.querySelector('[data-widget]');

/** Each gives a function that reads the library's own state. */
const widgets = {
  shoelace: () => () => [box.open, ...[...new FormData(form).values()].sort()].join(),
  quill() {
    const quill = new Quill(root);
    quill.root.ariaLabel = 'Story';
    return () => quill.getText();
  },
  proseMirror() {
    const doc = schema.node('doc', null, schema.node('paragraph', null, schema.text('Old words')));
    const state = EditorState.create({ doc, plugins: [keymap(baseKeymap)] });
    const view = new EditorView(root, { state, attributes: { 'aria-label': 'Story', style: 'white-space: pre-wrap' } });
    return () => view.state.doc.children.map(({ textContent }) => textContent).join('|');
  },
  codeMirror() {
    const extensions = [basicSetup, CodeView.contentAttributes.of({ 'aria-label': 'Source' })];
    const view = new CodeView({ doc: 'old();\nlines();', extensions, parent: root });
    return () => view.state.doc.toString();
  },
  codeMirror5() {
    const editor = CodeMirror5(root, { value: 'old();\nlines();', lineNumbers: true, screenReaderLabel: 'Source' });
    return () => editor.getValue();
  },
  mask() {
    const mask = IMask(root, { mask: '+{44} (000) 000-0000', lazy: false });
    return () => mask.unmaskedValue;
  },
  sortable() {
    Sortable.create(root, { animation: 150 });
    return () => [...root.children].map(({ textContent }) => textContent).join();
  },
};

window.state = widgets[root.dataset.widget]();
