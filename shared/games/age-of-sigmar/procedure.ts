import { z } from 'zod';
import { take, throwAmount, unstopped } from '../../attacks/rolls';
import { amountSchema, faceSchema, testSchema } from '../../attacks/schemas';
import type { JsonObject } from '../../base/json';
import { thrownTimes } from '../../dice/expression';
import type { Procedure } from '../../engine/procedure';

/** What the dice need: all that the procedure and the solver are told. */
export const numbersSchema = z.object({
  attacks: amountSchema,
  hit: testSchema,
  crit: z.enum(['none', 'twoHits', 'autoWound', 'mortal']),
  wound: testSchema,
  save: faceSchema,
  damage: amountSchema,
  ward: faceSchema,
});

export type Numbers = z.infer<typeof numbersSchema>;
export type Crit = Numbers['crit'];

/** The attack sequence. It gives the damage points that get through. */
export function* attackSequence(numbers: Numbers, about: JsonObject): Procedure<number> {
  const attacks = yield* throwAmount('attacks', about, numbers.attacks);
  const { plain, critical } = yield* take('hit', about, attacks, numbers.hit);
  const crits = (crit: Crit): number => (numbers.crit === crit ? critical : 0);
  const wounds = yield* take('wound', about, plain + 2 * crits('twoHits'), numbers.wound);
  const unsaved = yield* unstopped('save', about, wounds.plain + crits('autoWound'), numbers.save);
  const points = yield* throwAmount('damage', about, thrownTimes(numbers.damage, unsaved + crits('mortal')));
  return yield* unstopped('ward', about, points, numbers.ward);
}
