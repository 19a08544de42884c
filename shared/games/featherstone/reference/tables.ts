import { inches } from '../../../base/lengths';
import type { Rule } from '../../../rules/rule-set';
import { costOfMoving, groundEffects, paceOf } from '../allowance';
import { cell } from '../options';
import { weaponRows, weaponsOf } from '../period';
import { bandsOf } from '../play/fire-dice';
import type { Rulebook } from '../squad';
import { reachOf } from '../words/fire-prompts';
import { bandEffect } from '../words/words';

type Table = NonNullable<Rule['table']>;

export function moveTable(book: Rulebook): Table {
  const rows = book.period.troops
    .filter(({ numbers }) => 'move' in numbers)
    .map((troop) => [
      troop.name,
      paceOf(troop, book.options),
      groundEffects(troop, book).join(', '),
      costOfMoving(troop, book.options) ?? '–',
    ]);
  return { head: ['Troops', 'Move', 'Ground', 'Cost to its fire'], rows };
}

export function valueTable({ period, options }: Rulebook): Table {
  const rows = period.troops.map((troop) => {
    const shields =
      'shieldedValue' in troop.numbers ? `, or ${cell(options, troop, 'shieldedValue')} with shields` : '';
    return [troop.name, 'value' in troop.numbers ? `${cell(options, troop, 'value')}${shields}` : 'none'];
  });
  return { head: ['Troops', 'Melee value'], rows };
}

export function rangeTable(book: Rulebook): Table {
  const { period, options } = book;
  const rows = weaponRows(period)
    .filter(({ numbers }) => 'short' in numbers)
    .map((row) => {
      const bands = bandsOf(book, { row });
      const limits = period.bands.map(({ id }) => bands.find((band) => band.id === id)?.limit);
      return [row.name, ...limits.map((limit) => (limit === undefined ? '–' : inches(limit)))];
    });
  const effects = ['Effect', ...period.bands.map((band) => bandEffect(band, options))];
  return { head: ['Weapon', 'Short', 'Medium', 'Long'], rows: [...rows, effects] };
}

export function weaponTable(book: Rulebook): Table {
  const rows = weaponsOf(book.period)
    .filter(({ row }) => !('short' in row.numbers))
    .map((weapon) => [
      weapon.name,
      reachOf(book, weapon),
      'disc' in weapon.row.numbers ? inches(cell(book.options, weapon.row, 'disc')) : '–',
    ]);
  return { head: ['Weapon', 'Reach', 'Disc or circle'], rows };
}
