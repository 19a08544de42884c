import { frontsOf } from '../../attacks/outcome';
import { NEVER, take, throwAmount, unstopped } from '../../attacks/rolls';
import type { JsonObject } from '../../base/json';
import { leastOf, mostOf, thrownTimes } from '../../dice/expression';
import { facesOf } from '../../dice/reading';
import { roll, table, type Procedure } from '../../engine/procedure';
import type { Guard, Numbers } from './schema';

export function damageTo({ lessDamage }: Guard, rolled: number): number {
  return Math.max(rolled - lessDamage, Math.min(rolled, 1));
}

/** The attack sequence, against a target that has lost so many wounds. It gives how many it has lost by the end. */
export function* attackSequence(numbers: Numbers, lost: number, about: JsonObject): Procedure<number> {
  const { hit, wound, damage, guards } = numbers;
  const fronts = frontsOf(guards);
  const front = (): Guard | undefined => guards[fronts[lost]?.model ?? -1];

  /** How many of these can be thrown at once. Each slays at most one model, so none can reach a model that differs. */
  function together(count: number, stat: 'save' | 'feelNoPain'): number {
    const differing = guards.slice(fronts[lost]!.model).findIndex((guard) => guard[stat] !== front()![stat]);
    return differing < 0 ? count : Math.min(count, differing);
  }

  function* inflict(wounds: number): Procedure {
    for (let guard = front(); guard && wounds > 0; guard = front()) {
      if (leastOf(damage) === 1 && mostOf(damage) === 1) {
        const points = together(wounds, 'feelNoPain');
        lost = Math.min(lost + (yield* unstopped('ignore', about, points, guard.feelNoPain)), fronts.length);
        wounds -= points;
        continue;
      }
      const { left } = fronts[lost]!;
      const certain = guard.feelNoPain >= NEVER && damageTo(guard, leastOf(damage)) >= left;
      const points = certain ? left : damageTo(guard, yield* throwAmount('damage', about, damage));
      lost += Math.min(yield* unstopped('ignore', about, points, guard.feelNoPain), left);
      wounds--;
    }
  }

  function* saveInTurn(wounds: number): Procedure {
    for (let guard = front(); guard && wounds > 0; guard = front()) {
      const thrown = together(wounds, 'save');
      yield* inflict(yield* unstopped('save', about, thrown, guard.save));
      wounds -= thrown;
    }
  }

  function* saveLowestFirst(wounds: number): Procedure {
    const good = facesOf(6).filter((face) => face >= front()!.save);
    const thrown = yield* roll({ id: 'save', side: null, about }, wounds, table(String, good.map(String)));
    for (const face of facesOf(6))
      for (let dice = thrown[face] ?? 0; dice > 0 && face < (front()?.save ?? 0); dice--) yield* inflict(1);
  }

  if (!front()) return lost;
  const attacks = yield* throwAmount('attacks', about, numbers.attacks);
  const hits = hit ? yield* take('hit', about, attacks, hit) : { plain: attacks, critical: 0 };
  const sustained = yield* throwAmount('more-hits', about, thrownTimes(numbers.sustained, hits.critical));
  const automatic = numbers.lethal ? hits.critical : 0;
  const wounds = yield* take('wound', about, hits.plain + hits.critical - automatic + sustained, wound);
  yield* (numbers.lowestFirst ? saveLowestFirst : saveInTurn)(wounds.plain + automatic);
  // A wound is told apart as critical only where it is devastating.
  yield* inflict(wounds.critical);
  return lost;
}
