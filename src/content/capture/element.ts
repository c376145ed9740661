import { controlKnownAs, idOf } from '../refs';
import { descendants } from './drafts';
import { tidy } from './flow';
import { captureDocument } from './index';
import { nameControls } from './names';
import { Walk } from './walk';

/** The text in the element that a person can see, on one line. */
export function visibleTextOf(element: Element): string {
  const texts = [...descendants(new Walk(element).flow.drafts)].filter((draft) => draft.kind === 'text');
  return tidy(texts.map(({ text, inline }) => (inline ? text : ` ${text}`)).join(''));
}

/** Whether a control still has the role and name for which its ref was given. True of anything but a control. */
export function stillMeans(element: Element): boolean {
  const known = controlKnownAs(element);
  if (!known) return true;
  const { controls } = new Walk(element);
  nameControls(controls);
  const now = controls.at(-1);
  if (now?.element === element && now.role === known.role && now.name === known.name) return true;
  // Its name may come from elsewhere on the page, which only a whole look can tell.
  captureDocument();
  return idOf(element) === known.id;
}
