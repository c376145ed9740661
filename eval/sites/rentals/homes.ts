import type { Random } from '../../random';

export const TOWNS = [
  'Leeds',
  'Leicester',
  'Liverpool',
  'Bristol',
  'Brighton',
  'Manchester',
  'Newcastle',
  'Newport',
  'York',
  'Oxford',
];
export const HOME_TYPES = ['House', 'Flat', 'Townhouse', 'Bungalow'];
export const PURPOSES = ['Long-term', 'Short-term', 'Student', 'Corporate'];
export const AMENITIES = ['Parking', 'Garden', 'Pets allowed', 'Furnished', 'Balcony', 'Dishwasher'];
export const HEATING = ['Gas boiler', 'Heat pump', 'Electric radiators', 'Underfloor', 'District heating'];

const STREETS = [
  'Alder',
  'Birch',
  'Cedar',
  'Elm',
  'Hazel',
  'Juniper',
  'Larch',
  'Maple',
  'Rowan',
  'Willow',
  'Orchard',
  'Mill',
].flatMap((name) =>
  ['Road', 'Lane', 'Close', 'Avenue', 'Court', 'Gardens', 'Terrace', 'Way', 'Rise', 'Walk'].map(
    (kind) => `${name} ${kind}`,
  ),
);

export interface Home {
  id: string;
  /** The only one on its street in its town. */
  address: string;
  town: string;
  type: string;
  purpose: string;
  beds: number;
  baths: number;
  /** A month. No two homes in a town cost the same, so that "the cheapest" names one. */
  rent: number;
  amenities: string[];
  hue: number;
  /** The rest is shown only on the home's own page. */
  deposit: number;
  heating: string;
  built: number;
  area: number;
}

function homesIn(town: string, random: Random): Omit<Home, 'id'>[] {
  const rents = new Set<number>();
  return STREETS.map((street) => {
    const beds = random.pick([1, 2, 2, 3, 3, 4, 5]);
    let rent = 350 + beds * 280 + random.int(0, 160) * 5;
    while (rents.has(rent)) rent += 5;
    rents.add(rent);
    return {
      address: `${random.int(1, 140)} ${street}, ${town}`,
      town,
      type: random.pick(HOME_TYPES),
      purpose: random.pick(PURPOSES),
      beds,
      baths: random.int(1, Math.min(beds, 3)),
      rent,
      amenities: AMENITIES.filter(() => random.chance(0.45)),
      hue: random.int(0, 359),
      deposit: rent + random.int(8, 60) * 5 + random.int(1, 4),
      heating: random.pick(HEATING),
      built: random.int(1890, 2022),
      area: 320 + beds * 210 + random.int(0, 180),
    };
  });
}

export const generateHomes = (random: Random): Home[] =>
  random.shuffle(TOWNS.flatMap((town) => homesIn(town, random))).map((home, at) => ({ ...home, id: `h${1000 + at}` }));
