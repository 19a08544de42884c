import type { JsonObject } from '../base/json';
import { nameOf } from '../base/names';
import type { Setup } from '../engine/setup';
import type { SheetEdit } from '../engine/sheet/mission';
import { sheetIn } from '../engine/sheet/sheet';
import { reckon, winnerOnSheet } from '../engine/sheet/totals';
import { SCORED_ID } from '../rules/games';
import type { Playable } from '../rules/rule-set';

/** Why a finished game ended as it did. */
export function verdictOf({ id, game }: Playable, state: JsonObject, setup: Setup): string {
  const overruled = id !== SCORED_ID && winnerOnSheet(state, setup) !== null;
  const said = [game.view?.(state, setup).verdict?.text, overruled && 'The score sheet decides who has won.'];
  return said.filter(Boolean).join(' ');
}

/** Each side's total, and what it is made of. */
export function sheetInWords(state: object, setup: Setup): { label: string; value: string }[] {
  return sheetIn(state, setup).map((column, side) => {
    const { mission } = setup.sheet!;
    const { total, lines } = reckon(mission, column);
    const parts = [
      ...mission.lines.map((line, at) => `${column.names[at] || nameOf(line)} ${lines[at]}`),
      ...mission.bonuses
        .filter((_, at) => column.bonuses[at])
        .map((bonus) => `${nameOf(bonus)} ${bonus.points}`),
    ];
    return {
      label: setup.sides[side]!.name,
      value: `${total}${parts.length > 1 ? ` (${parts.join(', ')})` : ''}`,
    };
  });
}

/** What was written on the score sheet, for the log. */
export function editInWords(edit: SheetEdit, { sides, sheet }: Setup): string {
  const { lines, bonuses, resources, cards } = sheet!.mission;
  const who = sides[edit.side]!.name;
  const named = (parts: { id: string; name: string }[], id: string): string =>
    nameOf(parts.find((part) => part.id === id)!);
  switch (edit.is) {
    case 'score':
      return `${who} has ${edit.points} for ${named(lines, edit.line)} in round ${edit.round}`;
    case 'name':
      return `${who} takes ${edit.name.trim() || 'nothing'} as ${named(lines, edit.line)}`;
    case 'bonus':
      return `${who} ${edit.earned ? 'earns' : 'loses'} the bonus ${named(bonuses, edit.bonus)}`;
    case 'resource':
      return `${who} is at ${edit.left} in ${named(resources, edit.resource)}`;
    case 'draw':
      return `${who} draws ${edit.cards.map((card) => named(cards, card)).join(' and ')}`;
    case 'card':
      return `${who} ${edit.points === null ? 'discards' : `scores ${edit.points} for`} ${named(cards, edit.card)}`;
    case 'use':
      return `${who} ${edit.used ? 'uses' : 'has not used'} ${edit.ability}`;
  }
}
