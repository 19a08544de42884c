import { counted } from '../base/counted';
import { withInitials } from '../base/fields';
import { copy, type JsonObject } from '../base/json';
import type { Force, Member, Unit } from '../engine/setup';
import type { FileKeeper } from '../records/kept-files';
import type { Records, Stamps } from '../records/records';
import type { RuleSet, Sample } from '../rules/rule-set';
import { corrected, PRICED_FOR, typedCurrencies } from './corrections';
import { timesOver, totalOf } from './currencies';
import { withBorrowed } from './inventions';
import { dataFilesOf, faultsOf, listOf, type Faults } from './lists/resolve';
import { treesOf, type ArmyMember, type Army, type ArmyUnit, type Profile } from './records';
import { flatten } from './rosters/reading/tree';
import { selectionAt, sheetsFromTree, type Found, type Sheets } from './rosters/resolve';

/** A value for every option of a rule set, under the given house rules. */
export function optionsUnder(
  rules: Pick<RuleSet, 'id' | 'options' | 'inventables'>,
  records: Records,
  houseRulesId: string | null,
): JsonObject {
  const houseRules = houseRulesId === null ? undefined : records.get('houseRules', houseRulesId);
  return withBorrowed(rules, withInitials(rules.options, houseRules?.values), records);
}

/** A member's profile or, for a line of a roster, what stands in its place. */
export function profileOf(
  { profileId, origin, own }: ArmyMember,
  records: Records,
): Pick<Profile, 'id' | 'name' | 'stats' | 'notes' | 'datasheet'> | undefined {
  if (!origin) return records.get('profile', profileId);
  return { id: profileId, name: origin.name, stats: {}, notes: '', ...own };
}

/** Whether it is a roster's setting, or a force's rules, and the player has given it no figures. */
export function isArmyRules({ setting, members }: ArmyUnit): boolean {
  return setting === true && members.every(({ count }) => count === 0);
}

/** The selection that a unit is, in its roster or in its army's list, once that has been read. */
export function selectionOf({ origin, choice }: ArmyUnit, records: Records, army?: Army): Found | undefined {
  if (origin) return selectionAt(origin, records);
  const list = choice && army && listOf(army, records);
  const top = list && list.tops.get(choice.id);
  return top && { tree: list.tree, top };
}

const LOST = 'Its stats and its cost are in a file that the library has lost. Import the roster again.';

/** A unit's datasheets before any correction, if it has any. Those of a list's unit are blank without its `army`. */
export function sheetsOf(unit: ArmyUnit, records: Records, army?: Army): Sheets | undefined {
  const written = unit.members.flatMap((member) => {
    const sheet = profileOf(member, records)?.datasheet;
    return sheet ? { ...member, sheet } : [];
  });
  if (!unit.origin && !unit.choice && written.length === 0) return undefined;
  const found = selectionOf(unit, records, army);
  const sheets = sheetsFromTree(unit, found);
  if (unit.origin && !found && records.document(unit.origin.tree) !== undefined) sheets.problems = [LOST];
  for (const { profileId, sheet } of written) sheets.models.set(profileId, sheet);
  const costs = totalOf([
    ...sheets.common.costs,
    ...written.flatMap(({ sheet, count }) => timesOver(sheet.costs, count)),
  ]);
  const unpriced = costs
    .filter(
      ({ name, value }) =>
        value !== 0 && written.some(({ sheet }) => sheet.costs.every((each) => each.name !== name)),
    )
    .map(({ name }) => name);
  return {
    ...sheets,
    common: { ...sheets.common, costs },
    unknown: [...new Set([...sheets.unknown, ...unpriced])],
  };
}

/** The figures that a unit's datasheet is paid for, as against those that its rule set prices. */
export function figuresWithSheets({ members }: ArmyUnit, { models }: Sheets): number {
  return members.reduce((sum, { profileId, count }) => sum + (models.has(profileId) ? count : 0), 0);
}

/** Where a unit's cost at its present size is neither known nor typed. */
export function costInDoubt(unit: ArmyUnit, sheets: Sheets): { currencies: string[]; text: string } | null {
  const typed = typedCurrencies(unit.corrections);
  const size = Number(unit.corrections?.[PRICED_FOR]);
  const untyped = sheets.unknown.filter((currency) => !typed.includes(currency));
  if (typed.length > 0 && size !== figuresWithSheets(unit, sheets)) {
    const text = `Its cost was given for ${counted(size, ['figure', 'figures'])}, and is not known at this size.`;
    return { currencies: [...typed, ...untyped], text };
  }
  const text = `The roster has no cost in ${untyped.join(' or ')} for each model, so the cost at this size is not known.`;
  return untyped.length > 0 ? { currencies: untyped, text } : null;
}

function unlessEmpty({ errors, problems }: Faults): Partial<Faults> {
  return { ...(errors.length > 0 && { errors }), ...(problems.length > 0 && { problems }) };
}

export function musterUnit(unit: ArmyUnit, records: Records, army?: Army): Unit {
  const sheets = sheetsOf(unit, records, army);
  const members = unit.members.flatMap((member): Member[] => {
    const { profileId, count, corrections } = member;
    const [profile, sheet] = [profileOf(member, records), sheets?.models.get(profileId)];
    if (!profile) return [];
    const { name, stats } = profile;
    return [{ profileId, name, stats, count, ...(sheet && { datasheet: corrected(sheet, corrections) }) }];
  });
  const plain = { id: unit.id, name: unit.name || (members[0]?.name ?? ''), traits: unit.traits, members };
  if (!sheets) return plain;
  const doubt = costInDoubt(unit, sheets);
  const { errors = [], problems = [] } = army && unit.choice ? faultsOf(army, records, unit) : {};
  return {
    ...plain,
    datasheet: corrected(sheets.common, unit.corrections),
    ...unlessEmpty({ errors, problems: [...problems, ...sheets.problems, ...(doubt ? [doubt.text] : [])] }),
  };
}

/** The id of the unit that each leader has joined. A later copy of a roster's unit neither leads nor is led. */
function bodyguardsIn(army: Army, records: Records): Map<string, string> {
  const parts = new Map<string, { unitId: string; led?: string }>();
  for (const unit of army.units.filter((unit) => !isArmyRules(unit))) {
    const found = selectionOf(unit, records, army);
    const keyOf = (id: string): string => `${unit.origin?.tree} ${id}`;
    for (const { id, leads } of found ? flatten(found.top) : [])
      if (!parts.has(keyOf(id))) parts.set(keyOf(id), { unitId: unit.id, led: leads && keyOf(leads) });
  }
  return new Map(
    [...parts.values()].flatMap(({ unitId, led = '' }) => {
      const bodyguard = parts.get(led)?.unitId;
      return bodyguard && bodyguard !== unitId ? [[unitId, bodyguard]] : [];
    }),
  );
}

/**
 * Resolves an army, of whatever form, to its force. That shares nothing with the library, so a game can freeze it.
 * Units from a roster or from game data have their datasheets only once the army `isRead`.
 */
export function muster(army: Army, records: Records): Force {
  return copy(forceOf(army, records));
}

/** The same, to be read and never changed: it shares its datasheets with the library. */
export function forceOf(army: Army, records: Records): Force {
  const { id, name, colour, traits, game } = army;
  const mustered = (rules: boolean): Unit[] =>
    army.units.filter((unit) => isArmyRules(unit) === rules).map((unit) => musterUnit(unit, records, army));
  const [bodyguards, armyRules] = [bodyguardsIn(army, records), mustered(true)];
  const units = mustered(false).map((unit) =>
    bodyguards.has(unit.id) ? { ...unit, leads: bodyguards.get(unit.id) } : unit,
  );
  return {
    armyId: id,
    name,
    colour,
    traits,
    units,
    ...(armyRules.length > 0 && { armyRules }),
    ...(game && { game }),
    ...unlessEmpty(faultsOf(army, records)),
  };
}

const filesOf = (army: Army, records: Records): string[] => [
  ...treesOf(army.units),
  ...dataFilesOf(army, records),
];

/** Reads the files that hold these armies' units, after which they resolve in full. */
export function readArmies(
  library: Records & Pick<FileKeeper, 'readDocuments'>,
  armies: readonly (Army | undefined)[],
): Promise<void> {
  return library.readDocuments([...new Set(armies.flatMap((army) => (army ? filesOf(army, library) : [])))]);
}

/** Whether the files that hold its units have been read, or found to be lost. */
export function isRead(army: Army, records: Records): boolean {
  return filesOf(army, records).every((file) => records.document(file) !== undefined);
}

/** The records that put a sample, or an imported table, into a library. */
export function enlist(ruleSet: string, sample: Sample, stamps: Stamps): { army: Army; profiles: Profile[] } {
  const profiles = new Map<string, Profile>();
  const profileFor = (name: string, stats: JsonObject, notes = ''): Profile => {
    const key = JSON.stringify([name, stats, notes]);
    if (!profiles.has(key)) {
      profiles.set(key, {
        kind: 'profile',
        id: stamps.newId(),
        ruleSet,
        name,
        stats: copy(stats),
        notes,
      });
    }
    return profiles.get(key)!;
  };
  const units = sample.units.map((unit): ArmyUnit => ({
    id: stamps.newId(),
    name: unit.name ?? '',
    traits: copy(unit.traits ?? {}),
    members: unit.members.map(({ name, stats, count, notes }) => ({
      profileId: profileFor(name, stats, notes).id,
      count,
    })),
  }));
  const { name, colour, blurb: notes } = sample;
  const army: Army = {
    kind: 'army',
    id: stamps.newId(),
    ruleSet,
    name,
    colour,
    houseRulesId: null,
    traits: copy(sample.traits ?? {}),
    units,
    notes,
  };
  return { army, profiles: [...profiles.values()] };
}
