import { datasheetOf } from '../engine/datasheet';
import type { LibraryRecord } from '../records/records';
import type { RuleSet } from '../rules/rule-set';
import { abilityKey } from './corrections';
import type { ArmyMember } from './records';
import { asAbility } from './stat-lines';

/** A line of a roster has its own stats, and needs only what the player ticked for it. */
function withTicksWritten(member: ArmyMember, { profile }: RuleSet): ArmyMember {
  if (!member.own?.stats) return member;
  const { stats, datasheet } = profile.writtenOut!('', member.own.stats, datasheetOf());
  const ticked = [...datasheet.weapons.map(asAbility), ...datasheet.abilities];
  const written = Object.fromEntries(ticked.map(({ name, text }) => [abilityKey(name), text || name]));
  return { ...member, own: { ...member.own, stats }, corrections: { ...written, ...member.corrections } };
}

/** A profile or an army, with all that its rule set says of it written into it, so that it can do without. */
export function outliving(record: LibraryRecord, rules: RuleSet): LibraryRecord {
  if (!rules.profile.writtenOut) return record;
  if (record.kind === 'profile')
    return { ...record, ...rules.profile.writtenOut(record.name, record.stats, record.datasheet) };
  if (record.kind !== 'army') return record;
  const units = record.units.map((unit) => ({
    ...unit,
    members: unit.members.map((member) => withTicksWritten(member, rules)),
  }));
  return { ...record, units };
}
