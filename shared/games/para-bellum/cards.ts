import { inches, showMeasure } from '../../base/lengths';
import type { Unit } from '../../engine/setup';
import type { CardFace } from '../../rules/rule-set';
import { orMore, several } from '../../rules/wording';
import { faultsOf } from './assess';
import {
  baseOf,
  blowOf,
  commandOf,
  costOf,
  defenceOf,
  equipmentOf,
  leaderAmong,
  NO_SAVE,
  sumOver,
  type Models,
} from './model';
import { MATCHES, ownActionsOf, type ParaBellumOptions } from './options';
import { STAT_FIELDS, statLineOf, type ParaBellumStats } from './stats';

export function shownStat({ suffix = '' }: { suffix?: string }, value: number): string {
  return suffix === '+' ? orMore(value) : showMeasure(value, suffix);
}

export function modelCard(name: string, stats: ParaBellumStats, options: ParaBellumOptions): CardFace {
  return cardOf(name, [{ name, stats, count: 1 }], options);
}

export function unitCard({ name, members }: Unit<ParaBellumStats>, options: ParaBellumOptions): CardFace {
  return cardOf(
    name,
    members.filter(({ count }) => count > 0),
    options,
  );
}

function unique<Item>(items: Item[]): Item[] {
  return [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];
}

function cardOf(name: string, members: Models[], options: ParaBellumOptions): CardFace {
  const groups = members.map((member) => ({
    ...member,
    stats: { ...member.stats, ...statLineOf(member.stats) },
  }));
  const [models, cost] = [sumOver(groups), sumOver(groups, costOf)];
  const valuesOf = ({ stats }: Models): string[] =>
    STAT_FIELDS.map((field) => shownStat(field, stats[field.id]));
  const sole = groups.length === 1 ? groups[0] : undefined;
  const statTable = {
    title: 'Models',
    head: ['Model', ...STAT_FIELDS.map(({ short }) => short)],
    rows: groups.map((group) => [
      group.count > 1 ? `${group.count} × ${group.name}` : group.name,
      ...valuesOf(group),
    ]),
  };
  const subtitle = [
    ...unique(groups.map(({ stats }) => stats.typeName)),
    groups.some(({ stats }) => stats.hq) && 'HQ',
    models !== 1 && several(models, 'model'),
    ...unique(groups.map(({ stats }) => stats.tech && `Tech ${stats.tech.replace(/^tech\s*/i, '')}`)),
    ...unique(groups.map(({ stats }) => baseOf(stats.body))),
  ];
  return {
    name,
    subtitle: subtitle.filter(Boolean).join(' · '),
    cost: cost > 0 ? several(cost, 'point') : null,
    flags: unique(members.flatMap(({ stats }) => faultsOf(stats).map(({ flag }) => flag))),
    stats: sole ? valuesOf(sole).map((value, at) => ({ label: STAT_FIELDS[at]!.short, value })) : [],
    tables: [...(sole ? [] : [statTable]), weaponTable(groups)].filter(({ rows }) => rows.length > 0),
    rules: groups.length > 0 ? rulesOf(groups, options) : [],
    tracks: groups.flatMap(({ name, count, stats: { endurance } }) =>
      endurance === 1
        ? [{ label: sole ? 'Casualties' : name, boxes: count }]
        : Array.from({ length: count }, (_, at) => ({
            label: `${count > 1 ? `${name} ${at + 1}` : name}: damage`,
            boxes: endurance,
          })),
    ),
  };
}

function weaponTable(groups: Models[]): CardFace['tables'][number] {
  const carried = groups.flatMap(({ name, stats }) => {
    const { strength, damage } = blowOf(stats);
    const rows = [
      ...equipmentOf(stats, 'gun').map((gun) => [
        gun.name,
        inches(gun.range),
        gun.shots,
        gun.strength,
        gun.damage,
      ]),
      [
        equipmentOf(stats, 'melee').find((arm) => arm.strength === strength)?.name ?? 'Close combat',
        '–',
        '–',
        strength,
        damage,
      ],
    ];
    return rows.map((row) => ({ name, row: row.map(String) }));
  });
  const rows = unique(carried.map(({ row }) => row)).map((row) => {
    const bearers = carried.filter((each) => String(each.row) === String(row)).map(({ name }) => name);
    return bearers.length < groups.length ? row.with(0, `${row[0]} (${bearers.join(', ')})`) : row;
  });
  return { title: 'Weapons', head: ['Weapon', 'Range', 'Shots', 'Str', 'Dmg'], rows };
}

function rulesOf(groups: Models[], options: ParaBellumOptions): CardFace['rules'] {
  const { fighting, toughness, save } = defenceOf(groups, options);
  const leader = leaderAmong(groups)!;
  const command = sumOver(groups, (stats) => commandOf(stats, options));
  const table = (of: 'hit' | 'damage'): string =>
    MATCHES.map(({ id }) => `${id.toLowerCase()} ${orMore(options[`${of}${id}`])}`).join(', ');
  const entries = groups.flatMap(({ stats }) => equipmentOf(stats));
  const described = entries.filter(({ kind, effect }) => effect || kind === 'other');
  const own = ownActionsOf(options).map(
    ({ name, length }) => ` ${name} (${length === 'long' ? 'Long' : 'Short'}).`,
  );
  const lines: (false | string[])[] = [
    command > 0 && ['Command', `${several(command, 'Command Point')} a turn.`],
    [
      'Defence',
      `FGT ${fighting}, Toughness ${toughness}, ${save < NO_SAVE ? `saves on ${orMore(save)}` : 'no save'}.`,
    ],
    [
      'Initiative',
      `${orMore(leader.stats.discipline)}${groups.length > 1 ? ` (${leader.name})` : ''} for ${several(options.passedActions, 'Short action')}.`,
    ],
    [
      'Order',
      `Two Short: move, shoot, fight. Or one Long: run ×${options.runMultiplier}, aim +${options.aimBonus}. Cover is −${options.coverPenalty}.${own.join('')}`,
    ],
    ...(table('hit') === table('damage')
      ? [['FGT to hit, Str to damage', `Against theirs: ${table('hit')}.`]]
      : [
          ['FGT to hit', `Against theirs: ${table('hit')}.`],
          ['Str to damage', `Against Toughness: ${table('damage')}.`],
        ]),
    ...unique(described.map(({ name, effect }) => [name, effect || 'Carried.'])),
  ];
  return lines
    .filter((line) => line !== false)
    .map(([term = '', text = '']) => ({ term, text, source: 'ruling' }));
}
