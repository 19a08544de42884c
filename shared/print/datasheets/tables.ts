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

/** A column with a wordy value would squeeze the others, so it becomes remarks. */
function tableOf(title: string, lines: Line[], isWordy: (value: string) => boolean): SheetTable {
  const cells = lines.map(cellsOf);
  const widestFirst = cells.toSorted((a, b) => b.size - a.size);
  const columns = [...new Map(widestFirst.flatMap((line) => [...line]))].flatMap(([key, { label }]) => {
    const values = cells.map((line) => line.get(key)?.value ?? '');
    const wordy =
      values.some(isWordy) || (WORDS.test(label) && !values.some((value) => /^[\d+-]*\d/.test(value)));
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

/** Whether a line has no column of figures that the other lacks, as a warrior's has none that his hero's does not. */
export function fitsUnder(line: StatLine, other: StatLine): boolean {
  const labels = new Set(labelsOf(other));
  return labelsOf(line).every((label) => labels.has(label) || WORDS.test(label));
}

/** Lines share a table with the widest of the same title that they fit under. */
function tablesOf(
  lines: Line[],
  titleOf: (line: Line) => string,
  isWordy: (value: string) => boolean,
): SheetTable[] {
  return groupsOf(lines, titleOf).flatMap((titled) => {
    const widestFirst = titled.toSorted((a, b) => b.values.length - a.values.length);
    return groupsOf(titled, (line) => String(widestFirst.findIndex((other) => fitsUnder(line, other)))).map(
      (table) => tableOf(titleOf(table[0]!), table, isWordy),
    );
  });
}

const kindOf = ({ kind }: Line): string => kind;

export const profileTables = (profiles: StatLine[]): SheetTable[] =>
  tablesOf(
    profiles,
    () => '',
    (value) => value.length > 8 || /^\p{L}{5,}$/u.test(value),
  );

export const otherTables = (lines: StatLine[]): SheetTable[] =>
  tablesOf(lines, kindOf, ({ length }) => length > 20);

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
  const parted =
    melee.length > 0 ||
    ranged.every(({ values }) =>
      values.some(({ label, value }) => SAYS_HOW.test(label) && /^\d/.test(value)),
    );
  const titled = (lines: Line[], kind: string): Line[] =>
    lines.map((line) => (parted && !SAYS_WHICH.test(line.kind) ? { ...line, kind } : line));
  return tablesOf(
    [...titled(ranged, 'Ranged weapons'), ...titled(melee, 'Melee weapons')],
    kindOf,
    ({ length }) => length > 13,
  );
}
