import type { Scene } from '../literal/verdict';
import { isField } from '../rank/kinds';
import { labelOf } from '../rank/outline';
import type { Run } from '../run/types';
import { claimByAmount, claimByName, linksOf, settingsOf } from './choices';
import { type Claim, holds } from './claims';
import { tagsOf, unsentIn } from './progress';
import { claimByField } from './typing';
import type { Goal, Wish } from './wishes';

const GENERIC = 'results listings list page items options showing form new';

/** Words for what the site lists, from its fields' and buttons' labels: "Home type" makes "homes" need no control. */
export function subjectOf({ outline }: Scene): string {
  const labelled = outline.controls.filter(
    ({ node, form }) => form >= 0 && (node.role === 'button' || (isField(node) && !node.actions.includes('check'))),
  );
  return [GENERIC, ...labelled.map(({ node }) => node.name.replace(/:.*/, ''))].join(' ');
}

/** What the page says that it shows. */
export function topicOf({ outline }: Scene): string {
  const headings = outline.places.filter(({ node }) => node.kind !== 'group' && node.heading === 1);
  return [outline.tree.title, ...headings.map(({ node }) => labelOf(node))].join(' ');
}

function claimByLink(
  scene: Scene,
  goal: Goal,
  open: Map<number, Wish>,
  at: number,
  subject: string,
): Claim | undefined {
  const links = linksOf(scene);
  if (goal.intent !== 'create') return claimByName(scene, open, at, links, subject);
  const asNew = new Map([[at, { cue: '', text: `new ${open.get(at)?.text}` }]]);
  const toForms = links.filter(({ name }) => holds(scene, name, 'new'));
  return at < goal.subjects ? claimByName(scene, asNew, at, toForms, subject) : undefined;
}

/** The control in sight that should meet one of the open wishes next. */
export function nextClaim(run: Run, scene: Scene, goal: Goal, open: Map<number, Wish>): Claim | undefined {
  const [settings, subject] = [settingsOf(scene), `${subjectOf(scene)} ${topicOf(scene)}`];
  const taken = new Set(tagsOf(run).flatMap(({ is, ref }) => (is === 'fill' ? (ref ?? []) : [])));
  const inForm = new Map(
    [...open].map(([at, wish]) => [
      at,
      wish.amount
        ? claimByAmount(scene, wish.amount, at, settings)
        : (claimByName(scene, open, at, settings, subject) ?? claimByField(scene, wish, at, taken)),
    ]),
  );
  const filling = [...inForm.values()].find(Boolean);
  if (unsentIn(run, scene).length > 0) return filling;

  // A link leaves the page and what was filled in, so links come first. "The top posts of X" names the page last.
  const others = [...open.keys()].filter((at) => !inForm.get(at));
  const sorts = (at: number): number => +/^(?:sort|order)/.test(open.get(at)?.cue ?? '');
  const linking = (goal.intent === 'search' ? others.reverse() : others)
    .sort((a, b) => sorts(a) - sorts(b))
    .map((at) => claimByLink(scene, goal, open, at, subject));
  return linking.find(Boolean) ?? filling;
}
