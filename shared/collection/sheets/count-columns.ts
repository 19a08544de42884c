import { splitComment } from '../../files/sheets/layout';
import { readCount, readNumber } from '../../base/numbers';
import type { Row } from '../../files/sheets/sheet';
import type { Column, PlannedStage } from './plan-types';
import { stageUnder } from './roles';
import type { StageBook } from './stage-book';
import { readStageWord } from './stage-words';

/** A column that says how many figures are at one stage, or have got that far. */
interface CountColumn {
  at: number;
  stage: PlannedStage;
  /** The number that means all of them, 1 or 100, where its numbers are shares. */
  whole: number | null;
}

export interface CountColumns {
  /** The furthest stage first. */
  columns: CountColumn[];
  /** A figure is counted at each stage that it has passed, as in `Built 10, Primed 10, Painted 4`. */
  cumulative: boolean;
}

const numberAt = ({ cells }: Row, at: number): number | null =>
  cells[at] ? readCount(splitComment(cells[at])[0], null) : null;
const indexes = (columns: readonly Column[], ...roles: string[]): number[] =>
  columns.flatMap(({ role }, at) => (roles.includes(role) ? [at] : []));

/** Corrects what only whole rows can show: columns of shares, and a `Based` that says nothing about paint. */
export function refineCountColumns(
  columns: Column[],
  body: readonly Row[],
  warn: (text: string) => void,
): void {
  const [quantity] = indexes(columns, 'quantity');
  const counts = indexes(columns, 'stageCount').filter(
    (at) => stageUnder(columns[at]!.heading)?.painted === undefined,
  );
  const meaning = (at: number): ReturnType<typeof readStageWord> =>
    readStageWord(stageUnder(columns[at]!.heading)?.name ?? 'Painted');
  const hasDigits = (at: number): boolean => body.some((row) => numberAt(row, at) !== null);
  const addsUp = (row: Row): boolean =>
    counts.reduce((sum, at) => sum + (numberAt(row, at) ?? 0), 0) === (numberAt(row, quantity!) ?? 0);
  const exclusive =
    counts.every(hasDigits) && (quantity === undefined ? counts.length > 2 : body.every(addsUp));
  const painted = counts
    .filter((at) => meaning(at).painted)
    .sort((a, b) => meaning(a).rank - meaning(b).rank);
  const saysPainted = painted.find((at) => meaning(at).sure);
  for (const at of counts) {
    const column = columns[at]!;
    const extra =
      painted.includes(at) &&
      (saysPainted === undefined ? indexes(columns, 'stage').length > 0 : at !== saysPainted);
    if (extra && !exclusive) column.role = 'field';
    else if (
      /%|percent|pct/i.test(column.heading) ||
      body.some(({ cells }) => /^0?[.,]\d+$/.test(cells[at] ?? ''))
    )
      column.role = 'stageShare';
    else if (quantity !== undefined && !exclusive && body.every((row) => (numberAt(row, at) ?? 0) <= 1)) {
      if (body.filter((row) => numberAt(row, at) === 1 && (numberAt(row, quantity) ?? 0) > 1).length < 2)
        continue;
      column.role = 'stageShare';
      warn(`"${column.heading}" holds only 0 and 1, so 1 is read as a tick for the whole row.`);
    }
  }
}

export function countColumnsOf(
  columns: readonly Column[],
  rows: readonly Row[],
  book: StageBook,
): CountColumns {
  const found = indexes(columns, 'stageCount', 'stageShare').map((at): CountColumn => {
    const named = stageUnder(columns[at]!.heading);
    const inHundreds = (): boolean => rows.some(({ cells }) => (readNumber(cells[at] ?? '', null) ?? 0) > 1);
    return {
      at,
      stage: named ? book.stage(named.name, named.painted) : book.plain(true),
      whole: columns[at]!.role === 'stageCount' ? null : inHundreds() ? 100 : 1,
    };
  });
  const [quantity] = indexes(columns, 'quantity');
  const overflows = (row: Row): boolean => {
    const sum = found.reduce((total, { at }) => total + (numberAt(row, at) ?? 0), 0);
    return quantity !== undefined && sum > (numberAt(row, quantity) ?? Infinity);
  };
  // Nobody counts a painted figure as unbuilt too, so a column for a first stage shows that each is counted once.
  const once = found.some(({ stage }) => stage.rank <= 10) || indexes(columns, 'id').length > 0;
  const ticks = found.some(
    ({ at, whole }) => whole !== null || rows.some((row) => /^[^-\d]|\/|%/.test(row.cells[at] ?? '')),
  );
  return {
    columns: found.toReversed().sort((a, b) => b.stage.rank - a.stage.rank),
    cumulative: !once && (ticks || rows.some(overflows)),
  };
}
