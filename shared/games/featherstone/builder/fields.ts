import type { Choice, Field } from '../../../base/fields';
import type { Unit } from '../../../engine/setup';
import { isInvented } from '../../../rules/inventions';
import { paceOf } from '../allowance';
import type { Row, Troop, Weapon } from '../period';
import { mainChoices, takesRole, troopOf, USUAL, type Rulebook, type Stats } from '../squad';
import { reachOf } from '../words/fire-prompts';
import { ROLES } from '../words/terms';

const CREWS = [1, 2, 3, 4, 5, 6, 7, 8].map(String);

/** One of the user's own that is retired stays on offer only where it is chosen. */
function isOffered({ id, own }: Row, stats?: Stats): boolean {
  return !own?.retired || !stats || Object.values(stats).includes(id);
}

function weaponChoices(book: Rulebook, weapons: Weapon[], stats?: Stats): Choice[] {
  return [...new Set(weapons)]
    .filter(({ row }) => isOffered(row, stats))
    .map((weapon) => ({
      id: weapon.id,
      label: weapon.name,
      ...(weapon.row.own && { aliases: [weapon.row.own.name] }),
      meaning: `Reaches ${reachOf(book, weapon)}.`,
    }));
}

function mainField(book: Rulebook, troops: Troop[], stats?: Stats): Field[] {
  const others = weaponChoices(
    book,
    troops.flatMap((troop) => mainChoices(book.period, troop)),
    stats,
  );
  const usual = stats && troops[0]!.mainWeapon;
  if (others.length === 0 && !(usual && isInvented(stats.main))) return [];
  const choices = [{ id: USUAL, label: usual?.name ?? 'As usual' }, ...others];
  return [{ type: 'pick', id: 'main', label: 'Main weapon', initial: USUAL, choices }];
}

function typeField(book: Rulebook, stats?: Stats): Field {
  const choices = book.period.troops
    .filter((troop) => isOffered(troop, stats))
    .map((troop) => ({
      id: troop.id,
      label: troop.name,
      aliases: [troop.short, ...(troop.aliases ?? [])],
      ...('move' in troop.numbers && { meaning: `Moves ${paceOf(troop, book.options)}.` }),
    }));
  return {
    type: 'pick',
    id: 'type',
    label: 'Troop type',
    short: 'Type',
    aliases: ['Type', 'Troops'],
    initial: choices[0]!.id,
    choices,
  };
}

function weaponField(book: Rulebook, troops: Troop[], stats?: Stats): Field {
  const [only] = troops.length === 1 ? troops : [];
  const usual = !only
    ? 'As usual'
    : only.usualWeapon
      ? `As usual: ${only.usualWeapon.name.toLowerCase()}`
      : 'None';
  const given = troops.flatMap((troop) => troop.weaponChoices ?? []);
  return {
    type: 'pick',
    id: 'weapon',
    label: book.period.fire === 'markers' ? 'Machine gun' : 'Missile',
    aliases: ['Weapon'],
    initial: USUAL,
    choices: [{ id: USUAL, label: usual, aliases: ['None'] }, ...weaponChoices(book, given, stats)],
  };
}

/** Given a profile, only the fields that its troop type has a use for. */
export function profileFields(book: Rulebook, stats?: Stats): Field[] {
  const { period, options } = book;
  const troops = stats ? [troopOf(period, stats)] : period.troops;
  const fields = [typeField(book, stats), ...mainField(book, troops, stats)];
  if (troops.some((troop) => troop.weaponChoices)) fields.push(weaponField(book, troops, stats));
  if (troops.some(({ numbers }) => 'shieldedValue' in numbers)) {
    fields.push({
      type: 'toggle',
      id: 'shields',
      label: 'Shields',
      initial: false,
      meaning: 'They raise its melee value.',
    });
  }
  if (troops.some(({ arm }) => arm === 'gun')) {
    const choices = [
      { id: USUAL, label: `As usual: ${options.gunCrew}` },
      ...CREWS.map((id) => ({ id, label: id })),
    ];
    fields.push({
      type: 'pick',
      id: 'crew',
      label: 'Crew',
      meaning: 'The men who serve each gun.',
      initial: USUAL,
      choices,
    });
  }
  if (troops.some(takesRole)) {
    const choices = period.roles.map((id) => ({ id, label: ROLES[id] }));
    fields.push({
      type: 'pick',
      id: 'role',
      label: 'Role',
      aliases: ['Rank'],
      meaning: 'Command figures are lost last.',
      initial: 'ranks',
      choices,
    });
  }
  return fields;
}

export function unitTraits({ period }: Rulebook, unit?: Unit<Stats>): Field[] {
  const onFoot = !unit || unit.members.some(({ stats }) => troopOf(period, stats).arm === 'foot');
  if (period.melee !== 'chivalry' || !onFoot) return [];
  return [
    {
      type: 'toggle',
      id: 'spears',
      label: 'Spears or axes',
      meaning: 'It always stands against a mounted charge.',
      initial: false,
    },
  ];
}

export function armyTraits({ period, options }: Rulebook): Field[] {
  const limit: Field = {
    type: 'number',
    id: 'limit',
    label: 'Points limit',
    meaning: 'Leave it at 0 for no limit.',
    initial: 0,
    min: 0,
    max: 99_999,
  };
  const english: Field = {
    type: 'toggle',
    id: 'english',
    label: 'English',
    meaning: `Its groups have +${options.englishBonus} in morale tests.`,
    initial: false,
  };
  return { shock: [limit], chivalry: [limit, english], modern: [] }[period.melee];
}
