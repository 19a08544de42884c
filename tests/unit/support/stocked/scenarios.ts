import { ruleSet } from '#shared/app/games';
import { SHIPPED_SCENARIOS } from '#shared/app/scenarios';
import { moveToBin } from '#shared/records/bin';
import { addScenario, forSharing, withMap } from '#shared/scenarios/edits';
import { newGame } from '#shared/tracker/stored-games';
import { stagedGame } from '../scenarios';

/** The bridge, whose first unit is of a troop type from the library's house rules. */
export function withOwnTroops(library) {
  const scenario = structuredClone(SHIPPED_SCENARIOS.find(({ id }) => id === 'bridge-at-san-telmo'));
  const [troop] = library
    .all('houseRules')
    .flatMap(({ ruleSet, values }) => (ruleSet === scenario.ruleSet && values.ownTroops) || []);
  scenario.sides[0].units[0].members[0].stats.troop = troop.id;
  return scenario;
}

/** A scenario of the user's, a game of it, and two in the bin that carry home-made rules and troops. */
export function stockScenarios({ library, apply, marked }, homeMade) {
  const ferry = SHIPPED_SCENARIOS.find(({ id }) => id === 'last-ferry');
  apply(
    addScenario(forSharing({ ...ferry, name: marked('Spare'), ruleSet: homeMade }, library), [], library),
  );
  apply(addScenario(forSharing(withOwnTroops(library), library), [], library));
  apply(moveToBin(library.all('scenario'), library));

  const awkward = (part) => ({ ...part, name: marked(part.name).slice(0, 80) });
  const terrain = ferry.map.terrain.map((piece) =>
    piece.name ? { ...piece, name: marked(piece.name).slice(0, 30).toWellFormed() } : piece,
  );
  const own = {
    ...withMap(awkward(ferry), { ...ferry.map, terrain }),
    briefing: marked('Briefing'),
    sides: ferry.sides.map((side) => ({ ...awkward(side), briefing: marked('Orders') })),
  };
  const scenario = apply(addScenario(own, [], library));
  return { scenario, staged: apply(newGame(ruleSet('skirmash'), stagedGame(own).setup, 1, library)) };
}
