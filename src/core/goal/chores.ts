import type { Scene } from '../literal/verdict';
import { isField, isSubmit } from '../rank/kinds';
import { keepBest } from '../rank/lists';
import { type ControlPlace, isBoilerplate } from '../rank/outline';
import { readRequest } from '../rank/request';
import { holds, SAID } from './claims';

const SENDS = ['search', 'apply', 'submit', 'go', 'done'];
const DECLINES = ['reject', 'no thanks', 'close'];

/** The suggestion that says what was typed, when one says it best. */
export function suggestionFor({ outline, ranker }: Scene, typed: string): ControlPlace | undefined {
  const compare = ranker.comparing(typed);
  const offered = outline.controls.filter(({ node }) => node.role === 'option' && compare(node.name).recall >= SAID);
  const best = keepBest(offered, ({ node }) => compare(node.name).precision);
  return best.length === 1 ? best[0] : undefined;
}

/** The button that sends a field's value: its panel's, else its form's, else the next one that says so. */
export function senderOf(scene: Scene, field: ControlPlace): ControlPlace | undefined {
  const buttons = scene.outline.controls.filter(({ node, form }) => node.role === 'button' && form === field.form);
  const saysSo = ({ node }: ControlPlace): boolean => SENDS.some((word) => holds(scene, node.name, word));
  const senders = buttons.filter(
    (place) =>
      place.node.state?.expanded === undefined &&
      (place.form >= 0 ? isSubmit(place.node) : place.index > field.index && saysSo(place)),
  );
  const near = keepBest(senders, ({ dialog }) => +(dialog === field.dialog));
  const named = near.filter(saysSo);
  // Of several buttons that do not say what they do, any could be the wrong one.
  return named[0] ?? (near.length === 1 ? near[0] : undefined);
}

/** The closed panel or tab that most likely holds a control for the wish. */
export function panelFor({ outline, ranker }: Scene, wish: string, opened: string[]): ControlPlace | undefined {
  const isClosed = ({ node, form }: ControlPlace): boolean =>
    node.role === 'tab' ? form >= 0 && !node.state?.selected : node.state?.expanded === false && !isField(node);
  const isWorthOpening = (place: ControlPlace): boolean =>
    isClosed(place) &&
    place.item < 0 &&
    (place.form >= 0 || !isBoilerplate(place)) &&
    !opened.some((name) => place.node.name.startsWith(name));
  return ranker.rank(outline, readRequest(wish, outline)).find(({ place }) => isWorthOpening(place))?.place;
}

/** The button that closes a dialog and agrees to nothing. */
export function declinerOf(scene: Scene): ControlPlace | undefined {
  const buttons = scene.outline.controls.filter(
    ({ node, dialog }) => dialog >= 0 && node.role === 'button' && !node.blocked,
  );
  return DECLINES.flatMap((words) => buttons.filter(({ node }) => holds(scene, node.name, words)))[0];
}
