import { same, type JsonObject } from '../../base/json';
import { attempt } from '../../engine/attempt';
import { note, observe, type Procedure } from '../../engine/procedure';
import type { Question } from '../../engine/prompts';
import { takeDamage } from './casualties';
import { blowOf, defenceOf, equipmentOf } from './model';
import { attack, toShoot, toStrike, type Pool } from './rolls';
import { enduranceOf, isAlive, survivorsOf, type Game, type Survivors, type UnitState } from './state';
import type { Equipment } from './stats';

export interface Pair {
  unit: UnitState;
  target: UnitState;
}

export function gunsOf(game: Game, unit: UnitState): { id: string; group: Survivors; gun: Equipment }[] {
  return survivorsOf(game, unit).flatMap((group) =>
    equipmentOf(group.stats, 'gun').map((gun, at) => ({ id: `models-${group.index}-${at}`, group, gun })),
  );
}

function howMany(
  id: string,
  { count, name }: Survivors,
  { unit, target }: Pair,
  about: JsonObject,
): Question {
  const remember = `${unit.id}:${target.id}:${id}`;
  return { type: 'number', id, initial: count, min: 0, max: count, remember, about: { name, ...about } };
}

function asked(id: string, { unit, target }: Pair, about: JsonObject = {}): Parameters<typeof observe>[0] {
  return { id, side: unit.side, about: { unit: unit.id, target: target.id, ...about } };
}

/** Asks who can fire, and gives their dice. */
export function* takeAim(game: Game, pair: Pair, aimed: boolean): Procedure<Pool[]> {
  const guns = gunsOf(game, pair.unit);
  const facts = yield* observe(asked('aim', pair, { aimed }), [
    { type: 'toggle', id: 'cover', initial: false, remember: `cover:${pair.target.id}` },
    ...guns.map(({ id, group, gun }) => howMany(id, group, pair, { gun: gun.name, range: gun.range })),
  ]);
  return pooled(
    guns.map(({ id, group, gun: { shots, strength, damage } }) => ({
      dice: Number(facts[id]) * shots,
      hit: toShoot(group.stats.shooting, { aimed, cover: facts.cover === true }, game.options),
      strength,
      damage,
    })),
  );
}

/** Asks who is in reach, and gives their dice. */
export function* closeIn(game: Game, pair: Pair, id: 'reach' | 'strike-back'): Procedure<Pool[]> {
  const { options } = game;
  const groups = survivorsOf(game, pair.unit);
  const { fighting } = defenceOf(survivorsOf(game, pair.target), options);
  const questions = groups.map((group) => howMany(`models-${group.index}`, group, pair, {}));
  const facts = yield* observe(asked(id, pair), questions);
  return pooled(
    groups.map(({ index, stats }) => ({
      dice: Number(facts[`models-${index}`]) * options.fightDice,
      hit: toStrike(stats.fighting, fighting, options),
      ...blowOf(stats),
    })),
  );
}

/** A sergeant with the same rifle as the squad throws with the squad. */
function pooled(pools: Pool[]): Pool[] {
  const merged: Pool[] = [];
  for (const pool of pools.filter(({ dice }) => dice > 0)) {
    const alike = merged.find((other) => same({ ...other, dice: 0 }, { ...pool, dice: 0 }));
    if (alike) alike.dice += pool.dice;
    else merged.push(pool);
  }
  return merged;
}

/** Every pool is thrown against the target as it stood, and then it takes its casualties. */
export function* resolve(game: Game, { unit, target }: Pair, pools: Pool[]): Procedure {
  const defence = defenceOf(survivorsOf(game, target), game.options);
  const clash = { side: unit.side, unit: unit.id, target: target.id, defence };
  let damage = 0;
  for (const pool of pools) {
    if (damage >= enduranceOf(survivorsOf(game, target))) break;
    if (pool.hit.needs > 6)
      yield note('cannot-hit', { unit: unit.id, dice: pool.dice, working: pool.hit.about });
    else damage += yield* attempt('damage', pool.dice * pool.damage, () => attack(clash, pool, game.options));
  }
  yield* takeDamage(game, target, damage);
}

export function* strikeBack(game: Game, { unit, target }: Pair): Procedure {
  if (!game.options.strikeBack || !isAlive(target)) return;
  const reversed = { unit: target, target: unit };
  const pools = yield* closeIn(game, reversed, 'strike-back');
  if (pools.length > 0) yield* resolve(game, reversed, pools);
}
