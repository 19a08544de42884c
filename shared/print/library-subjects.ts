import { holdingsOf } from '../armies/holdings';
import { muster, optionsUnder, profileOf } from '../armies/muster';
import type { Army, Profile } from '../armies/records';
import { ruleNotesOf, type RuleNotes } from '../armies/rule-notes';
import { groupsOf } from '../base/groups';
import { nameOf } from '../base/names';
import { asVeterans } from '../campaigns/veterans';
import { namesOf } from '../collection/edits';
import type { Entry } from '../collection/entry';
import { photoFinder, sitterFor, type FindPhoto } from '../collection/photos/find-photo';
import { datasheetOf } from '../engine/datasheet';
import type { Opening } from '../engine/records';
import type { Force } from '../engine/setup';
import type { EventRecord } from '../events/records';
import { viewEvent } from '../events/view';
import { recipesOf, recipesOfArmy } from '../paints/uses';
import type { Records } from '../records/records';
import { recordOf } from '../reports/edits';
import { reportOf } from '../reports/report';
import { SIDES } from '../rules/one-on-one';
import { ruleSetIn, ruleSetOfGame, ruleSetsIn } from '../rules/rule-sets';
import { rulesOf } from '../scenarios/edits';
import { forceOf, reinforcementsOf } from '../scenarios/forces';
import { papersOf, papersOfGame } from '../scenarios/papers';
import type { Scenario } from '../scenarios/scenario';
import { optionsFor, scriptOf } from '../scenarios/script';
import { soloSetsIn } from '../solo/sets';
import { playOf } from '../tracker/stored-games';
import { stockOf, toPrint } from './stock';
import { HOUSE_COLOUR, subjectOf, type RulesInForce, type Subject } from './subject';

/** What the Print screen is asked for. */
export interface Wanted {
  kind:
    | 'army'
    | 'profile'
    | 'entries'
    | 'collection'
    | 'recipes'
    | 'solo'
    | 'game'
    | 'event'
    | 'scenario'
    | 'rules';
  /** For entries, their ids with commas between. For the collection, or for every recipe, `all`. */
  id: string;
}

/** Something in a library, ready to be made a subject under whichever house rules the user chooses. */
export interface Found {
  /** Missing for a game or an event, whose rules are frozen, and for entries, whose profiles each have their own. */
  rules?: { ruleSet: string; houseRulesId: string | null };
  subject(houseRulesId: string | null): Subject;
}

const notesIn =
  (records: Records, ruleSet: string) =>
  ({ game }: Force): RuleNotes =>
    ruleNotesOf({ game, ruleSet }, records);

function found(records: Records, title: string, forces: Force[], rules: Required<Found>['rules']): Found {
  const game = ruleSetIn(records, rules.ruleSet);
  return {
    rules,
    subject(houseRulesId) {
      const options = optionsUnder(game, records, houseRulesId);
      const houseRules = records.get('houseRules', houseRulesId ?? '')?.name ?? null;
      return subjectOf(
        title,
        forces,
        { ruleSet: game, options, houseRules, notesOn: notesIn(records, game.id) },
        photoFinder(records),
      );
    },
  };
}

function findArmy(records: Records, army: Army): Found {
  const force = asVeterans(muster(army, records), ruleSetIn(records, army.ruleSet), records);
  const { rules, subject } = found(records, army.name, [force], army);
  const linked = new Set(army.units.flatMap(({ links = [] }) => links.map(({ entryId }) => entryId)));
  const entries = records.all('entry').filter(({ id }) => linked.has(id));
  const members = army.units.flatMap((unit) => unit.members);
  const profiles = Object.fromEntries(
    members.map((member) => [member.profileId, profileOf(member, records)?.notes ?? '']),
  );
  const withNotes = (whole: Subject): Subject => ({
    ...whole,
    armies: whole.armies.map((printed) => ({ ...printed, notes: { army: army.notes, profiles } })),
  });
  return {
    rules,
    subject: (houseRulesId) => ({
      ...withNotes(subject(houseRulesId)),
      holdings: () => holdingsOf({ ...army, houseRulesId }, ruleSetIn(records, army.ruleSet), records),
      stock: stockOf(entries, records),
      recipes: recipesOfArmy(army, records),
      ...(army.game && { rules: army.game }),
    }),
  };
}

/** By each profile's id, the first army that fields it, from which it takes its colour and its house rules. */
function homesIn(records: Records): Map<string, Army> {
  const fielded = (army: Army): [string, Army][] =>
    army.units.flatMap(({ members }) => members.map(({ profileId }): [string, Army] => [profileId, army]));
  return new Map(records.all('army').toReversed().flatMap(fielded));
}

/** Profiles of one rule set and one home. */
function findProfiles(records: Records, title: string, profiles: Profile[], home: Army | undefined): Found {
  const units = profiles.map(({ id, name, stats, datasheet }) => ({
    id,
    name,
    traits: {},
    members: [{ profileId: id, name, stats, count: 1, ...(datasheet && { datasheet }) }],
    ...(datasheet && { datasheet: datasheetOf({ costs: datasheet.costs }) }),
  }));
  const force = {
    armyId: null,
    name: home?.name ?? '',
    colour: home?.colour ?? HOUSE_COLOUR,
    traits: {},
    units,
  };
  const { rules, subject } = found(records, title, [force], {
    ruleSet: profiles[0]!.ruleSet,
    houseRulesId: home?.houseRulesId ?? null,
  });
  // They are not an army, so they answer for none of an army's faults.
  const loose = (whole: Subject): Subject => ({
    ...whole,
    armies: whole.armies.map((printed) => ({ ...printed, rules: whole.rules, warnings: [] })),
  });
  return { rules, subject: (houseRulesId) => loose(subject(houseRulesId)) };
}

/** With the cards of every profile that they carry, and a reference and aids if those are all of one army or game. */
function findEntries(records: Records, title: string, entries: readonly Entry[]): Found | undefined {
  if (entries.length === 0) return undefined;
  const homes = homesIn(records);
  const profileIds = new Set(entries.flatMap(({ profiles = {} }) => Object.values(profiles)));
  const profiles = [...profileIds].flatMap((id) => records.get('profile', id) ?? []);
  const subjects = groupsOf(profiles, ({ id, ruleSet }) => homes.get(id)?.id ?? ruleSet)
    .map((group) => findProfiles(records, title, group, homes.get(group[0]!.id)))
    .map(({ rules, subject }) => subject(rules!.houseRulesId));
  const shared =
    subjects.length === 1 ? subjects[0]! : { title, rules: '', credit: '', reference: [], aids: [] };
  const armies = subjects.flatMap((subject) => subject.armies);
  return {
    subject: () => ({
      ...shared,
      armies,
      stock: stockOf(entries, records),
      recipes: recipesOf(entries, records),
    }),
  };
}

function findRecipes(records: Records, id: string): Found | undefined {
  const recipes = records.all('recipe').filter((recipe) => id === 'all' || recipe.id === id);
  if (recipes.length === 0) return undefined;
  const title = id === 'all' ? 'Every recipe' : nameOf(recipes[0]!);
  return { subject: () => ({ title, rules: '', credit: '', armies: [], reference: [], aids: [], recipes }) };
}

function findSoloSet(records: Records, id: string): Found | undefined {
  const solo = soloSetsIn(records).find((set) => set.id === id);
  if (!solo) return undefined;
  const title = nameOf(solo);
  return { subject: () => ({ title, rules: title, credit: '', armies: [], reference: [], aids: [], solo }) };
}

/** Both sides have theirs if either has reinforcements, so that the list of what can be printed does not say which. */
function reinforced(
  scenario: Scenario | null,
  forces: Force[],
  inForce: RulesInForce,
  findPhoto?: FindPhoto,
): Subject['reinforced'] {
  if (!scenario?.arrivals.some(({ units }) => units.length > 0)) return undefined;
  const whole = forces.map((force, side) => ({
    ...force,
    units: [...force.units, ...reinforcementsOf(scenario, side, inForce.ruleSet, inForce.options)],
  }));
  return subjectOf('', whole, inForce, findPhoto).armies.map((army) => ({ ...army, warnings: [] }));
}

function findGame(records: Records, id: string, opening: Opening | undefined): Found | undefined {
  const game = records.get('game', id);
  if (!game || opening?.gameId !== id) return undefined;
  const { sides, options, houseRules } = opening.setup;
  const rules = ruleSetOfGame(game, opening, records);
  const inForce = { ruleSet: rules, options, houseRules, notesOn: notesIn(records, rules.id) };
  return {
    subject: () => ({
      ...subjectOf(game.name, sides, inForce, photoFinder(records)),
      reinforced: reinforced(scriptOf(opening.setup), sides, inForce, photoFinder(records)),
      scenario: papersOfGame(rules, opening.setup),
      report: () => reportOf(rules, playOf(rules, game, records), recordOf(game, records)),
    }),
  };
}

/** Its armies are the units that start on the table, which both sides see. */
export function findScenario(records: Records, scenario: Scenario): Found {
  const ruleSet = rulesOf(scenario, records);
  return {
    rules: { ruleSet: ruleSet.id, houseRulesId: null },
    subject(houseRulesId) {
      const options = optionsFor(scenario, ruleSet, optionsUnder(ruleSet, records, houseRulesId));
      const houseRules = records.get('houseRules', houseRulesId ?? '')?.name ?? null;
      const forces = SIDES.map((side) => forceOf(scenario, side, ruleSet, options));
      const inForce = { ruleSet, options, houseRules, notesOn: notesIn(records, ruleSet.id) };
      const subject = subjectOf(
        nameOf(scenario),
        forces.filter(({ units }) => units.length > 0),
        inForce,
      );
      // The scenario, and not the army lists, says what a force may be.
      const armies = subject.armies.map((army) => ({ ...army, warnings: [] }));
      return {
        ...subject,
        armies,
        reinforced: reinforced(scenario, forces, inForce),
        scenario: papersOf(scenario, ruleSet, options),
      };
    },
  };
}

/** With the cards of its entrants as they entered. Those from stables make one stable. */
function findEvent(records: Records, event: EventRecord): Found {
  const view = viewEvent(event, records);
  const { rules: ruleSet } = view;
  const title = nameOf(event);
  const forces = event.entrants.map(({ force }, entrant) => ({
    ...force,
    units: force.units.map((unit, index) => ({ ...unit, id: unit.id || `${entrant}-${index}` })),
  }));
  const units = forces.flatMap(({ name, units }) => units.map((unit) => ({ ...unit, name })));
  const armies = ruleSet.army.shape === 'stable' ? [{ ...forces[0]!, name: title, units }] : forces;
  const fielded = armies.filter((army) => army.units.length > 0);
  const inForce = {
    ruleSet,
    options: event.options,
    houseRules: event.houseRules,
    notesOn: notesIn(records, ruleSet.id),
  };
  return {
    subject() {
      const findPhoto = photoFinder(records);
      const photos = event.entrants.map(({ force }) => findPhoto(sitterFor(force)));
      const portraits = photos.map((photo) => photo && toPrint(photo));
      return {
        ...subjectOf(title, fielded, inForce, findPhoto),
        event: view,
        portraits,
      };
    },
  };
}

/** A game is found only once its parts, and so its `opening`, have been read. */
export function findSubject(records: Records, { kind, id }: Wanted, opening?: Opening): Found | undefined {
  switch (kind) {
    case 'army': {
      const army = records.get('army', id);
      return army && findArmy(records, army);
    }
    case 'profile': {
      const profile = records.get('profile', id);
      return profile && findProfiles(records, profile.name, [profile], homesIn(records).get(id));
    }
    case 'entries': {
      const entries = id.split(',').flatMap((each) => records.get('entry', each) ?? []);
      return entries[0] && findEntries(records, namesOf(entries), entries);
    }
    case 'collection':
      return findEntries(records, 'The collection', records.all('entry'));
    case 'recipes':
      return findRecipes(records, id);
    case 'solo':
      return findSoloSet(records, id);
    case 'rules': {
      const rules = ruleSetsIn(records).find((candidate) => candidate.id === id);
      return rules && found(records, rules.name, [], { ruleSet: id, houseRulesId: null });
    }
    case 'event': {
      const event = records.get('event', id);
      return event && findEvent(records, event);
    }
    case 'scenario': {
      const scenario = records.get('scenario', id);
      return scenario && findScenario(records, scenario);
    }
    case 'game':
      return findGame(records, id, opening);
  }
}
