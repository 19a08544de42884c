import { unitName } from '#shared/library/army-edits';
import { nameOf } from '#shared/library/names';
import type { Records } from '#shared/library/records';
import { ruleSetIn } from '#shared/library/rule-sets';
import type { Findable } from '../shell/sources';
import { armyLink } from './links';

export function findables(records: Records): Findable[] {
  return records.all('army').flatMap((army) => {
    const {
      name,
      nouns,
      army: { shape },
    } = ruleSetIn(records, army.ruleSet);
    return [
      { sort: 'Army', title: nameOf(army), detail: name, colour: army.colour, to: armyLink(army.id) },
      ...army.units.map((unit) => ({
        sort: shape === 'units' ? 'Unit' : nouns.profile[0],
        title: unitName(unit, records),
        detail: nameOf(army),
        colour: army.colour,
        to: armyLink(army.id, unit.id),
      })),
    ];
  });
}
