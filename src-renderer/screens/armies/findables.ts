import { unitName } from '#shared/armies/edits';
import { isArmyRules } from '#shared/armies/muster';
import { nameOf } from '#shared/base/names';
import type { Records } from '#shared/records/records';
import { ruleSetIn } from '#shared/rules/rule-sets';
import type { Findable } from '../../navigation/findable';
import { armyLink } from '../../navigation/links/armies';

export function findables(records: Records): Findable[] {
  return records.all('army').flatMap((army) => {
    const {
      name,
      nouns,
      army: { shape },
    } = ruleSetIn(records, army.ruleSet);
    return [
      {
        sort: 'Army',
        title: nameOf(army),
        detail: army.game || name,
        colour: army.colour,
        to: armyLink(army.id),
      },
      ...army.units
        .filter((unit) => !isArmyRules(unit))
        .map((unit) => ({
          sort: shape === 'units' ? 'Unit' : nouns.profile[0],
          title: unitName(unit, records),
          detail: nameOf(army),
          colour: army.colour,
          to: armyLink(army.id, unit.id),
        })),
    ];
  });
}
