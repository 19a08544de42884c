import { D66, mostThrows, sumKept, type Expression, type Handful } from '../dice/expression';
import { roll, table, total, type Ask, type Procedure } from './procedure';

/**
 * Throws an expression, a prompt to each handful, and gives what it comes to. Each prompt's `about` gains `die`, the
 * number of sides; `keep`; and for exploding dice `explodes`, and `again` when they are thrown again. Exploding dice
 * are read by a table whose rows are the faces. With `halved`, a D3 is asked for as a D6, halved.
 */
export function* throwExpression(
  ask: Ask,
  { dice, plus }: Expression,
  { halved = false } = {},
): Procedure<number> {
  let sum = plus;
  for (const handful of dice) {
    const { sides, keep, explodes, times = 1 } = handful;
    const about = { ...ask.about, die: sides, ...(keep && { keep }), ...(explodes && { explodes }) };
    sum += times * (yield* throwHandful({ ...ask, about }, handful, halved));
  }
  return sum;
}

function* throwHandful(ask: Ask, handful: Handful, halved: boolean): Procedure<number> {
  const { count, sides, keep } = handful;
  if (handful.explodes) return sumKept(yield* explode(ask, handful), keep);
  if (sides === D66) {
    const values: number[] = [];
    while (values.length < count) values.push(yield* roll(ask, 2, { ...total(), digits: true }));
    return sumKept(values, keep);
  }
  const reading = halved && sides === 3 ? total((face) => Math.ceil(face / 2)) : total(undefined, sides);
  return yield* roll(ask, count, { ...reading, ...(keep && { keep }) });
}

/** What each die comes to. Those that show the top face are thrown again together. */
function* explode(ask: Ask, handful: Handful): Procedure<number[]> {
  const { sides } = handful;
  const reading = table(String, [String(sides)], sides);
  const values: number[] = [];
  for (let thrown = 0; values.length < handful.count; thrown++) {
    const asking = thrown > 0 ? { ...ask, about: { ...ask.about, again: true } } : ask;
    const tally = yield* roll(asking, handful.count - values.length, reading);
    for (const [face, dice] of Object.entries(tally)) {
      if (Number(face) < sides || thrown + 1 === mostThrows(handful))
        values.push(...new Array<number>(dice).fill(thrown * sides + Number(face)));
    }
  }
  return values;
}
