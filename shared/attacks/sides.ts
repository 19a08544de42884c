import { pointsIn } from '../armies/currencies';
import { nameOf } from '../base/names';
import { squash } from '../base/words';
import { modelSheet, type Datasheet } from '../engine/datasheet';
import type { Unit } from '../engine/setup';
import type { AttackRules, Group } from '../rules/attacks';

/** A unit with any leaders that have joined it: what attacks, or is attacked. */
export interface Side {
  id: string;
  name: string;
  points: number;
  groups: Group[];
}

/** How a member of a unit stands in a game. */
export type Standing = (unit: Unit, member: number) => Pick<Group, 'left' | 'hurt'>;

const fresh: Standing = (unit, member) => ({ left: unit.members[member]!.count, hurt: 0 });

function groupsOf(unit: Unit, leader: boolean, standing: Standing): Group[] {
  return unit.members.flatMap((each, member) => {
    const [sheet, state] = [modelSheet(each, unit), standing(unit, member)];
    if (!sheet || state.left <= 0) return [];
    return { unitId: unit.id, member, name: nameOf(each), sheet, count: each.count, leader, ...state };
  });
}

/** The units that have datasheets and models standing. A leader whose unit is gone stands alone. */
export function sidesOf(
  units: readonly Unit[],
  { joinsLeaders, loneKeyword }: Pick<AttackRules, 'joinsLeaders' | 'loneKeyword'>,
  standing = fresh,
): Side[] {
  const present = units.filter((unit) => groupsOf(unit, false, standing).length > 0);
  const leads = (leader: Unit, unit: Unit): boolean =>
    joinsLeaders && leader !== unit && !unit.leads && leader.leads === unit.id;
  const sides = present
    .filter((unit) => !present.some((other) => leads(unit, other)))
    .map((unit) => {
      const all = [unit, ...present.filter((other) => leads(other, unit))];
      return {
        id: unit.id,
        name: all.map(nameOf).join(' + '),
        points: all.reduce((sum, { datasheet }) => sum + pointsIn(datasheet?.costs ?? []), 0),
        groups: all.flatMap((each) => groupsOf(each, each !== unit, standing)),
      };
    });
  const isLone = ({ sheet }: Group): boolean => !!loneKeyword && keywordsOf(sheet).includes(loneKeyword);
  const isBundle = ({ id, groups }: Side): boolean =>
    groups.every(isLone) && units.find((unit) => unit.id === id)!.members.length > 1;
  const apart = ({ id, groups }: Side): Side[] =>
    groups.map((group) => ({ id: `${id}/${group.member}`, name: group.name, points: 0, groups: [group] }));
  return [...sides.filter((side) => !isBundle(side)), ...sides.filter(isBundle).flatMap(apart)];
}

/** Squashed. A datasheet keeps its chief keyword apart, as its role. */
export function keywordsOf({ keywords, role }: Datasheet): string[] {
  return [...keywords, ...role.split(' · ')].map((word) => squash(word.replace(/^faction:/i, '')));
}

/** One model of a target, with the wounds that it has left. */
export interface Place {
  group: Group;
  wounds: number;
}

/** A side's models in the order in which they are hurt: a wounded one, then the rank and file, and leaders last. */
export function queueOf({ groups }: Side, leaderFirst = false): Place[] {
  const rank = ({ group, wounds }: Place): number =>
    2 * Number(group.leader !== leaderFirst) + Number(wounds === (group.sheet.wounds ?? 1));
  return groups
    .flatMap((group) => {
      const whole = group.sheet.wounds ?? 1;
      const woundsOf = (model: number): number => (model === 0 ? Math.max(whole - group.hurt, 1) : whole);
      return Array.from({ length: group.left }, (_, model) => ({ group, wounds: woundsOf(model) }));
    })
    .sort((a, b) => rank(a) - rank(b) || b.group.count - a.group.count);
}
