import { attackGameAmong } from '../../attacks/games';
import { groupsOf } from '../../base/groups';
import { note, observe, type Procedure } from '../../engine/procedure';
import type { Setup } from '../../engine/setup';
import type { AttackGame } from '../../rules/attacks';
import { applyDamage } from '../scored/damage';
import type { Table, TableAction } from '../scored/state';
import { orderIn, type Order } from './order';
import { ATTACK_STORY } from './story';
import { DECLARE, NO_ATTACK, ROLLS, WORDS } from './words';

/** The game that at least two of the sides' armies are of, with the name that its data has. */
export function gameOnTable(
  games: readonly AttackGame[],
  { sides }: Setup,
): { game: AttackGame; name: string } | undefined {
  const armies = sides.flatMap(({ game: name = '', units }) => {
    const game = attackGameAmong(games, name);
    return game && units.length > 0 ? { game, name } : [];
  });
  return groupsOf(armies, ({ game }) => game.id).find((alike) => alike.length > 1)?.[0];
}

/** Uses each weapon in turn, until none or no target is left. Gives the wounds that the target loses. */
export function* throwVolleys(game: AttackGame, volleys: Order['volleys'], most: number): Procedure<number> {
  let lost = 0;
  for (const { weapon, numbers } of volleys)
    if (lost < most) lost = yield* game.play(numbers, lost, { weapon });
  return Math.min(lost, most);
}

function* attack(games: readonly AttackGame[], table: Table): Procedure {
  const texts = ['title', 'order'].map((id) => ({ type: 'text' as const, id, initial: '' }));
  const order = orderIn(String((yield* observe({ id: DECLARE, side: null }, texts)).order));
  const game = games.find(({ id }) => id === order?.game);
  const isThere = (unit: string): boolean => Object.hasOwn(table.state.units, unit);
  if (!order || !game || ![order.attacker, ...order.queue.map(({ unit }) => unit)].every(isThere))
    return void (yield note(NO_ATTACK));

  const most = order.queue.reduce((sum, { wounds }) => sum + wounds, 0);
  let lost = order.result ?? (yield* throwVolleys(game, order.volleys, most));
  const blows = order.queue.flatMap(({ unit, member, wounds }, place) => {
    const damage = Math.min(lost, wounds);
    lost -= damage;
    return damage > 0 || place === 0 ? { unit, member, damage } : [];
  });
  for (const ofUnit of groupsOf(blows, ({ unit }) => unit))
    yield* applyDamage(table, ofUnit[0]!.unit, ofUnit, order.attacker);
}

export const ATTACK = 'attack';

/** Lets one unit attack another, in a scored game between armies of any of these games. */
export function attackAction(games: readonly AttackGame[]): TableAction {
  return {
    id: ATTACK,
    label: 'Attack',
    prompts: [DECLARE, ...Object.keys(ROLLS)],
    notes: [NO_ATTACK],
    offered: (setup) => gameOnTable(games, setup) !== undefined,
    run: (table) => attack(games, table),
    words: () => WORDS,
    story: ATTACK_STORY,
  };
}
