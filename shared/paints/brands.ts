import { squash } from '../base/words';

/** What painters call the brands of the list, beside their own names. */
const NICKNAMES: Record<string, string[]> = {
  'AK Interactive': ['AK'],
  'AK Real Colors': ['AK', 'AK Interactive'],
  'Ammo by Mig': ['Ammo', 'Mig', 'Ammo Mig', 'Mig Ammo'],
  Citadel: ['GW', 'Games Workshop', 'Citadel Colour', 'Citadel Color', 'GW Citadel', 'Warhammer Colour'],
  Monument: ['Monument Hobbies', 'Pro Acryl'],
  'Creature Caster': ['Monument', 'Monument Hobbies', 'Pro Acryl'],
  Foundry: ['Wargames Foundry'],
  'Green Stuff World': ['GSW'],
  'Kimera Kolors': ['Kimera'],
  'Mr Hobby': ['Gunze', 'GSI Creos', 'Mr Color'],
  P3: ['Formula P3', 'Privateer Press'],
  Reaper: ['Reaper Miniatures', 'MSP'],
  Scale75: ['Scalecolor', 'S75'],
  'The Army Painter': ['Army Painter', 'AP', 'TAP'],
  'Two Thin Coats': ['TTC', 'Duncan Rhodes'],
  Vallejo: ['Acrylicos Vallejo', 'AV', 'VMC', 'VGC'],
};

export function namesOfBrand(brand: string): string[] {
  return [brand, ...(Object.hasOwn(NICKNAMES, brand) ? NICKNAMES[brand]! : [])];
}

/** Gives the brands that a name may mean, the likeliest first. */
export function brandFinder(brands: readonly string[]): (name: string) => string[] {
  const meanings = new Map(brands.map((brand) => [squash(brand), [brand]]));
  for (const [brand, names] of Object.entries(NICKNAMES))
    for (const name of names.map(squash)) meanings.set(name, [...(meanings.get(name) ?? []), brand]);
  return (name) => meanings.get(squash(name)) ?? [];
}

/** Their names in a sheet are no sign of paints. */
export const ALSO_MAKE_MODELS =
  /Citadel|Creature Caster|Foundry|Green Stuff World|Italeri|Kimera|P3|Reaper|Revell|Scale75|Tamiya/;
