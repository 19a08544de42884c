import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultIn } from '#shared/engine/answers';
import { readTyped } from '#shared/engine/typed-dice';
import { fuzzing } from '../support/fuzzing';

test('whatever is typed for a roll is an answer that fits, the start of one, or wrong for a reason', () => {
  const prompt = fc
    .tuple(
      fc.integer({ min: 1, max: 4 }),
      fc.constantFrom(2, 6, 10, 20),
      fc.nat(2),
      fc.constantFrom(undefined, { most: 3 }),
    )
    .map(([count, sides, way, attempt]) => {
      const faces = Array.from({ length: sides }, (_, face) => face + 1);
      const reading = [
        { kind: 'successes', from: 2 },
        { kind: 'total', worth: faces },
        { kind: 'table', rows: faces.map((face) => (face > 1 ? 'hit' : 'miss')), good: ['hit'] },
      ][way];
      return { type: 'dice', id: 'roll', count, sides, reading, attempt };
    });
  const key = fc.constantFrom(...'0126  =#,.+-e６²٣', '9'.repeat(400));
  const text = fc.oneof(fc.string({ unit: key, maxLength: 6 }), fc.string({ unit: 'binary' }));
  function holds(prompt, text) {
    const typed = readTyped(prompt, text);
    if (typed.is === 'wrong') return expect(typed.why).toMatch(/^[A-Z].*\.$/);
    expect(typed.faces.filter((face) => !(face >= 1 && face <= prompt.sides))).toEqual([]);
    if (typed.is === 'partial') return expect(typed.faces.length).toBeLessThan(prompt.count);
    // It is stored as JSON, which has no infinity.
    expect(faultIn(prompt, JSON.parse(JSON.stringify(typed.answer)))).toBeNull();
  }
  fc.assert(
    fc.property(prompt, text, (...args) => void holds(...args)),
    fuzzing(2000),
  );
});
