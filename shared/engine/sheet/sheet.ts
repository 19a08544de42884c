import { copy, type JsonObject } from '../../base/json';
import type { Setup } from '../setup';
import { MOST, sheetEditSchema, type Mission, type MissionPart, type SheetEdit } from './mission';

/** One side's part of the score sheet. Lists are in the order of the mission's own. */
export type Column = {
  /** For each line, the points written in each round, before any cap. */
  scores: number[][];
  /** For each line, what this player calls it, or nothing. */
  names: string[];
  bonuses: boolean[];
  resources: number[];
  /** The ids of the cards in hand, and of those scored or discarded. */
  hand: string[];
  spent: string[];
  used: string[];
};

type Sheeted = Pick<Setup<unknown, unknown>, 'sheet' | 'sides'>;

/** The sheet lives in the state, under `sheet`, so that it is undone with it. Until it is written on, it is blank. */
export function sheetIn(state: object, { sheet, sides }: Sheeted): Column[] {
  const stored = (state as { sheet?: Column[] }).sheet;
  if (stored || !sheet) return stored ?? [];
  const { lines, bonuses, resources } = sheet.mission;
  return sides.map(() => ({
    scores: lines.map(() => []),
    names: lines.map(() => ''),
    bonuses: bonuses.map(() => false),
    resources: resources.map(({ initial }) => initial),
    hand: [],
    spent: [],
    used: [],
  }));
}

export const placeOf = (parts: readonly { id: string }[], id: string): number =>
  parts.findIndex((part) => part.id === id);

export function cardLineOf({ lines, cardLine }: Mission): MissionPart<'lines'> | undefined {
  return lines[placeOf(lines, cardLine)] ?? lines.at(-1);
}

const ungiven = (what: string): string => `The mission has no such ${what}.`;

function setScore(column: Column, line: number, round: number, points: number): void {
  const row = column.scores[line]!;
  while (row.length < round) row.push(0);
  row[round - 1] = Math.max(-MOST.points, Math.min(points, MOST.points));
}

function put<Value>(values: Value[], at: number, value: Value, what: string): string | null {
  if (at < 0) return ungiven(what);
  values[at] = value;
  return null;
}

function writeIn(column: Column, mission: Mission, edit: SheetEdit): string | null {
  switch (edit.is) {
    case 'score': {
      const line = placeOf(mission.lines, edit.line);
      if (line < 0) return ungiven('line');
      setScore(column, line, edit.round, edit.points);
      return null;
    }
    case 'name':
      return put(column.names, placeOf(mission.lines, edit.line), edit.name.trim(), 'line');
    case 'bonus':
      return put(column.bonuses, placeOf(mission.bonuses, edit.bonus), edit.earned, 'bonus');
    case 'resource':
      return put(column.resources, placeOf(mission.resources, edit.resource), edit.left, 'resource');
    case 'draw':
      if (edit.cards.some((card) => placeOf(mission.cards, card) < 0)) return ungiven('card');
      column.hand = [...new Set([...column.hand, ...edit.cards])];
      column.spent = column.spent.filter((card) => !edit.cards.includes(card));
      return null;
    case 'card': {
      if (!column.hand.includes(edit.card)) return 'That card is not in hand.';
      if (edit.points !== null) {
        const line = mission.lines.indexOf(cardLineOf(mission)!);
        if (line < 0) return 'The mission has no line to score it on.';
        setScore(column, line, edit.round, (column.scores[line]![edit.round - 1] ?? 0) + edit.points);
      }
      column.hand = column.hand.filter((card) => card !== edit.card);
      column.spent.push(edit.card);
      return null;
    }
    case 'use':
      column.used = [
        ...column.used.filter((each) => each !== edit.ability),
        ...(edit.used ? [edit.ability] : []),
      ];
      return null;
  }
}

/** Writes on the sheet, or changes nothing and says why it cannot. A rule may call it too, to score an objective. */
export function writeOnSheet(state: object, setup: Sheeted, edit: SheetEdit): string | null {
  const sheet = copy(sheetIn(state, setup));
  const column = sheet[edit.side];
  if (!setup.sheet || !column) return 'This game has no score sheet for that side.';
  if (!sheetEditSchema.safeParse(edit).success) return 'That does not fit on the score sheet.';
  const fault = writeIn(column, setup.sheet.mission, edit);
  if (!fault) (state as JsonObject).sheet = sheet;
  return fault;
}
