import { groupsOf } from '../../base/groups';
import type { StatLine } from '../../engine/datasheet';
import type { Sheet } from './sheet';

type Line = Sheet['weapons'][number];

export interface SheetRow extends Pick<Line, 'name' | 'count' | 'whose'> {
  /** One for each of the table's headings. */
  values: string[];
  /** What its wordy columns say, such as a weapon's abilities. */
  remarks: string[];
}

export interface SheetTable {
  title: string;
  head: string[];
  rows: SheetRow[];
}

/** Columns that are words however short they happen to be, and that need no heading to be understood. */
const WORDS = /keyword|abilit|special|rules?$|traits?$|notes?$|^SR$/i;
const MELEE = /^(melee|combat|close combat|nahkampf|mêlée)\b/i;
const SAYS_WHICH = /melee|combat|ranged|shooting|missile/i;
const SAYS_HOW = /^(range|rng|r|type)$/i;

const isBlank = (value: string): boolean => value === '' || value === '-';

/** Its values by their columns. A label may come twice in a line. */
function cellsOf({ values }: StatLine): Map<string, StatLine['values'][number]> {
  const seen = new Map<string, number>();
  return new Map(
    values.map((cell) => {
      seen.set(cell.label, (seen.get(cell.label) ?? 0) + 1);
      return [`${seen.get(cell.label)} ${cell.label}`, cell];
    }),
  );
}

/** A column with a value of more than `longest` letters would squeeze the others, so it becomes remarks. */
function tableOf(title: string, lines: Line[], longest: number): SheetTable {
  const cells = lines.map(cellsOf);
  const widestFirst = cells.toSorted((a, b) => b.size - a.size);
  const columns = [...new Map(widestFirst.flatMap((line) => [...line]))].flatMap(([key, { label }]) => {
    const values = cells.map((line) => line.get(key)?.value ?? '');
    const wordy =
      values.some(({ length }) => length > longest) ||
      (WORDS.test(label) && !values.some((value) => /^[\d+-]*\d/.test(value)));
    return values.some(Boolean) ? [{ label, values, wordy }] : [];
  });
  const figures = columns.filter(({ wordy }) => !wordy);
  return {
    title,
    head: figures.map(({ label }) => label),
    rows: lines.map(({ name, count, whose }, at) => ({
      name,
      count,
      whose,
      values: figures.map(({ values }) => values[at]!),
      remarks: columns
        .filter(({ wordy, values }) => wordy && !isBlank(values[at]!))
        .map(({ label, values }) =>
          WORDS.test(label) || /^type$/i.test(label) ? values[at]! : `${label}: ${values[at]}`,
        ),
    })),
  };
}

const labelsOf = ({ values }: StatLine): string[] => values.map(({ label }) => label);

/** Whether a line has no column that the other lacks, as a warrior's has none that his hero's does not. */
export function fitsUnder(line: StatLine, other: StatLine): boolean {
  const labels = new Set(labelsOf(other));
  return labelsOf(line).every((label) => labels.has(label));
}

export function profileTables(profiles: StatLine[]): SheetTable[] {
  const widestFirst = profiles.toSorted((a, b) => b.values.length - a.values.length);
  return groupsOf(profiles, (line) => String(widestFirst.findIndex((other) => fitsUnder(line, other)))).map(
    (lines) => tableOf('', lines, 8),
  );
}

function byShape(lines: Line[], longest: number): SheetTable[] {
  return groupsOf(lines, (line) => JSON.stringify([line.kind, labelsOf(line)])).map((table) =>
    tableOf(table[0]!.kind, table, longest),
  );
}

export const otherTables = (lines: StatLine[]): SheetTable[] => byShape(lines, 20);

function isMelee({ kind, name, values }: Line): boolean {
  return (
    MELEE.test(kind) ||
    name.startsWith('⚔') ||
    values.some(({ label, value }) => SAYS_HOW.test(label) && MELEE.test(value))
  );
}

/** Ranged weapons and then melee. Where a game has one table for both, it is parted if its rows say which they are. */
export function weaponTables(weapons: Line[]): SheetTable[] {
  const [ranged, melee] = [weapons.filter((line) => !isMelee(line)), weapons.filter(isMelee)];
  const titled = (lines: Line[], kind: string): Line[] =>
    lines.map((line) => (melee.length === 0 || SAYS_WHICH.test(line.kind) ? line : { ...line, kind }));
  return byShape([...titled(ranged, 'Ranged weapons'), ...titled(melee, 'Melee weapons')], 13);
}
