import { counted } from '../base/counted';
import { withInitials } from '../base/fields';
import { nameOf } from '../base/names';
import type { Records } from '../records/records';
import type { Injury, RuleSet } from '../rules/rule-set';
import { ruleSetIn } from '../rules/rule-sets';
import type { Career } from './careers';
import type { Condition } from './condition';
import type { Fight } from './fights';
import { doesHarm, type Effect } from './ledger';
import { OPTIONAL_RULES, optionsFrom } from './options';
import type { Deed, Mark } from './records';

export const POINTS = ['build point', 'build points'] as const;

/** What it is called in the library today, or else what it last fought as. */
export function presentName(records: Records, { id, of, name }: Career): string {
  if (id === null) return name;
  if (of) return records.get('army', of)?.units.find((unit) => unit.id === id)?.name || name;
  return nameOf(records.get('profile', id) ?? records.get('army', id) ?? { name });
}

export function fightInWords({ sides: [a, b], winner }: Fight): string {
  if (winner === null) return `${a.name} and ${b.name} draw`;
  return winner === 0 ? `${a.name} beats ${b.name}` : `${b.name} beats ${a.name}`;
}

function markInWords({ name, text }: Mark): string {
  return text ? `${name} (${text.replace(/\.$/, '')})` : name;
}

/** "Concussion (Defence −1)". */
export function injuryInWords(rules: RuleSet, { name, changes, text }: Injury): string {
  if (text !== undefined) return markInWords({ name, text });
  const fields = rules.profile.fields(withInitials(rules.options));
  const harms = Object.entries(changes).map(
    ([stat, by]) =>
      `${fields.find(({ id }) => id === stat)?.label ?? stat} ${by < 0 ? '−' : '+'}${Math.abs(by)}`,
  );
  return `${name} (${harms.join(', ') || 'no harm'})`;
}

function lastingInWords(fights: number): string {
  return fights === 0 || fights === Infinity ? 'until healed' : `for ${counted(fights, ['game', 'games'])}`;
}

export function effectInWords(records: Records, effect: Effect): string {
  const { name, ruleSet } = effect.party;
  if (effect.rule === 'points') return `${name} earns a build point`;
  if (effect.rule === 'losses') {
    const lost = effect.lost.map(({ name, count }) => `${count} × ${name}`).join(', ');
    return `${name} loses ${lost}${effect.returned > 0 ? `; ${effect.returned} will return` : ''}`;
  }
  if (effect.rule === 'experience') {
    const gains = effect.gains.map(
      (gain) =>
        `${gain.name === name ? '' : `${gain.name} `}+${gain.points}${gain.rank ? ` (now ${gain.rank})` : ''}`,
    );
    return `Experience for ${name}: ${gains.join(', ')}`;
  }
  const { injury } = effect.wound;
  const lasting = doesHarm(effect.wound) ? `, ${lastingInWords(effect.lasts)}` : '';
  return `${name} rolls ${effect.roll} for ${effect.rule === 'scars' ? 'a scar' : 'injury'}: ${injuryInWords(ruleSetIn(records, ruleSet), injury)}${lasting}`;
}

export function deedInWords(records: Records, deed: Deed): string {
  if (deed.type === 'note') return deed.text;
  if (deed.type === 'rules') {
    const options = optionsFrom(deed.values);
    const on = OPTIONAL_RULES.filter(({ id }) => options[id]).map(({ name, settings }) => {
      const values = settings.map((field) => {
        const value = options[field.id];
        if (Array.isArray(value)) return `${value.length} ${field.label.toLowerCase()}`;
        const suffix = field.type === 'number' ? (field.suffix ?? '') : '';
        return `${field.label.toLowerCase().replace('xp', 'XP')} ${value}${suffix}`;
      });
      return `${name} (${values.join(', ')})`;
    });
    return `Optional rules, from ${deed.throughout ? 'the start' : 'here on'}: ${on.join('; ') || 'none'}`;
  }
  if (deed.type === 'replacements') {
    const count = deed.given.reduce((sum, { count }) => sum + count, 0);
    return `${deed.name} is given ${counted(count, ['replacement', 'replacements'])}`;
  }
  const { name } = deed;
  if (deed.type === 'healing') return deed.only ? `${name} is rid of ${deed.only.name}` : `${name} is healed`;
  if (deed.type === 'experience')
    return `${name} ${deed.points < 0 ? 'loses' : 'gains'} ${Math.abs(deed.points)} XP`;
  if (deed.type === 'honour') return `${name} gains an honour: ${markInWords(deed.mark)}`;
  if (deed.type === 'scar') return `${name} takes a scar: ${markInWords(deed.mark)}`;
  const rules = ruleSetIn(records, deed.ruleSet);
  const card = rules.profile.card(name, deed.stats, withInitials(rules.options));
  const stats = card.stats.map(({ label, value }) => `${label} ${value}`);
  return `${name} is rebuilt: ${[...stats, ...card.rules.map(({ term }) => term)].join(', ')}`;
}

/** What a side carries into its next fight, a phrase each. */
export function conditionInWords(
  rules: RuleSet,
  { wins, points, build, wounds, missing, experience, honours }: Condition,
): string[] {
  const short = [...missing.values()].reduce((sum, { count }) => sum + count, 0);
  return [
    wins > 0 && rules.campaign?.withWins && `${counted(wins, ['win', 'wins'])} carried over`,
    points > 0 && `${counted(points, POINTS)} earned`,
    build && 'its campaign build',
    experience > 0 && `${experience} XP`,
    ...honours.map(markInWords),
    ...wounds.map(({ injury, left }) => `${injuryInWords(rules, injury)} ${lastingInWords(left)}`),
    short > 0 && `${short} short of full strength`,
  ].filter((phrase) => typeof phrase === 'string');
}
