import { optionsUnder } from '../armies/muster';
import type { Setup, Unit } from '../engine/setup';
import type { Records } from '../records/records';
import type { Playable } from '../rules/rule-set';
import { playable, ruleSetIn } from '../rules/rule-sets';

/**
 * The same sides again. It is a new game, so it takes the rule set, the house rules and the profiles as they are now,
 * and the last game's copy only of what has gone from the library.
 */
export function rematchOf(
  played: Playable,
  setup: Setup,
  records: Records,
): { rules: Playable; setup: Setup } {
  const rules = records.get('ruleSet', played.id) ? playable(ruleSetIn(records, played.id)) : played;
  const sides = setup.sides.map((force) => ({
    ...force,
    units: force.units.map((unit) => withPresentStats(unit, records)),
  }));
  // Not every set-up has the id: one from the Lab names its house rules and no more.
  const house = setup.houseRulesId
    ? records.get('houseRules', setup.houseRulesId)
    : records
        .all('houseRules')
        .find(({ ruleSet, name }) => ruleSet === rules.id && name === setup.houseRules);
  const agreed = house && {
    options: optionsUnder(rules, records, house.id),
    houseRules: house.name,
    houseRulesId: house.id,
  };
  const sheet = setup.sheet && {
    ...setup.sheet,
    seats: setup.sheet.seats.map(({ playerId = '', ...seat }) =>
      records.get('player', playerId) ? { ...seat, playerId } : seat,
    ),
  };
  return { rules, setup: { ...setup, sides, ...agreed, ...(sheet && { sheet }) } };
}

/** A unit that was made up for the game is from no army, and may differ from the profile that it was copied from. */
function withPresentStats(unit: Unit, records: Records): Unit {
  if (!unit.from) return unit;
  const members = unit.members.map((member) => ({
    ...member,
    stats: records.get('profile', member.profileId)?.stats ?? member.stats,
  }));
  return { ...unit, members };
}
