import { attributeOf, matches } from '../dom';
import { tidy } from './flow';

const PARTS_SEARCHED = 4;
const LONGEST_ICON_NAME = 30;

/** `fa-trash`, `icon-close`, `octicon-x`, `search-icon`, `DeleteIcon` and the like. */
const ICON_CLASS =
  /^(?:fa|bi|mdi|ri|ti|pi|la|lucide|feather|[a-z-]*icons?)[-_]+([a-z][\w-]*)$|^([a-z][\w-]*?)[-_]*icon$/i;
const STYLE_WORDS =
  /^(solid|regular|light|brands|fw|lg|sm|xs|md|small|medium|large|left-?icon|only|button|btn|svg|wrap(per)?|container|font|inline|has|with|outlined?|muisvg|material|ant|oct|glyph|ui|root)$/i;

/** What pages commonly call a control that shows only a picture. */
const ACTION_WORDS =
  /(?:^|[\s_-])(close|search|menu|delete|remove|trash|edit|add|next|prev(?:ious)?|back|play|pause|share|reply|forward|send|star|like|cart|settings|filter|sort|refresh|download|upload|copy|expand|collapse|upvote|downvote)(?=$|[\s_-])/i;

export function inWords(identifier: string): string {
  const words = identifier
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .replace(/[-_]+/g, ' ')
    .toLowerCase();
  const name = words
    .replace(/\b(icons?|svg|img|\d+(px|x)?)\b/g, '')
    .replace(/\s+/g, ' ')
    .trim();
  return name.length <= LONGEST_ICON_NAME && !/\d/.test(name) ? name : '';
}

function classNameOf(element: Element): string {
  const tokens = `${attributeOf(element, 'class') ?? ''} ${attributeOf(element, 'data-testid') ?? ''}`.split(/\s+/);
  for (const token of tokens) {
    const match = token.length <= LONGEST_ICON_NAME * 2 ? ICON_CLASS.exec(token) : null;
    const word = match?.[1] ?? match?.[2];
    const name = inWords(word ?? '');
    if (name && !STYLE_WORDS.test(word ?? '') && !name.split(' ').every((each) => STYLE_WORDS.test(each))) return name;
  }
  return '';
}

function pictureNameOf(element: Element): string {
  const source = matches(element, 'use')
    ? (attributeOf(element, 'href') ?? attributeOf(element, 'xlink:href'))
    : attributeOf(element, 'src');
  const file =
    source &&
    !source.startsWith('data:') &&
    /([\w-]{1,40})(\.\w{2,4})?$/.exec(source.split('?', 1)[0]?.slice(-80) ?? '')?.[1];
  return inWords(attributeOf(element, 'data-icon') ?? (file || ''));
}

function drawnTextOf(element: Element): string {
  const contents = ['::before', '::after'].map((pseudo) => getComputedStyle(element, pseudo).content);
  return tidy(contents.map((content) => /^"([^"]{1,30})"/.exec(content)?.[1] ?? '').join(''));
}

/** What the picture on a control shows, going by its tooltip or by what the markup calls it. */
export function iconNameOf(control: Element): string {
  const inner = Element.prototype.getElementsByTagName.call(control, '*');
  const parts: Element[] = [control, ...Array.prototype.slice.call(inner, 0, PARTS_SEARCHED)];
  const readers = [
    (part: Element) => tidy(attributeOf(part, 'title') ?? attributeOf(part, 'data-tooltip') ?? '').slice(0, 80),
    classNameOf,
    pictureNameOf,
    (part: Element) =>
      ACTION_WORDS.exec(`${attributeOf(part, 'class')} ${attributeOf(part, 'id')}`)?.[1]?.toLowerCase(),
    drawnTextOf,
  ];
  for (const read of readers) {
    for (const part of parts) {
      const name = read(part);
      if (name) return name;
    }
  }
  return '';
}
