import { choose, note, observe, type Ask, type Procedure } from '../../../engine/procedure';
import type { Question } from '../../../engine/prompts';
import { figuresIn } from '../squad';
import { asOptions, enemiesOf, markCasualties, type Battle, type Formation, type Present } from './battle';
import { removeCasualties } from './casualties';
import { canBeEngaged, fighters } from './contact';
import type { Ground } from './state';

export function groundsIn({ period }: Pick<Battle, 'period'>): Ground[] {
  return period.melee === 'modern' ? ['open', 'cover'] : ['level', 'uphill', 'wall'];
}

/** Asks whom a unit charges and over what ground. Having seen the odds, its player may think again. */
export function* declareCharge(battle: Battle, unit: Formation): Procedure {
  const { id, side, now } = unit;
  for (;;) {
    const targets = asOptions(enemiesOf(battle, unit).filter(canBeEngaged));
    const target = yield* choose({ id: 'charge', side, about: { unit: id } }, [
      { id: 'falls-short' },
      { id: 'stays' },
      ...targets,
    ]);
    if (!target.unit) {
      now.move = target.id === 'stays' ? 'stay' : now.move === 'gallopCharge' ? 'gallop' : 'move';
      return;
    }
    const grounds = [...groundsIn(battle), 'think-again'].map((ground) => ({ id: ground }));
    const ground = yield* choose({ id: 'ground', side, about: { unit: id, target: target.id } }, grounds);
    if (ground.id === 'think-again') continue;
    now.foe = target.id;
    now.ground = ground.id as Ground;
    return;
  }
}

/** Asks, in one form, how many of each unit are under something, and gives those that have any. */
export function* countUnder(
  ask: Ask,
  units: readonly Formation[],
  within: (unit: Formation) => Present[],
): Procedure<[Formation, number][]> {
  const rows = units
    .map(
      (unit) =>
        ({
          type: 'number',
          id: unit.id,
          unit: unit.id,
          initial: 0,
          min: 0,
          max: figuresIn(within(unit)),
        }) satisfies Question,
    )
    .filter(({ max }) => max > 0);
  if (rows.length === 0) return [];
  const counts = yield* observe<Record<string, number>>(ask, rows);
  return units.filter(({ id }) => (counts[id] ?? 0) > 0).map((unit) => [unit, counts[unit.id]!]);
}

export function* overrun(battle: Battle, tank: Formation): Procedure {
  const ask = { id: 'overrun', side: tank.side, about: { unit: tank.id } };
  for (const [target, count] of yield* countUnder(ask, enemiesOf(battle, tank), fighters)) {
    yield note('overrun', {
      unit: tank.id,
      target: target.id,
      count: markCasualties(fighters(target), count),
    });
  }
  yield* removeCasualties(battle);
}
