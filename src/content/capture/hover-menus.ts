import { matches } from '../dom';

const MENU_CONTENT = 'a[href], button, input, [role], [onclick], li';
/** The part of a selector that must be hovered for something inside it to be styled. */
const HOVERED_PART = /^([^()]+?):hover[\s>]+[^\s>+~]/;

const sheets = new WeakMap<CSSStyleSheet, { rules: number; selector: string }>();

function* hoveredParts(rules: CSSRuleList): Generator<string> {
  for (const rule of rules) {
    if (rule instanceof CSSStyleRule) {
      const { selectorText } = rule;
      if (!selectorText.includes(':hover') || !/display|visibility|opacity|height/.test(rule.style.cssText)) continue;
      for (const selector of selectorText.split(', ')) yield* HOVERED_PART.exec(selector)?.slice(1) ?? [];
    } else if (rule instanceof CSSGroupingRule) yield* hoveredParts(rule.cssRules);
  }
}

function selectorOf(sheet: CSSStyleSheet): string {
  const { cssRules } = sheet;
  let known = sheets.get(sheet);
  if (known?.rules !== cssRules.length) {
    known = { rules: cssRules.length, selector: `:is(${[...hoveredParts(cssRules)]})` };
    sheets.set(sheet, known);
  }
  return known.selector;
}

function isHoveredBy(sheet: CSSStyleSheet, element: Element): boolean {
  try {
    return matches(element, selectorOf(sheet));
  } catch {
    // The rules of another origin's sheet cannot be read.
    return false;
  }
}

/** Whether an element that shows no control holds some which the page's CSS reveals under the pointer. */
export const opensOnHover = (element: Element): boolean =>
  Element.prototype.querySelector.call(element, MENU_CONTENT) !== null &&
  [...document.styleSheets].some((sheet) => isHoveredBy(sheet, element));
