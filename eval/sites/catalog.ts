import { seeded } from '../random';
import type { Site, World } from './framework/site';
import { rentals } from './rentals';

export const SITES: Site[] = [rentals];

const worlds = new Map<string, World>();

/** A site with the data that a seed generates. */
export function worldOf(site: Site, seed: number): World {
  const key = `${site.name}/${seed}`;
  const world = worlds.get(key) ?? site.build(seeded('world', key));
  worlds.set(key, world);
  return world;
}
