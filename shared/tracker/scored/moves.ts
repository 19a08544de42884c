import type { Line } from '../../engine/log';
import { choose, type Procedure } from '../../engine/procedure';
import type { ChoicePrompt, Option } from '../../engine/prompts';
import { MOST } from '../../engine/sheet/mission';
import { applyDamage, heal, isHurt } from './damage';
import { missionOf, type Table, type TableAction } from './state';
import { beginRound, endTurn, giveFirstTurn } from './turns';

/** The one prompt that a scored game rests at. */
export const MOVE = 'scored-move';

export type Move =
  | { is: 'turn' | 'phase' | 'round' | 'finish' }
  | { is: 'first' | 'victory'; side: number }
  | { is: 'wound' | 'slay' | 'heal'; unit: string; member: number }
  | { is: 'destroy'; unit: string }
  | { is: 'action'; action: string };

/** The id of the option that makes a move. */
export function moveId(move: Move): string {
  const { is, side, unit, member, action } = move as Record<string, string | number | undefined>;
  return [is, side, unit, member, action].filter((part) => part !== undefined).join(':');
}

export function idsOf({ options }: ChoicePrompt): ReadonlySet<string> {
  return new Set(options.map(({ id }) => id));
}

/** Whether a line of the log is a move that the next note or heading tells better. */
export function isToldElsewhere(line: Line): boolean {
  if (line.type !== 'answered' || line.prompt.type !== 'choice' || line.prompt.id !== MOVE) return false;
  return ['wound', 'slay', 'destroy', 'turn', 'phase', 'finish', 'action'].includes(
    String(line.prompt.options[0]?.about?.is),
  );
}

function movesAt({ state, setup }: Table, actions: readonly TableAction[]): Move[] {
  const playing = state.stage === 'playing';
  const sides = [...setup.sides.keys()];
  const moves: Move[] = [];
  if (playing) moves.push({ is: 'turn' });
  if (playing && state.phase + 1 < missionOf(setup).phases.length) moves.push({ is: 'phase' });
  moves.push({ is: 'finish' }, ...sides.map((side): Move => ({ is: 'victory', side })));
  if (!playing && state.round < MOST.rounds) moves.push({ is: 'round' });
  if (playing && state.turn === 0)
    for (const side of sides) if (side !== state.first) moves.push({ is: 'first', side });
  for (const { id, offered } of actions) if (offered(setup)) moves.push({ is: 'action', action: id });
  for (const [unit, { groups }] of Object.entries(state.units)) {
    if (groups.some(({ left }) => left > 0)) moves.push({ is: 'destroy', unit });
    groups.forEach((group, member) => {
      if (group.left > 0) moves.push({ is: 'wound', unit, member }, { is: 'slay', unit, member });
      if (isHurt(group)) moves.push({ is: 'heal', unit, member });
    });
  }
  return moves;
}

/** Each move is a step, and so has its own time, its own state and its own undo. */
export function* step(table: Table, actions: readonly TableAction[]): Procedure {
  const { state } = table;
  const options = movesAt(table, actions).map((move): Option => ({ id: moveId(move), about: move }));
  const move = (yield* choose({ id: MOVE, side: null }, options)).about as Move;
  switch (move.is) {
    case 'turn':
      return yield* endTurn(table);
    case 'phase':
      return void (state.phase += 1);
    case 'round':
      return beginRound(table);
    case 'first':
      return giveFirstTurn(table, move.side);
    case 'victory':
      return void Object.assign(state, { stage: 'over', ending: String(move.side) });
    case 'finish':
      return void (state.stage = 'over');
    case 'heal':
      return heal(state.units[move.unit]!.groups[move.member]!);
    case 'wound':
    case 'slay': {
      const damage = move.is === 'wound' ? 1 : Infinity;
      return void (yield* applyDamage(table, move.unit, [{ damage, member: move.member }]));
    }
    case 'destroy':
      return void (yield* applyDamage(table, move.unit, [{ damage: Infinity, spills: true }]));
    case 'action':
      return yield* actions.find(({ id }) => id === move.action)!.run(table);
  }
}
