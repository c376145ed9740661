import { seeded } from '../random';
import { desk } from './desk';
import { forum } from './forum';
import type { Site, World } from './framework/site';
import { maps } from './maps';
import { rentals } from './rentals';
import { shop } from './shop';

export const SITES: Site[] = [rentals, forum, maps, shop, desk];

const worlds = new Map<string, World>();

/** A site with the data that a seed generates. */
export function worldOf(site: Site, seed: number): World {
  const key = `${site.name}/${seed}`;
  const world = worlds.get(key) ?? site.build(seeded('world', key));
  worlds.set(key, world);
  return world;
}
