import { expect, test } from 'vitest';
import { copy } from '#shared/base/json';
import { meanOf } from '#shared/dice/chances';
import { outcomes } from '#shared/engine/odds';
import { duelBetween } from '#shared/games/duel/combatant';
import { courseOf } from '#shared/games/duel/solver/course';
import { openingState, resultOf } from '#shared/games/duel/state';
import { step } from '#shared/games/duel/turn';
import { sumOf } from '#shared/lab/distribution';
import { expectOdds, optionsWith, published, statsWith, vectors } from '../../../support/duel';

const near = (list) => list.map((chance) => expect.closeTo(chance, 9));

/** The course of a fight by the procedure that is played, over every reading of every roll. */
function played(duel) {
  const turns = { win: [], loss: [], draw: [] };
  const healthLeft = duel.combatants.map(({ health }) => new Array(health + 1).fill(0));
  const known = new Map();
  function after(key) {
    function* turn() {
      const state = JSON.parse(key);
      yield* step(state, duel);
      return copy(state);
    }
    const decide = ({ options }) => options[0].id;
    if (!known.has(key)) known.set(key, outcomes(turn, JSON.stringify, { decide }));
    return known.get(key);
  }
  let waiting = new Map([[JSON.stringify(openingState(duel)), 1]]);
  for (let before = 0; sumOf([...waiting.values()]) > 1e-11; before++) {
    const next = new Map();
    for (const [key, reached] of waiting) {
      for (const { value: state, chance } of after(key)) {
        const result = resultOf(state);
        if (!result) {
          const onward = JSON.stringify({ ...state, turns: 0 });
          next.set(onward, (next.get(onward) ?? 0) + reached * chance);
          continue;
        }
        const list = turns[['win', 'loss'][result.winner] ?? 'draw'];
        list[before + state.turns] = (list[before + state.turns] ?? 0) + reached * chance;
        if (result.winner !== null)
          healthLeft[result.winner][state.sides[result.winner].health] += reached * chance;
      }
    }
    waiting = next;
  }
  return { turns, healthLeft };
}

test.each([
  ['a coin toss', { health: 3 }, { health: 4 }],
  [
    'two vampires',
    { health: 3, rules: ['vampiric', 'brutal'] },
    { health: 4, attack: 2, rules: ['vampiric', 'counter'] },
  ],
  [
    'poison and stun',
    { health: 3, attack: 2, class: 'shooter', rules: ['poison', 'knockback'] },
    { health: 3, attack: 2, rules: ['stun', 'counter', 'tough'] },
  ],
  [
    'a Swift side that gives way',
    { health: 2, speed: 1, rules: ['swift'] },
    { health: 2, speed: 2 },
    { swiftStarts: 'best' },
  ],
  ['a stalemate from the start', { attack: 0 }, { attack: 0 }],
  [
    'a stalemate once out of reach',
    { health: 3, speed: 0, rules: ['knockback'] },
    { health: 3, speed: 0 },
    { firstSquare: 4, secondSquare: 5 },
  ],
])('every turn and every Health agrees with the engine: %s', (_, a, b, options = {}) => {
  const duel = duelBetween(statsWith(a), statsWith(b), optionsWith(options));
  const [course, engine] = [courseOf(duel), played(duel)];
  expect(course.healthLeft).toEqual(engine.healthLeft.map(near));
  for (const [ending, list] of Object.entries(course.turns))
    expect(list).toEqual(near(list.map((_, turn) => engine.turns[ending][turn] ?? 0)));
  expect(sumOf(Object.values(course.turns).flat())).toBeCloseTo(1, 9);
});

test.each(vectors('duel-odds').filter((_, index) => index % 50 === 0))(
  '$a against $b sums to the known odds',
  (row) => {
    const { turns, healthLeft } = courseOf(
      duelBetween(published(row.a).stats, published(row.b).stats, optionsWith()),
    );
    const [win, loss] = healthLeft.map(sumOf);
    expectOdds({ win, loss, draw: sumOf(turns.draw), turns: sumOf(Object.values(turns).map(meanOf)) }, row);
  },
);

test('a combatant with no Health has lost before the first turn', () => {
  const course = courseOf(duelBetween(statsWith({ health: 0 }), statsWith({ health: 2 }), optionsWith()));
  expect(course).toEqual({
    turns: { win: [0], loss: [1], draw: [0] },
    healthLeft: [[0], [0, 0, 1]],
    unfinished: 0,
  });
});
