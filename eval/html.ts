/** Markup that is safe to send. Anything else that is put into a template is escaped. */
export class Html {
  constructor(readonly source: string) {}
}

export type Content = Html | string | number | false | undefined | readonly Content[];

function sourceOf(content: Content): string {
  if (content instanceof Html) return content.source;
  if (typeof content === 'object') return content.map(sourceOf).join('');
  if (content === false || content === undefined) return '';
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export const html = (parts: TemplateStringsArray, ...contents: Content[]): Html =>
  new Html(parts.map((part, at) => part.replace(/\n\s+/g, '\n') + sourceOf(contents[at])).join(''));
