import { accepts, describeAccepted, fieldsFor, type Field } from '../../base/fields';
import type { JsonObject } from '../../base/json';
import { inches } from '../../base/lengths';
import { showNumber } from '../../base/locale';
import type { Force, Unit } from '../../engine/setup';
import { isInvented } from '../../rules/inventions';
import type { Assessment, Effect, Warning } from '../../rules/rule-set';
import { orMore, several } from '../../rules/wording';
import {
  baseOf,
  blowOf,
  commandOf,
  costOf,
  equipmentOf,
  leaderAmong,
  NO_SAVE,
  saveOf,
  sumOver,
  toughnessOf,
} from './model';
import type { ParaBellumOptions } from './options';
import { EQUIPMENT_FIELDS, nearestAllowed, STAT_FIELDS, statLineOf, type ParaBellumStats } from './stats';

export const POINTS_LIMIT: Field = {
  id: 'limit',
  label: 'Points limit',
  meaning: '0 for none.',
  type: 'number',
  initial: 0,
  min: 0,
  max: 99_999,
};

export function effectsOf(profile: ParaBellumStats, options: ParaBellumOptions): Effect[] {
  const stats = { ...profile, ...statLineOf(profile) };
  const save = saveOf(stats, options);
  const texts = {
    movement: `Moves ${inches(stats.movement)}, or runs ${inches(stats.movement * options.runMultiplier)}`,
    shooting: `Hits on ${orMore(stats.shooting)}`,
    fighting: "Compared with the enemy's, to hit in close combat",
    body: `Strength ${blowOf(stats).strength}, Toughness ${toughnessOf(stats)}; ${baseOf(stats.body)}`,
    endurance: `A casualty at ${stats.endurance} damage`,
    discipline: `Passes a check on ${orMore(stats.discipline)}`,
    command: stats.hq && `Gives ${several(commandOf(stats, options), 'Command Point')} a turn`,
    equipment: save < NO_SAVE && `Saves on ${orMore(save)}`,
  };
  return Object.entries(texts).flatMap(([field, text]) => (text ? [{ field, text, tone: 'plain' }] : []));
}

/** Each number outside its limits, in the stat line or in E&S. */
export function faultsOf(stats: ParaBellumStats): { flag: string; text: string }[] {
  const among = (fields: Field[], values: JsonObject, owner = ''): ReturnType<typeof faultsOf> =>
    fields.flatMap((field) => {
      const value = values[field.id] ?? field.initial;
      if (field.type !== 'number' || accepts(field, value)) return [];
      const what = owner + field.label;
      const text = `${what} is ${String(value)}, and plays as ${nearestAllowed(field, value)}. Set it to ${describeAccepted(field)}.`;
      return [{ flag: `${what} out of range`, text }];
    });
  const inEquipment = equipmentOf(stats).flatMap(({ name }, index) => {
    const given = stats.equipment[index] as JsonObject;
    return among(fieldsFor(EQUIPMENT_FIELDS, given), given, `${name}: `);
  });
  return [...among(STAT_FIELDS, stats), ...inEquipment];
}

export function assessModel(stats: ParaBellumStats): Assessment {
  const warnings = faultsOf(stats).map(({ text }): Warning => ({ level: 'illegal', rule: 'stats', text }));
  // Settling leaves only what no house rules have.
  if ([stats.type, stats.arms].flat().some(isInvented))
    warnings.push({
      level: 'note',
      rule: 'stats',
      text: 'It had a troop type or a weapon of your own, whose house rules are gone. It plays with the numbers shown here.',
    });
  if (equipmentOf(stats, 'gun').length === 0)
    warnings.push({
      level: 'note',
      rule: 'weapons',
      text: 'It has no gun. Add one to its E&S if it should shoot.',
    });
  return { cost: costOf(stats) || null, budget: null, working: [], warnings };
}

export function assessUnit({ members }: Unit<ParaBellumStats>): Assessment {
  const leader = leaderAmong(members);
  const leaders = sumOver(members, (stats) => Number(stats.leader === true));
  const disciplines = new Set(members.filter(({ count }) => count > 0).map(({ stats }) => stats.discipline));
  const text = !leader
    ? 'It has no models, and will be left out of a game. Add some, or remove the unit.'
    : leaders > 1
      ? `It has ${leaders} leaders, and the first ${leader.name} leads. Keep one.`
      : leaders === 0 && !leader.stats.hq && disciplines.size > 1
        ? `Nobody is marked as its leader, so the first ${leader.name} leads. Tick Leader on a profile to change that.`
        : null;
  const working = members
    .filter(({ stats }) => costOf(stats) > 0)
    .map(({ name, count, stats }) => `${count} × ${name} at ${stats.cost}: ${count * stats.cost}`);
  const warnings: Warning[] = text ? [{ level: 'note', rule: 'who-leads', text }] : [];
  return { cost: sumOver(members, costOf) || null, budget: null, working, warnings };
}

export function assessForce(
  { units, traits }: Force<ParaBellumStats>,
  options: ParaBellumOptions,
): Assessment {
  const models = units.flatMap(({ members }) => members);
  const [cost, budget] = [sumOver(models, costOf), Number(traits.limit) || null];
  const points = sumOver(models, (stats) => commandOf(stats, options));
  const warnings: Warning[] = [];
  if (budget && cost > budget) {
    const text = `It costs ${showNumber(cost)} of ${showNumber(budget)}: ${showNumber(cost - budget)} over. Drop some models, or raise the limit.`;
    warnings.push({ level: 'illegal', rule: 'points', text });
  }
  const unpriced = [...new Set(models.filter(({ stats }) => !costOf(stats)).map(({ name }) => name))];
  if (budget && unpriced.length > 0) {
    const text = `The total leaves out ${unpriced.join(', ')}. Give each its points.`;
    warnings.push({ level: 'note', rule: 'points', text });
  }
  if (units.length > 0 && points < options.orderCost) {
    const text =
      'It has no Command Points for an order, so every unit must rely on Initiative. Add an HQ model.';
    warnings.push({ level: 'note', rule: 'command-points', text });
  }
  const working = [`${several(points, 'Command Point')} a turn, for ${several(units.length, 'unit')}`];
  return { cost: cost > 0 || budget ? cost : null, budget, working, warnings };
}
