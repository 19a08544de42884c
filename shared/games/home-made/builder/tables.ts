import { asAbility } from '../../../armies/stat-lines';
import { groupsOf } from '../../../base/groups';
import type { Ability, WeaponLine as Line } from '../../../engine/datasheet';
import { weaponTables } from '../../../print/datasheets/tables';
import type { CardFace } from '../../../rules/rule-set';

/** A longer value would squeeze the other columns of a card's table. */
const LONGEST_CELL = 16;

const shapeOf = ({ kind, values }: Line): string => JSON.stringify([kind, values.map(({ label }) => label)]);

/** The lines without their empty columns, and with their wordy ones made into notes under each line's name. */
export function shortened(given: Line[]): { lines: Line[]; notes: Ability[] } {
  const parts = groupsOf(given, shapeOf).flatMap((table) => {
    const widths = table[0]!.values.map((_, at) =>
      Math.max(...table.map(({ values }) => values[at]!.value.length)),
    );
    const only = (line: Line, keep: (width: number) => boolean): Line => ({
      ...line,
      values: line.values.filter((_, at) => keep(widths[at]!)),
    });
    return table.map((line) => ({
      line: only(line, (width) => width > 0 && width <= LONGEST_CELL),
      note: asAbility(only(line, (width) => width > LONGEST_CELL)),
    }));
  });
  return {
    lines: parts.map(({ line }) => line),
    notes: parts.map(({ note }) => note).filter(({ text }) => text),
  };
}

const carried = (name: string, count = 1): string => (count > 1 ? `${count} × ${name}` : name);

/** One table for the lines of each kind that have the same columns. */
export function tablesOf(lines: Line[]): CardFace['tables'] {
  return groupsOf(lines, shapeOf).map((table) => ({
    title: table[0]!.kind,
    head: [table[0]!.kind, ...table[0]!.values.map(({ label }) => label)],
    rows: table.map(({ name, values, count }) => [carried(name, count), ...values.map(({ value }) => value)]),
  }));
}

/** A datasheet's weapons, in the tables that its printed card has. */
export function armamentOf(weapons: Line[]): CardFace['tables'] {
  return weaponTables(weapons).map(({ title, head, rows }) => ({
    title,
    head: [title, ...head],
    rows: rows.map(({ name, count, values }) => [carried(name, count), ...values]),
    remarks: rows.map(({ remarks }) => remarks.join(' · ')),
  }));
}
