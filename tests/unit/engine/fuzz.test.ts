import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '#shared/app/games';
import { choose, note } from '#shared/engine/procedure';
import { EXAMPLES } from '#shared/games/home-made/examples';
import { ruleSetFrom } from '#shared/games/home-made/home-made';
import { fuzz } from '../support/fuzzer';
import { toyGame } from '../support/toy-game';

const examples = EXAMPLES.map((example) => ruleSetFrom(example.name, example));

test.each([toyGame(), ...RULE_SETS, ...examples])(
  '$id survives random play under random house rules',
  (rules) => {
    expect(() => fuzz(rules, { games: 20 })).not.toThrow();
  },
);

describe('the fuzzer finds', () => {
  const sound = toyGame().game;
  let calls = 0;
  test.each([
    ['a crash', { correctable: () => null }, /seed \d+/],
    ['a dead end', { step: () => choose({ id: 'act', side: 0 }, []) }, /dead end/],
    ['an endless game', { result: () => null }, /endless game/],
    ['a prompt never reached', { prompts: [...sound.prompts, 'retreat'] }, /never reached: retreat/],
    ['a prompt not declared', { prompts: ['act'] }, /"aim" is not declared/],
    [
      'a state that is not JSON',
      { start: (setup) => ({ ...sound.start(setup), range: Infinity }) },
      /plain JSON|saved and loaded/,
    ],
    [
      'a step that does not repeat itself',
      {
        *step(state) {
          yield note('wounds', { wounds: calls++ });
          yield* sound.step(state);
        },
      },
      /saved and loaded|redo/,
    ],
  ])('%s', (_, fault, message) => {
    expect(() => fuzz(toyGame(fault), { games: 30, mostActions: 300 })).toThrow(message);
  });
});
