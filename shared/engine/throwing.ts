import {
  added,
  constant,
  D66,
  keptOf,
  mostThrows,
  multiplied,
  sumKept,
  type Expression,
  type Handful,
} from '../dice/expression';
import { roll, table, total, type Ask, type Procedure } from './procedure';

/** Makes a prompt's question, given what the handful will come to from there on. */
type Asker = (rest: Expression, again?: true) => Ask;

const alone = (handful: Handful, plus = 0): Expression => ({ dice: [handful], plus });

/**
 * Throws an expression, a prompt to each handful, and gives what it comes to. Each prompt's `about` gains `die`, the
 * number of sides; `keep`; and for exploding dice `explodes`, and `again` when they are thrown again. Exploding dice
 * are read by a table whose rows are the faces. With `halved`, a D3 is asked for as a D6, halved. With `rest`, `about`
 * has the expression as the dice so far leave it, for odds; that is not exact for D66s of which only some are kept.
 */
export function* throwExpression(
  ask: Ask,
  { dice, plus }: Expression,
  { halved = false, rest = false } = {},
): Procedure<number> {
  let sum = plus;
  for (const [place, { times = 1, ...handful }] of dice.entries()) {
    const { sides, keep, explodes } = handful;
    const others = { dice: dice.slice(place + 1), plus: sum };
    const asker: Asker = (left, again) => ({
      ...ask,
      about: {
        ...ask.about,
        die: sides,
        ...(keep && { keep }),
        ...(explodes && { explodes }),
        ...(again && { again }),
        ...(rest && { rest: added(multiplied(left, times), others) }),
      },
    });
    sum += times * (yield* throwHandful(asker, handful, halved));
  }
  return sum;
}

function* throwHandful(asker: Asker, handful: Handful, halved: boolean): Procedure<number> {
  const { count, sides, keep } = handful;
  if (handful.explodes) return yield* explode(asker, handful);
  if (sides === D66) {
    const values: number[] = [];
    while (values.length < count) {
      const left = alone({ sides, count: count - values.length }, sumKept(values));
      values.push(yield* roll(asker(left), 2, { ...total(), digits: true }));
    }
    return sumKept(values, keep);
  }
  const reading = halved && sides === 3 ? total((face) => Math.ceil(face / 2)) : total(undefined, sides);
  return yield* roll(asker(alone(handful)), count, { ...reading, ...(keep && { keep }) });
}

/** A die that is still exploding will come to more than any that has stopped, so which of them count is known already. */
function leftOf(handful: Handful, stopped: number[], thrown: number): Expression {
  const { sides, count, keep = count } = handful;
  const [live, kept] = [count - stopped.length, keptOf(handful)];
  const ofLive = keep > 0 ? Math.min(kept, live) : Math.max(kept - stopped.length, 0);
  const sum = sumKept(stopped, (kept - ofLive) * Math.sign(keep)) + ofLive * thrown * sides;
  if (ofLive === 0) return constant(sum);
  return alone(
    { count: live, sides, explodes: true, ...(ofLive < live && { keep: ofLive * Math.sign(keep) }) },
    sum,
  );
}

/** The dice that show the top face are thrown again together. */
function* explode(asker: Asker, handful: Handful): Procedure<number> {
  const { sides } = handful;
  const reading = table(String, [String(sides)], sides);
  const values: number[] = [];
  for (let thrown = 0; values.length < handful.count; thrown++) {
    const ask = asker(leftOf(handful, values, thrown), thrown > 0 || undefined);
    for (const [face, dice] of Object.entries(yield* roll(ask, handful.count - values.length, reading))) {
      if (Number(face) < sides || thrown + 1 === mostThrows(handful))
        values.push(...new Array<number>(dice).fill(thrown * sides + Number(face)));
    }
  }
  return sumKept(values, handful.keep);
}
