import type { Change } from '../../records/changes';
import type { Stamps } from '../../records/records';
import type { Sample } from '../../rules/rule-set';
import { enlist } from '../muster';
import type { ProfileTable } from './table';

const COLOUR = '#5b6b7a';

/** A table as an army that is in no library, with a unit for each row. */
export function tableAsSample(table: ProfileTable, name: string): Sample {
  return {
    name,
    blurb: '',
    colour: COLOUR,
    units: table.profiles.map((profile) => ({ members: [profile] })),
  };
}

/** The change that adds a table's profiles, and an army of them. */
export function importProfiles(table: ProfileTable, name: string, stamps: Stamps): Change {
  const { army, profiles } = enlist(table.ruleSet, tableAsSample(table, name), stamps);
  return { label: `Import ${name}`, put: [...profiles, army], remove: [] };
}
