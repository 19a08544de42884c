import { LIMITS, REMEDIES, tooMany } from '../../../files/limits';
import type { FreeForm } from '../../../games/home-made/free-form';
import type { Pricing } from './costs';
import { choicesIn, distinct, freeFormFrom, membersOf, speaksForItself, type DraftMember } from './members';
import { flatten, type Holder, type Roster, type RosterForce, type Selection } from './roster';

/** A line of the army to be. One with no figures holds rules, and is not fielded. */
export interface DraftUnit {
  name: string;
  /** The ids by which a newer copy knows it again: its own, and its entry's in the catalogue. */
  id: string;
  entryId: string;
  /** Its force's place in the roster. */
  force: number;
  members: DraftMember[];
}

/** A setting with this many rules and profiles would swamp its force's card. */
const OWN_CARD = 3;

const sizeOf = (holders: Holder[]): number =>
  holders.reduce((sum, { profiles, rules }) => sum + profiles.length + rules.length, 0);

const partsOf = ({ lines, weapons, rules }: FreeForm): string[] =>
  [...lines, ...weapons, ...rules].map((part) => JSON.stringify(part));

function settingAlone(top: Selection, costs: FreeForm['costs']): DraftMember[] {
  if (sizeOf(flatten(top)) < OWN_CARD && !costs[0]?.value) return [];
  const equipment = choicesIn(top, speaksForItself);
  const keywords = distinct(top.categories).filter((name) => name !== top.role);
  const freeForm = { ...freeFormFrom(flatten(top)), role: top.role, equipment, keywords, costs };
  return [{ name: top.name, count: 0, freeForm }];
}

/** What belongs to a force and to no unit: its rules, and settings such as the size of the game. */
function forceCard(force: RosterForce, above: Holder[], settings: Selection[], pricing: Pricing): FreeForm {
  const freeForm = freeFormFrom([force, ...above, ...settings.flatMap(flatten)]);
  const chosen = settings
    .filter((setting) => setting.selections.length > 0 || !speaksForItself(setting))
    .map((setting) => ({
      name: setting.customName || setting.name,
      text: choicesIn(setting, () => false).join(', '),
    }));
  const rules = distinct([...chosen, ...freeForm.rules]);
  return { ...freeForm, role: force.catalogue, rules, costs: pricing.of(settings, force) };
}

/** Each force's card, if it says something new, and then its units in the file's order. */
export function unitsOf(roster: Roster, pricing: Pricing): DraftUnit[] {
  const tops = roster.forces.flatMap(({ selections }) => selections);
  if (tops.length > LIMITS.rosterUnits) throw tooMany('units', LIMITS.rosterUnits, REMEDIES.smaller);
  if (tops.map(flatten).some((parts) => parts.length + sizeOf(parts) > LIMITS.rosterUnitParts)) {
    throw tooMany('choices, profiles and rules in one unit', LIMITS.rosterUnitParts, REMEDIES.rosterUnit);
  }
  const said = new Set<string>();
  return roster.forces.flatMap((force, place) => {
    const settings: Selection[] = [];
    const units = force.selections.flatMap((top): DraftUnit[] => {
      const costs = pricing.of([top]);
      const figures = membersOf(top, costs);
      const members = figures.length > 0 ? figures : settingAlone(top, costs);
      const { id, entryId } = top;
      if (members.length > 0)
        return [{ name: top.customName || top.name, id, entryId, force: place, members }];
      settings.push(top);
      return [];
    });
    const freeForm = forceCard(force, place === 0 ? [{ ...roster, notes: '' }] : [], settings, pricing);
    const fresh = partsOf(freeForm).filter((part) => !said.has(part));
    for (const part of fresh) said.add(part);
    if (fresh.length + settings.length === 0 && !freeForm.costs[0]?.value && tops.length > 0) return units;
    const name = force.name || force.catalogue;
    return [
      { name, id: '', entryId: 'force', force: place, members: [{ name, count: 0, freeForm }] },
      ...units,
    ];
  });
}
