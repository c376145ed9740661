import { coloursIn } from './colours';
import { LEAST_OPACITY, type Scope } from './scope';

const MOST_BLUR = 3;

function isFilteredAway(filter: string): boolean {
  const amount = (name: string): number => Number(new RegExp(`${name}\\(([\\d.e-]+)`).exec(filter)?.[1] ?? Number.NaN);
  return amount('opacity') < LEAST_OPACITY || amount('contrast') < LEAST_OPACITY || amount('blur') > MOST_BLUR;
}

const isMaskedAway = (mask: string): boolean =>
  !mask.includes('url(') && coloursIn(mask).every(([, , , alpha]) => alpha < LEAST_OPACITY);

/** The back of a card that flips. */
function facesAway(scope: Scope): boolean {
  const total = new DOMMatrix(scope.style.transform);
  for (let at = scope.parent; at?.style.transformStyle === 'preserve-3d'; at = at.parent) {
    total.preMultiplySelf(new DOMMatrix(at.style.transform));
  }
  return total.m33 < 0;
}

function veils(scope: Scope): boolean {
  if (scope.display === 'contents') return false;
  const { filter, maskImage, backfaceVisibility } = scope.style;
  if (filter !== 'none' && isFilteredAway(filter)) return true;
  if (maskImage !== 'none' && isMaskedAway(maskImage)) return true;
  return backfaceVisibility === 'hidden' && facesAway(scope);
}

/** Whether a filter, a mask or a turn hides the element. These are rare, so they are read only around text. */
export function isVeiled(scope: Scope): boolean {
  scope.isVeiled ??= (scope.parent !== undefined && isVeiled(scope.parent)) || veils(scope);
  return scope.isVeiled;
}
