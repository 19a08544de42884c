import type { Field, ItemField } from '../../base/fields';
import type { JsonObject } from '../../base/json';
import {
  inventionsIn,
  inventionsOption,
  markedName,
  OWN_TROOPS,
  OWN_WEAPONS,
  type Inventable,
  type Invention,
} from '../../rules/inventions';
import { capitalised } from '../../rules/wording';
import { COLUMNS, KINDS, type Column } from './numbers';
import { cell, type Options } from './options';
import { weaponsOf, type Period, type Row, type Troop, type Weapon } from './period';
import { USUAL, type Rulebook, type Stats } from './squad';

// The user's own troops and weapons. Each is `like` one of the period's, whose procedures it follows with its own numbers.

const UNARMED = 'none';

/** The ways of firing that each arm has procedures for. */
const SMALL_ARMS: Weapon['fires'][] = ['volley', 'archery', 'rifles'];
const HEAVY_ARMS: Weapon['fires'][] = ['machineGuns', 'shell', 'mortar'];
const BORNE: Record<Troop['arm'], Weapon['fires'][]> = {
  foot: SMALL_ARMS,
  horse: SMALL_ARMS,
  beast: SMALL_ARMS,
  wagon: SMALL_ARMS,
  gun: ['cannon'],
  team: HEAVY_ARMS,
  vehicle: HEAVY_ARMS,
  offTable: ['barrage'],
};

const columnsOf = (row: Row): Column[] => Object.keys(row.numbers) as Column[];

function likeOf<Original extends { id: string }>(originals: Original[], { like }: Invention): Original {
  return originals.find(({ id }) => id === like) ?? originals[0]!;
}

function numbersOf(row: Row, options: Options, own: JsonObject = {}): Row['numbers'] {
  return Object.fromEntries(
    columnsOf(row).map((column) => [column, own[column] ?? cell(options, row, column)]),
  );
}

function rowOf(own: Invention, like: Row, options: Options): Row {
  return { id: own.id, name: markedName(own), numbers: numbersOf(like, options, own), own };
}

function troopFrom(own: Invention, like: Troop, weapons: Weapon[], options: Options): Troop {
  const troop: Troop = {
    ...like,
    ...rowOf(own, like, options),
    short: markedName(own),
    aliases: [own.name],
    ours: [],
  };
  if (own.slowed === false) delete troop.rough;
  if (own.movesOrFires !== undefined) troop.movesOrFires = own.movesOrFires === true || undefined;
  const weapon = weapons.find(({ id, fires }) => id === own.weapon && BORNE[like.arm].includes(fires));
  if (own.weapon === UNARMED) return { ...troop, mainWeapon: undefined, usualWeapon: undefined };
  if (!weapon) return troop;
  // Troops that choose their weapon have this one unless they choose another, and not as well.
  return !like.mainWeapon && like.weaponChoices?.some(({ fires }) => fires === weapon.fires)
    ? { ...troop, usualWeapon: weapon }
    : { ...troop, mainWeapon: weapon };
}

function extended(period: Period, options: Options): Period {
  const standard = weaponsOf(period);
  const ownWeapons = inventionsIn(options, OWN_WEAPONS).map((own): Weapon => {
    const like = likeOf(standard, own);
    return { id: own.id, name: markedName(own), fires: like.fires, row: rowOf(own, like.row, options) };
  });
  const ownTroops = inventionsIn(options, OWN_TROOPS).map((own) =>
    troopFrom(own, likeOf(period.troops, own), [...standard, ...ownWeapons], options),
  );
  const troops = [...period.troops, ...ownTroops].map((troop) => {
    const { weaponChoices: given } = troop;
    const more = ownWeapons.filter(({ fires }) => given?.some((weapon) => weapon.fires === fires));
    return given ? { ...troop, weaponChoices: [...given, ...more] } : troop;
  });
  return { ...period, troops, ownWeapons };
}

/** Troops and weapons are told apart by identity, so one set of options must always give the same ones. */
const known = new WeakMap<Options, WeakMap<Period, Period>>();

/** A period as these house rules have it, with the user's own troops and weapons. */
export function bookOf(period: Period, options: Options): Rulebook {
  if (!options.ownTroops?.length && !options.ownWeapons?.length) return { period, options };
  if (!known.has(options)) known.set(options, new WeakMap());
  const periods = known.get(options)!;
  if (!periods.has(period)) periods.set(period, extended(period, options));
  return { period: periods.get(period)!, options };
}

function numberField(column: Column, initial: number): Field {
  const [label, kind] = COLUMNS[column];
  return { type: 'number', id: column, label: capitalised(label), initial, ...KINDS[kind] };
}

const numberFields = (row: Row): Field[] =>
  columnsOf(row).map((column) => numberField(column, row.numbers[column]!));

/** What a stored item may hold. */
function itemOf(originals: { id: string; name: string; row: Row }[]): ItemField[] {
  const choices = originals.map(({ id, name }) => ({ id, label: name }));
  const fields = new Map(originals.flatMap(({ row }) => numberFields(row)).map((field) => [field.id, field]));
  return [
    { type: 'pick', id: 'like', label: 'Like', initial: choices[0]!.id, choices },
    ...[...fields.values()].map((field) => ({
      ...field,
      only: { field: 'like', is: originals.filter(({ row }) => field.id in row.numbers).map(({ id }) => id) },
    })),
  ];
}

function weaponField(book: Rulebook, like: Troop, own: Invention): Field {
  const usual = like.mainWeapon ?? like.usualWeapon;
  const offered = weaponsOf(book.period).filter(
    (weapon) =>
      BORNE[like.arm].includes(weapon.fires) &&
      weapon !== usual &&
      (!weapon.row.own?.retired || weapon.id === own.weapon),
  );
  const choices = [
    { id: USUAL, label: usual?.name ?? 'None' },
    ...offered.map(({ id, name }) => ({ id, label: name })),
    ...(usual ? [{ id: UNARMED, label: 'None' }] : []),
  ];
  return { type: 'pick', id: 'weapon', label: 'Weapon', initial: USUAL, choices };
}

const SLOWED: Field = { type: 'toggle', id: 'slowed', label: 'Hindered by rough ground', initial: true };
const MOVES_OR_FIRES: Field = {
  type: 'toggle',
  id: 'movesOrFires',
  label: 'Moves or fires, not both',
  initial: false,
};

const UNIT_SIZES: Partial<Record<Troop['arm'], number>> = { foot: 20, horse: 10 };

export function inventablesOf(period: Period): Inventable<Stats, Options>[] {
  const { troops } = period;
  const weapons = weaponsOf(period);
  const originals = (rows: { id: string; name: string; row: Row }[]) => (options: Options) =>
    rows.map(({ id, name, row }) => ({ id, name, values: { like: id, ...numbersOf(row, options) } }));
  const troopRows = troops.map((row) => ({ id: row.id, name: row.name, row }));
  return [
    {
      option: inventionsOption(OWN_TROOPS, [
        ...itemOf(troopRows),
        SLOWED,
        MOVES_OR_FIRES,
        { type: 'text', id: 'weapon', label: 'Weapon', initial: USUAL },
      ]),
      originals: originals(troopRows),
      fields(own, options) {
        const like = likeOf(troops, own);
        const movesFreely = 'move' in like.numbers && !('firingMove' in like.numbers);
        return [
          ...numberFields(like),
          weaponField(bookOf(period, options), like, own),
          ...(like.rough ? [SLOWED] : []),
          ...(movesFreely ? [{ ...MOVES_OR_FIRES, initial: like.movesOrFires === true } as Field] : []),
        ];
      },
      unit(own) {
        const { arm, observes } = likeOf(troops, own);
        const count = (!observes && UNIT_SIZES[arm]) || 1;
        return { name: own.name, members: [{ name: own.name, count, stats: { type: own.id } }] };
      },
    },
    {
      option: inventionsOption(OWN_WEAPONS, itemOf(weapons)),
      originals: originals(weapons),
      fields: (own) => numberFields(likeOf(weapons, own).row),
    },
  ];
}
