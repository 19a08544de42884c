import { keywordsOf } from '../../attacks/sides';
import { groupsOf } from '../../base/groups';
import type { Carried, Group, Scene } from '../../rules/attacks';

type Counts = Map<Carried, number>;

const has = (tag: string) => (weapon: Carried) => weapon.tags.includes(tag);
const lacks = (tag: string) => (weapon: Carried) => !weapon.tags.includes(tag);
const countOf = (weapons: Carried[]): number => weapons.reduce((sum, { count }) => sum + count, 0);
const all = (weapons: Carried[]): Counts => new Map(weapons.map((weapon) => [weapon, weapon.count]));
const worthOf = (counts: Counts): number =>
  [...counts].reduce((sum, [weapon, count]) => sum + count * weapon.worth(), 0);

/** A weapon that can hurt its bearer is never chosen over one that cannot. */
function bestFirst(weapons: Carried[]): Carried[] {
  const risk = (weapon: Carried): number => Number(has('hazardous')(weapon));
  return weapons.toSorted((a, b) => risk(a) - risk(b) || b.worth() - a.worth());
}

/** The best of these weapons, up to so many. */
function best(weapons: Carried[], hands: number): Counts {
  const counts: Counts = new Map();
  for (const weapon of bestFirst(weapons)) {
    counts.set(weapon, Math.min(weapon.count, hands));
    hands -= counts.get(weapon)!;
  }
  return counts;
}

function shooting(weapons: Carried[], { left, sheet }: Group): Counts {
  const [pistols, guns] = [weapons.filter(has('pistol')), weapons.filter(lacks('pistol'))];
  const large = keywordsOf(sheet).some((word) => word === 'monster' || word === 'vehicle');
  if (large || pistols.length === 0 || guns.length === 0) return all(weapons);
  const without = Math.max(left - countOf(guns), 0);
  const mostly = new Map([...all(guns), ...best(pistols, without * Math.ceil(countOf(pistols) / left))]);
  return worthOf(all(pistols)) > worthOf(mostly) ? all(pistols) : mostly;
}

/** What a player would use: one profile of each weapon, one melee weapon a model, and pistols or else the other guns. */
export function choose(weapons: readonly Carried[], group: Group, { melee, facts }: Scene): number[] {
  const fit = weapons.filter(lacks('once')).filter((weapon) => !facts.precision || has('precision')(weapon));
  const single = groupsOf(fit, ({ name }) => name.split(/ [-–] /)[0]!.toLowerCase()).flatMap((profiles) => {
    const { name } = bestFirst(profiles)[0]!;
    return profiles.filter((profile) => profile.name === name);
  });
  const counts = melee
    ? new Map([...all(single.filter(has('extra'))), ...best(single.filter(lacks('extra')), group.left)])
    : shooting(single, group);
  return weapons.map((weapon) => counts.get(weapon) ?? 0);
}
