import { modelSheet } from '../../engine/datasheet';
import type { Records } from '../../records/records';
import { unitName } from '../edits';
import { isArmyRules, musterUnit, profileOf, sheetsOf } from '../muster';
import type { Offer } from '../offers';
import { treesOf, type ArmyMember, type Army, type ArmyUnit } from '../records';
import { sameGame } from './games';
import { followsRoster } from './match';
import { inBrief, type DraftUnit } from './reading/read-roster';
import { treeIn } from './reading/tree';
import { selectionAt } from './resolve';

const linesOf = ({ members }: ArmyUnit): ArmyMember[] => members.filter(({ origin }) => origin);

/** A copy of some of a unit's lines, which is the player's own. */
function offerOf(source: Offer['source'], unit: ArmyUnit, records: Records): Offer {
  const origin = { ...unit.origin! };
  delete origin.force;
  return {
    source,
    name: unitName(unit, records),
    members: linesOf(unit).map((line) => ({
      name: profileOf(line, records)!.name,
      stats: {},
      count: line.count,
      line,
    })),
    selection: { origin, ...(unit.corrections && { corrections: unit.corrections }) },
  };
}

/** Each line of a mixed unit that costs nothing but what its lines do, as a warband does. */
function singleLines(unit: ArmyUnit, records: Records): ArmyUnit[] {
  if (linesOf(unit).length < 2) return [];
  const { common, unknown } = sheetsOf({ ...unit, members: [] }, records)!;
  if (unknown.length > 0 || common.costs.some(({ value }) => value !== 0)) return [];
  return linesOf(unit).map((line) => ({ ...unit, name: '', members: [line], corrections: { role: '' } }));
}

function linesAsGiven({ members }: DraftUnit): ArmyMember[] {
  return members.map((origin, at) => ({ profileId: String(at), count: origin.count, origin }));
}

/** The units of an army's roster that it no longer has. */
function dismissed({ units }: Army, records: Records): ArmyUnit[] {
  return treesOf(units.filter(followsRoster)).flatMap((file) => {
    const tree = treeIn(records, file);
    const held = new Set(units.flatMap(({ origin }) => (origin?.tree === file ? origin.place : [])));
    return (tree?.selections ?? []).flatMap((top, place) => {
      const brief = inBrief(top, tree!);
      const { name, setting } = brief;
      if (setting || held.has(place)) return [];
      return { id: '', name, traits: {}, members: linesAsGiven(brief), origin: { tree: file, place, name } };
    });
  });
}

const fielded = ({ units }: Army): ArmyUnit[] =>
  units.filter((unit) => !unit.choice && linesOf(unit).length > 0 && !isArmyRules(unit));

function distinct(offers: Offer[]): Offer[] {
  const seen = new Set<string>();
  return offers.filter(({ name, members, selection }) => {
    const key = JSON.stringify([
      name,
      members.map(({ name, count }) => [name, count]),
      selection?.origin?.tree,
    ]);
    return !seen.has(key) && seen.add(key);
  });
}

/** Whole units, at their size and cost: those of this army's roster, and those of the other rosters for its game. */
export function unitOffers(army: Army, records: Records): Offer[] {
  const own = [...fielded(army), ...dismissed(army, records)];
  const others = records
    .all('army')
    .filter(
      ({ id, ruleSet, game = '' }) =>
        id !== army.id && ruleSet === army.ruleSet && sameGame(game, army.game ?? game),
    );
  return distinct([
    ...[...own, ...own.flatMap((unit) => singleLines(unit, records))].map((unit) =>
      offerOf('roster', unit, records),
    ),
    ...others.flatMap(fielded).map((unit) => offerOf('elsewhere', unit, records)),
  ]);
}

/** What can be mixed into a unit: the lines that it has lost, and one model of any line of the army's other units. */
export function lineOffers(army: Army, unit: ArmyUnit, records: Records): Offer[] {
  const found = unit.origin && selectionAt(unit.origin, records);
  const lost = (found ? linesAsGiven(inBrief(found.top, found.tree)) : [])
    .filter((line) => unit.members.every(({ origin }) => origin?.key !== line.origin!.key))
    .map((line) => offerOf('roster', { ...unit, name: '', members: [line] }, records));
  const borrowed = fielded(army)
    .filter(({ id }) => id !== unit.id)
    .map((other) => musterUnit(other, records))
    .flatMap((other) =>
      other.members.flatMap((member): Offer[] => {
        const { name, stats, count } = member;
        const sheet = modelSheet(member, other);
        if (!sheet || count === 0) return [];
        const weapons = sheet.weapons.map((weapon) => ({
          ...weapon,
          count: Math.ceil((weapon.count ?? 1) / count),
        }));
        const datasheet = { ...sheet, weapons, equipment: other.members.length === 1 ? sheet.equipment : [] };
        return [{ source: 'roster', name, members: [{ name, stats, count: 1, datasheet }] }];
      }),
    );
  return distinct([...lost.map((offer) => ({ ...offer, selection: undefined })), ...borrowed]);
}
