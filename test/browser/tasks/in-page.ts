import { captureDocument } from '../../../src/content/capture';
import { idOf } from '../../../src/content/refs';

function marked(root: ParentNode): Element | undefined {
  const inShadows = [...root.querySelectorAll('*')].map(({ shadowRoot }) => shadowRoot && marked(shadowRoot));
  return root.querySelector('[data-is=it]') ?? inShadows.find(Boolean) ?? undefined;
}

Object.assign(globalThis, {
  chrome: { dom: { openOrClosedShadowRoot: (element: Element) => element.shadowRoot } },
  look(html: string) {
    document.body.setHTMLUnsafe(html);
    const tree = captureDocument();
    const target = marked(document);
    return { tree, ref: target && idOf(target) };
  },
});
