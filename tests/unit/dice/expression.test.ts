import { expect, test } from 'vitest';
import { leastOf, mostOf, thrownTimes } from '#shared/dice/expression';
import { faultInExpression, readExpression, showExpression } from '#shared/dice/notation';
import { distributionOf, oddsOf, totalsOf } from '#shared/dice/odds';
import { seeded } from '#shared/dice/roller';
import { rollExpression, showFaces } from '#shared/dice/rolling';
import { outcomes } from '#shared/engine/odds';
import { throwExpression } from '#shared/engine/throwing';

test.each([
  ['3', '3'],
  ['0', '0'],
  ['d3', 'D3'],
  [' 2 D6 + 1 ', '2D6+1'],
  ['1+D6+d6+D3', '2D6+D3+1'],
  ['Ｄ６', 'D6'],
  ['2d6 − 2d6', '2D6-2D6'],
  ['7-d6', '7-D6'],
  ['d6x10', 'D6×10'],
  ['3xd6', 'D6×3'],
  ['2*(d6-1)', 'D6×2-2'],
  ['4d6kh3', '4D6kh3'],
  ['4d6 dl1', '4D6kh3'],
  ['2d20kl', '2D20kl1'],
  ['2d6kh2', '2D6'],
  ['2d6kh1!', '2D6!kh1'],
  ['d%', 'D100'],
  ['d66', 'D66'],
])('%s is %s', (text, shown) => {
  expect(showExpression(readExpression(text))).toBe(shown);
  expect(readExpression(shown)).toEqual(readExpression(text));
});

test.each([
  ['', 'no dice'],
  ['2D', 'number of sides'],
  ['D1', 'from 2 to 1,000 sides'],
  ['0D6', 'at least one die'],
  ['D6+', 'must follow the last "+"'],
  ['1.5', 'whole'],
  ['six', '"six" means nothing'],
  ['2d6 3', 'before "3"'],
  ['1e3', '"e" means nothing'],
  ['d6*d6', 'only by a number'],
  ['d6/2', 'cannot be divided'],
  ['(d6', 'never closed'],
  ['2d6kh3', 'throws only 2'],
  ['2d6kh0', 'must be kept'],
  ['d66!', 'cannot explode'],
  ['999999999d6', 'most dice'],
  ['600d6+600d8', 'most dice'],
  ['d6*99999*99999', 'more than'],
  ['('.repeat(5000), 'longer than'],
])('a mistake is named: %#', (text, fault) => expect(faultInExpression(text)).toContain(fault));

test('two throws of D3+1 are not one throw doubled', () => {
  const ninths = distributionOf(thrownTimes(readExpression('D3+1'), 2)).map((p) => +(p * 9).toFixed(9));
  expect(ninths).toEqual([0, 0, 0, 0, 1, 2, 3, 2, 1]);
});

test('known odds', () => {
  const best = oddsOf(readExpression('4d6kh3'));
  expect(best.min).toBe(3);
  expect(best.distribution.map((p) => Math.round(p * 1296))).toEqual([
    1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21,
  ]);
  const open = oddsOf(readExpression('d6!'));
  expect([open.min, open.distribution[5]]).toEqual([1, 0]);
  expect(open.distribution[6]).toBeCloseTo(1 / 36, 15);
  expect(1 - open.distribution.reduce((a, b) => a + b)).toBeLessThan(1e-12);
  expect(totalsOf(readExpression('d66'))).toHaveLength(36);
});

test.each(['1000d6', '100d100', '1000d6kh3', '100d6kl50', '50d6!', '10d10!kh5'])('%s is solved', (text) =>
  expect(oddsOf(readExpression(text)).distribution.reduce((a, b) => a + b)).toBeCloseTo(1, 10),
);

test.each(['1000d1000', '1000d6!', '900d100kh450', 'd6*1000000'])('%s is too large to solve', (text) =>
  expect(() => oddsOf(readExpression(text))).toThrow('too large'),
);

test('a roll shows its faces, and which were kept', () => {
  const faces = [6, 2, 1, 5, 3, 4];
  const expression = readExpression('3d6!kh2-d66+1');
  const rolled = rollExpression(expression, () => faces.shift());
  expect([showFaces(expression, rolled), rolled.total]).toEqual(['[6+2, (1), 5]-[34]+1', -20]);
});

/** Every way that a die can fall, written without the code under test. Explosions are followed to one in 10¹¹. */
function waysOf(sides, explodes) {
  const faces = (count) => Array.from({ length: count }, (_, n) => n + 1);
  if (sides === 66) return faces(6).flatMap((tens) => faces(6).map((units) => [tens * 10 + units, 1 / 36]));
  const from = (sum, chance) =>
    faces(sides).flatMap((face) =>
      explodes && face === sides && chance > 1e-11
        ? from(sum + face, chance / sides)
        : [[sum + face, chance / sides]],
    );
  return from(0, 1);
}

function gathered(ways) {
  const chances = new Map();
  for (const [value, chance] of ways) chances.set(value + 0, (chances.get(value + 0) ?? 0) + chance);
  return chances;
}

function randomTerm(draw) {
  const sides = [2, 3, 4, 6, 6, 8, 10, 66][draw(0, 7)];
  const explodes = sides !== 66 && draw(0, 3) === 0;
  const count = draw(1, explodes || sides === 66 ? 2 : 4);
  const [rule, kept, times] = [['', 'kh', 'kl'][draw(0, 2)], draw(1, count), [1, 1, -1, 2, -3][draw(0, 4)]];
  let throws = [[[], 1]];
  for (let die = 0; die < count; die++)
    throws = throws.flatMap(([dice, p]) =>
      waysOf(sides, explodes).map(([value, q]) => [[...dice, value], p * q]),
    );
  const ways = throws.map(([dice, chance]) => {
    const sorted = dice.sort((a, b) => a - b);
    const counted = rule === 'kh' ? sorted.slice(-kept) : rule === 'kl' ? sorted.slice(0, kept) : sorted;
    return [times * counted.reduce((a, b) => a + b), chance];
  });
  const text = `${times < 0 ? '-' : '+'}${Math.abs(times)}*${count}d${sides}${explodes ? '!' : ''}${rule && rule + kept}`;
  return { text, chances: gathered(ways) };
}

function furthestApart(chances, expected) {
  const found = new Map(chances.map(({ value, chance }) => [value, chance]));
  const values = [...found.keys(), ...expected.keys()];
  return Math.max(...values.map((value) => Math.abs((found.get(value) ?? 0) - (expected.get(value) ?? 0))));
}

test('the odds of 150 random expressions agree with brute force, and their rolls are possible', () => {
  const draw = seeded(21);
  for (let run = 0; run < 150; run++) {
    const plus = draw(-5, 5);
    let [text, expected] = [String(plus), gathered([[plus, 1]])];
    for (let terms = draw(1, 3); terms > 0; terms--) {
      const term = randomTerm(draw);
      text += term.text;
      expected = gathered(
        [...expected].flatMap(([a, p]) => [...term.chances].map(([b, q]) => [a + b, p * q])),
      );
    }
    const expression = readExpression(text);
    expect(furthestApart(totalsOf(expression), expected), text).toBeLessThan(1e-10);
    expect(expected.has(rollExpression(expression, draw).total), text).toBe(true);
    if (!text.includes('!'))
      expect([leastOf(expression), mostOf(expression)], text).toEqual([
        Math.min(...expected.keys()),
        Math.max(...expected.keys()),
      ]);
  }
});

test('asked for at the table, 25 random handfuls have the odds of brute force', () => {
  const draw = seeded(22);
  for (let run = 0; run < 25; run++) {
    const { text, chances } = randomTerm(draw);
    const played = outcomes(() => throwExpression({ id: 'dice', side: null }, readExpression(text)));
    expect(furthestApart(played, chances), text).toBeLessThan(1e-10);
  }
});

test('a number that could not be read back is refused, even where the dice bring the total within bounds', () => {
  expect(() => readExpression('5d4-1000000000-4')).toThrow('more than 1,000,000,000');
});
