import { namesOf } from '../collection/edits';
import type { Opening } from '../engine/records';
import type { Force } from '../engine/setup';
import { muster, optionsUnder } from '../library/armies';
import type { Army, Profile, Records } from '../library/records';
import { photoFinder } from '../photos/find-photo';
import { RULE_SETS, ruleSet } from '../rules/registry';
import { HOUSE_COLOUR, subjectOf, type Subject } from './subject';

/** What the Print screen is asked for. */
export interface Wanted {
  kind: 'army' | 'profile' | 'entries' | 'game' | 'rules';
  /** For entries, their ids with commas between. */
  id: string;
}

/** Something in a library, ready to be made a subject under whichever house rules the user chooses. */
export interface Found {
  /** Missing for a game, whose rules are frozen, and for entries, whose profiles each have their own. */
  rules?: { ruleSet: string; houseRulesId: string | null };
  subject(houseRulesId: string | null): Subject;
}

function found(records: Records, title: string, forces: Force[], rules: Required<Found>['rules']): Found {
  const game = ruleSet(rules.ruleSet);
  return {
    rules,
    subject: (houseRulesId) =>
      subjectOf(
        title,
        forces,
        {
          ruleSet: game,
          options: optionsUnder(game, records, houseRulesId),
          houseRules: records.get('houseRules', houseRulesId ?? '')?.name ?? null,
        },
        photoFinder(records),
      ),
  };
}

/** A profile takes its colour and its house rules from the first army that fields it. */
function findProfile(records: Records, { id, name, stats, ruleSet }: Profile): Found {
  const fields = ({ units }: Army): boolean =>
    units.some(({ members }) => members.some(({ profileId }) => profileId === id));
  const army = records.all('army').find(fields);
  const force = {
    armyId: null,
    name: army?.name ?? '',
    colour: army?.colour ?? HOUSE_COLOUR,
    traits: {},
    units: [{ id, name, traits: {}, members: [{ profileId: id, name, stats, count: 1 }] }],
  };
  const { rules, subject } = found(records, name, [force], {
    ruleSet,
    houseRulesId: army?.houseRulesId ?? null,
  });
  // One figure is not an army, so it answers for none of an army's faults.
  const alone = (whole: Subject): Subject => ({
    ...whole,
    armies: whole.armies.map((printed) => ({ ...printed, warnings: [] })),
  });
  return { rules, subject: (houseRulesId) => alone(subject(houseRulesId)) };
}

/** The cards of every profile that these entries have. The reference and the aids are those of the first. */
function findEntries(records: Records, ids: readonly string[]): Found | undefined {
  const entries = ids.flatMap((id) => records.get('entry', id) ?? []);
  const profileIds = new Set(entries.flatMap(({ profiles = {} }) => Object.values(profiles)));
  const profiles = [...profileIds].flatMap((id) => records.get('profile', id) ?? []);
  if (profiles.length === 0) return undefined;
  const subjects = profiles
    .map((profile) => findProfile(records, profile))
    .map(({ rules, subject }) => subject(rules!.houseRulesId));
  const armies = subjects.flatMap((subject) => subject.armies);
  return { subject: () => ({ ...subjects[0]!, title: namesOf(entries), armies }) };
}

/** A game is found only once its `opening` has been read. */
export function findSubject(records: Records, { kind, id }: Wanted, opening?: Opening): Found | undefined {
  switch (kind) {
    case 'army': {
      const army = records.get('army', id);
      return army && found(records, army.name, [muster(army, records)], army);
    }
    case 'profile': {
      const profile = records.get('profile', id);
      return profile && findProfile(records, profile);
    }
    case 'entries':
      return findEntries(records, id.split(','));
    case 'rules': {
      const rules = RULE_SETS.find((candidate) => candidate.id === id);
      return rules && found(records, rules.name, [], { ruleSet: id, houseRulesId: null });
    }
    case 'game': {
      const game = records.get('game', id);
      if (!game || opening?.gameId !== id) return undefined;
      const { sides, options, houseRules } = opening.setup;
      return {
        subject: () =>
          subjectOf(
            game.name,
            sides,
            { ruleSet: ruleSet(game.ruleSet), options, houseRules },
            photoFinder(records),
          ),
      };
    }
  }
}
