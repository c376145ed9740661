import { fieldsOf } from './fields';
import { fitOf, isField, suits } from './kinds';
import { isBoilerplate, type Outline } from './outline';
import { balance, phraseOf } from './phrase';
import type { Request } from './request';
import { resolve } from './resolve';
import { tokenize } from './words';

/** Scores each of the outline's controls by the words that it shares with the request. */
export function lexicalScores(outline: Outline, request: Request): number[] {
  const { operation, target } = request;
  const whole = phraseOf(tokenize(request.text), outline.weigh);
  const label = phraseOf(tokenize(target.label), outline.weigh);
  const resolution = resolve(outline, request);
  const resolved = new Set(resolution.places);
  const fit = fitOf(target.kind ?? '');
  const allFields = fieldsOf(outline);
  return outline.controls.map((place, at) => {
    const fields = allFields[at];
    if (!fields) return 0;
    const { node } = place;
    const name = whole(fields.name);
    const own = 3 * balance(label(fields.name)) + name.recall + name.precision + balance(label(fields.shown));
    const around = [fields.markup, fields.options, fields.caption, fields.item, fields.section];
    const context = around.reduce((sum, words) => sum + 0.5 * whole(words).recall, 0);
    const prior = (isField(node) ? 0.3 : 0) + (place.dialog >= 0 ? 0.3 : 0) - (isBoilerplate(place) ? 0.1 : 0);
    const usable = (operation && !suits(operation, node) ? -3 : 0) - (node.blocked ? 0.7 : 0);
    return own + context + prior + usable + fit(node) + (resolved.has(place) ? 1 + +resolution.exact : 0);
  });
}
