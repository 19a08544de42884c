import { datasheetOf, type Datasheet } from '../../engine/datasheet';
import type { Records } from '../../records/records';
import type { ArmyUnit } from '../records';
import type { UnitOrigin } from './origin';
import { costsEach, priceOf, type Strength } from './pricing';
import { described } from './reading/datasheets';
import { linesIn } from './reading/lines';
import { inBrief } from './reading/read-roster';
import { treeIn, type RosterTree, type Selection } from './reading/tree';

/** What a unit's source says of it at its present size, before any correction. */
export interface Sheets {
  common: Datasheet;
  /** By the ids of its members. */
  models: Map<string, Datasheet>;
  /** The currencies in which its cost cannot be worked out. */
  unknown: string[];
  problems: string[];
}

/** A top-level selection, in its tree. */
export interface Found {
  tree: RosterTree;
  top: Selection;
}

export function selectionAt(
  { tree: file, place }: UnitOrigin,
  records: Pick<Records, 'document'>,
): Found | undefined {
  const tree = treeIn(records, file);
  const top = tree?.selections[place];
  return top && { tree, top };
}

/** Weapons that every model had, they all still have. Of the others, there are no more than the models can hold. */
function armed(sheet: Datasheet, { line, count }: Strength): Datasheet {
  if (count === line.count || line.count === 0) return sheet;
  const weapons = sheet.weapons.map((weapon) => {
    const each = (weapon.count ?? 0) / line.count;
    const most = Math.ceil(each) * count;
    return { ...weapon, count: Number.isInteger(each) ? most : Math.min(weapon.count ?? 0, most) };
  });
  return { ...sheet, weapons };
}

/** Without its selection, as before that has been read, it has nothing but names and counts. */
export function sheetsFromTree(unit: ArmyUnit, found: Found | undefined): Sheets {
  const members = unit.members.filter((member) => member.origin);
  const models = new Map(members.map(({ profileId }) => [profileId, datasheetOf({ wounds: 1 })]));
  if (!found) return { common: datasheetOf(), models, unknown: [], problems: [] };
  const { top, tree } = found;
  const lines = linesIn(top);
  const strengths = members.flatMap(({ profileId, count, origin: own }) => {
    const line = lines.find(({ key }) => key === own!.key) ?? lines.find(({ name }) => name === own!.name);
    return line ? { profileId, line, count, paidFor: own!.paidFor ?? own!.count } : [];
  });
  const present = lines.filter((line) => strengths.some((each) => each.line === line));
  const { common, models: sheets, problems } = described(top, present);
  for (const strength of strengths) {
    const sheet = armed(sheets[present.indexOf(strength.line)]!, strength);
    models.set(strength.profileId, { ...sheet, costs: costsEach(top, strength, tree.currencies) });
  }
  // A list's size is changed in the list, so its cost is never a guess.
  const { costs, unknown } = unit.choice
    ? { costs: inBrief(top, tree).costs, unknown: [] }
    : priceOf(top, strengths, tree.currencies);
  return { common: { ...common, costs }, models, unknown, problems };
}
