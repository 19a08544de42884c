import { describe, expect, test } from 'vitest';
import { chancesOf } from '#shared/dice/chances';
import { facesOf, readFaces } from '#shared/dice/reading';
import { seeded, throwDice } from '#shared/dice/roller';
import { atLeast, table, total } from '#shared/engine/procedure';

const keyOf = (value) => JSON.stringify(typeof value === 'number' ? value : Object.entries(value).sort());
const everyThrow = (count) =>
  count === 0 ? [[]] : everyThrow(count - 1).flatMap((faces) => facesOf(6).map((face) => [...faces, face]));

test.each([
  ['successes', atLeast(5)],
  ['successes that cannot happen', atLeast(7)],
  ['a total', total((face) => Math.max(0, face - 2))],
  ['a table', table((face) => ['low', 'mid', 'low', 'mid', 'mid', 'six'][face - 1], [])],
])('the chances of %s match a count of every throw', (_, reading) => {
  const counted = new Map();
  for (const faces of everyThrow(4)) {
    const key = keyOf(readFaces(reading, faces));
    counted.set(key, (counted.get(key) ?? 0) + 1);
  }
  const chances = chancesOf({ count: 4, sides: 6, reading });
  expect(chances).toHaveLength(counted.size);
  for (const { value, chance } of chances) expect(chance).toBeCloseTo(counted.get(keyOf(value)) / 6 ** 4, 14);
});

describe('the roller', () => {
  test('gives a seed the same dice in every release', () => {
    expect(throwDice(seeded(1, 1, 0), 12, 6).join('')).toMatchInlineSnapshot(`"661133542655"`);
  });

  test('uses all of a large seed', () => {
    expect(throwDice(seeded(2 ** 32 + 1), 20, 6)).not.toEqual(throwDice(seeded(1), 20, 6));
  });

  test.each([
    ['seeds', (n) => [seeded(n)(1, 6), seeded(n + 1)(1, 6)]],
    ['steps', (n) => [seeded(7, n)(1, 6), seeded(7, n + 1)(1, 6)]],
    ['rolls', (n) => [seeded(7, 3, n)(1, 6), seeded(7, 3, n + 1)(1, 6)]],
    ['dice of one roll', (n) => throwDice(seeded(n), 2, 6)],
  ])('gives neighbouring %s fair and unrelated dice', (_, pair) => {
    const seen = new Array(36).fill(0);
    for (let n = 0; n < 72_000; n += 2) {
      const [first, second] = pair(n);
      seen[first * 6 + second - 7]++;
    }
    const chiSquared = seen.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0);
    // The 99.9th percentile at 35 degrees of freedom.
    expect(chiSquared).toBeLessThan(66.6);
  });
});
