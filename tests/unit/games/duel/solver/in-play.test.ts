import { expect, test } from 'vitest';
import { chancesOf } from '#shared/dice/chances';
import { seeded } from '#shared/dice/roller';
import { answered, replayStep } from '#shared/engine/run';
import { isStat } from '#shared/engine/umpire';
import { duel } from '#shared/games/duel/duel';
import { oddsInPlay } from '#shared/games/duel/solver/in-play';
import { expectOdds, fight, randomDuel } from '../../../support/duel';
import { oneIn, oneOf, randomValue } from '../../../support/random-play';
import { seeds } from '../../../support/fuzzing';

/** Each way of answering the prompt, with its chance. A choice is made as the app would make it. */
function answersTo(prompt) {
  if (prompt.type === 'choice') return [{ answer: { type: 'option', id: prompt.options[0].id }, chance: 1 }];
  return chancesOf(prompt).map(({ value, chance }) => ({ answer: { type: 'reading', value }, chance }));
}

test('the odds at every prompt are the mean of the odds after each answer, corrections or not', () => {
  const reached = new Set();
  for (const seed of seeds(120)) {
    const draw = seeded(seed);
    const { setup } = randomDuel(draw, { mostHealth: 7, mostAttack: 3 });
    let before = duel.game.start(setup);
    let inputs = [];
    const runWith = (...more) => replayStep(duel.game, setup, before, [...inputs, ...more]).run;

    for (let prompts = 0; prompts < 20 && !duel.game.result(before, setup); prompts++) {
      const run = runWith();
      if (!run.prompt) {
        [before, inputs] = [run.state, []];
      } else if (oneIn(draw, 8)) {
        // A Health or an Attack of 20 would make the test slow.
        const values = duel.game.correctable(run.state, run.setup);
        const { path, field } = oneOf(
          draw,
          values.filter(({ path, field }) => !isStat(path) || !['health', 'attack'].includes(field.id)),
        );
        inputs.push({ type: 'correction', values: [{ path, from: null, to: randomValue(draw, field) }] });
      } else {
        reached.add(run.prompt.id);
        const answers = answersTo(run.prompt).map(({ answer, chance }) => ({
          input: answered(run.prompt, answer, 'app'),
          chance,
        }));
        const mean = { win: 0, loss: 0, draw: 0, turns: 0 };
        for (const { input, chance } of answers) {
          const after = oddsInPlay(runWith(input));
          for (const key in mean) mean[key] += chance * after[key];
        }
        expectOdds(oddsInPlay(run), mean, `seed ${seed} at ${run.prompt.id}`);
        inputs.push(oneOf(draw, answers).input);
      }
    }
  }
  expect([...reached].sort()).toEqual(duel.game.prompts.toSorted());
});

test('a finished fight is certain', () => {
  const game = fight({}, {}, { blue: { health: 1 } }).play([6, 1, 1], [6]);
  expect(oddsInPlay(game)).toEqual({ win: 1, loss: 0, draw: 0, turns: 1 });
});

test('a fight too large to solve has no odds, and still plays', () => {
  const game = fight(
    { health: 99, rules: ['swift'] },
    {},
    { active: null, options: { swiftStarts: 'best' } },
  );
  expect(oddsInPlay(game)).toBeNull();
  expect(game.play('second').asks()).toBe('Blue hit 3');
});
