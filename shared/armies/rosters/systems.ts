import { ANY_GAME, anyGame } from '../../games/home-made/any-game';
import { keyOf } from '../../games/home-made/formula/tokens';
import { addRuleSet } from '../../games/home-made/in-library';
import type { HomeMade } from '../../games/home-made/records';
import type { Change } from '../../records/changes';
import type { Records, Stamps } from '../../records/records';
import { profilesOf } from '../edits';
import type { Army } from '../records';

/** As long as a rule set's `name` and `system` may be. */
const LONGEST = { name: 80, system: 200 };

export function sameSystem(a: string, b: string): boolean {
  return keyOf(a.slice(0, LONGEST.system)) === keyOf(b.slice(0, LONGEST.system));
}

const plays = (own: HomeMade, system: string): boolean =>
  own.system.trim() !== '' && sameSystem(own.system, system);

/** The id of the rule set that a game system's rosters are played under. */
export function ruleSetForSystem(system: string, records: Records): string {
  return records.all('ruleSet').find((own) => plays(own, system))?.id ?? anyGame.id;
}

/** The home-made rule sets that a system could be given: its own, and those that are for none. */
export function ruleSetsOpenTo(system: string, records: Records): HomeMade[] {
  return records.all('ruleSet').filter((own) => own.system.trim() === '' || plays(own, system));
}

export function armiesOfSystem(system: string, records: Records): Army[] {
  return records.all('army').filter(({ roster }) => roster && sameSystem(roster.system, system));
}

/** Puts a system's armies under a rule set, and its later imports too. Null makes a new one, to be edited. */
export function giveRuleSet(system: string, id: string | null, library: Records & Stamps): Change {
  const made =
    id === null ? addRuleSet({ ...ANY_GAME, name: system.slice(0, LONGEST.name), blurb: '' }, library) : null;
  const ruleSet = made?.id ?? id!;
  const ruleSets = [...library.all('ruleSet'), ...((made?.change.put ?? []) as HomeMade[])]
    .filter((own) => own.id === ruleSet || plays(own, system))
    .map((own) => ({ ...own, system: own.id === ruleSet ? system.slice(0, LONGEST.system) : '' }));
  const armies = armiesOfSystem(system, library);
  const profiles = profilesOf(
    armies.flatMap(({ units }) => units),
    library,
  );
  const moved = [...profiles, ...armies].map((record) => ({ ...record, ruleSet }));
  return { label: `Change the rule set of ${system}`, put: [...ruleSets, ...moved], remove: [] };
}
