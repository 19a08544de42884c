import { describe, expect, test } from 'vitest';
import { seeded } from '#shared/dice/roller';
import { faultIn } from '#shared/engine/answers';
import { playOut } from '#shared/engine/autoplay';
import { askBot, botAt } from '#shared/games/skirmash/bots/decide';
import { reasonWords } from '#shared/games/skirmash/bots/reasons';
import { skirmash } from '#shared/games/skirmash/skirmash';
import { isAlive, openingState } from '#shared/games/skirmash/state';
import { BASE_RADIUS, BOT_IDS, onTable } from '#shared/games/skirmash/table/setting';
import { groundOf } from '#shared/table/ground';
import { inSight } from '#shared/table/sight';
import { SEED, tries } from '../../support/fuzzing';
import { oneOf } from '../../support/random-play';
import { setupOf } from '../../support/script';
import {
  apart,
  boardOf,
  faultInPath,
  lengthOf,
  piece,
  randomTableSetup,
  tableGame,
} from '../../support/table';

const HOUSE = piece('building', 12, 12, 4, 4);

function ask(bot, { setup, state, prompt }) {
  const { answer, reason } = askBot(bot, structuredClone({ setup, state, prompt, seed: 1 }), 3000);
  return { given: answer.id ?? answer.facts, why: reasonWords(reason, setup) };
}

/** Lets a bot answer up to the next dice, and gives what it said first. */
function letPlay(bot, game) {
  const { why } = ask(bot, game);
  while (game.prompt.type !== 'dice') game.play(ask(bot, game).given);
  return why;
}

/** Plays a game in which `pick` names the bot for each prompt, and checks every answer and every move. */
function playChecked(seed, pick) {
  const setup = randomTableSetup(seeded(seed, -1));
  const { board } = setup.scenario.table;
  let before;
  let moves = 0;
  playOut(skirmash.game, setup, seed, {
    decide(prompt, state) {
      before = structuredClone(state);
      const { answer, reason } = askBot(pick(), { setup, state, prompt, seed }, 60);
      expect(state).toEqual(before);
      expect(faultIn(prompt, answer) ?? skirmash.game.refusal(prompt, answer, state, setup)).toBeNull();
      expect(answer.id).not.toBe('end-game');
      expect(reasonWords(reason, setup)).not.toMatch(/undefined|NaN|A unit/);
      return answer;
    },
    onLine({ type, id, about }) {
      if (type !== 'note' || id !== 'moved') return;
      moves++;
      const { figure, path, cost } = about;
      const others = Object.values(before.figures).filter(
        (each) => each.id !== figure && isAlive(each, setup.options),
      );
      const enemies = others.filter(({ side }) => side !== before.figures[figure].side);
      const placeOf = ({ id }) => before.places[id];
      expect(path[0]).toEqual(before.places[figure]);
      expect(faultInPath(path, BASE_RADIUS, board, enemies.map(placeOf))).toBeNull();
      expect(others.filter((other) => apart(placeOf(other), path.at(-1)) < 2 * BASE_RADIUS - 1e-5)).toEqual(
        [],
      );
      expect(lengthOf(path)).toBeLessThan(cost + 0.005);
      expect(cost).toBeLessThanOrEqual(before.activation.actions);
    },
  });
  return moves;
}

describe('under random house rules, on random tables, every answer is legal and every move sound', () => {
  const FEWEST_MOVES = 5;

  /** Some games are all shooting, so more are played until enough moves have been checked. */
  function movesIn(games, pick) {
    let moves = 0;
    for (let game = 0; game < tries(games) || (moves < FEWEST_MOVES && game < 100); game++)
      moves += playChecked(SEED + game, pick);
    return moves;
  }

  test.each([
    ['random', 8],
    ['greedy', 8],
    ['best', 1],
  ])('from %s', (bot, games) => {
    expect(movesIn(games, () => bot)).toBeGreaterThanOrEqual(FEWEST_MOVES);
  });

  test('from a bot that takes over in mid-activation, as a hint does', () => {
    const draw = seeded(SEED);
    expect(movesIn(2, () => oneOf(draw, BOT_IDS))).toBeGreaterThanOrEqual(FEWEST_MOVES);
  });
});

test.each(BOT_IDS)('%s answers the same whatever it was asked before', (bot) => {
  const setup = onTable(
    setupOf(skirmash, [
      [{}, { combat: 5 }],
      [{}, { combat: 1 }],
    ]),
    {
      board: boardOf(HOUSE, piece('wall', 6, 12, 4, 0.4)),
      places: {},
      players: [bot, bot],
    },
  );
  const asked = [];
  playOut(skirmash.game, setup, 3, {
    decide(prompt, state) {
      const situation = structuredClone({ setup, state, prompt, seed: 3 });
      asked.push([situation, askBot(bot, situation, 200)]);
      return asked.at(-1)[1].answer;
    },
  });
  expect(asked.length).toBeGreaterThan(10);
  // Another table, which empties what is kept of this one.
  ask(bot, tableGame([{ at: [1, 1] }], [{ at: [9, 9] }]).play('a1', 3));
  for (const [situation, decision] of asked.toReversed())
    expect(askBot(bot, situation, 200)).toEqual(decision);
});

test('a prompt is a bot’s only if its side is', () => {
  const plain = setupOf(skirmash, [[{}], [{}]]);
  const setup = onTable(plain, { board: boardOf(), places: {}, players: ['person', 'greedy'] });
  expect([0, 1, null].map((side) => botAt(setup, { side }))).toEqual([null, 'greedy', null]);
  expect(() => askBot('best', { setup: plain, state: openingState(plain) })).toThrow(
    /only play on the virtual table/,
  );
});

test('a figure that is hemmed in ends its activation', () => {
  const game = tableGame(
    [{ at: [0.492, 0.492] }],
    [{ at: [20, 20] }],
    [piece('building', 1.984, 1, 2, 4), piece('building', 1, 1.984, 4, 2)],
  ).play('a1', 6);
  expect(BOT_IDS.map((bot) => ask(bot, game).given)).toEqual(['done', 'done', 'done']);
});

describe('greedy', () => {
  test('activates the figure that can do most harm', () => {
    const game = tableGame(
      [
        { at: [4, 20], combat: 5 },
        { at: [8, 20], combat: 1 },
      ],
      [{ at: [4, 4] }],
    );
    expect(ask('greedy', game)).toEqual({ given: 'a2', why: 'a2 can do the most harm just now.' });
  });

  test('shoots every die at the enemy that it is likeliest to kill', () => {
    const game = tableGame([{ at: [12, 20] }], [{ at: [4, 4] }, { at: [20, 4], stamina: 1 }]).play('a1', 4);
    expect(letPlay('greedy', game)).toBe('a1 shoots 4 dice at b2 (68% to kill).');
    expect(game.prompt).toMatchObject({ id: 'hit', count: 4, about: { target: 'b2' } });
  });

  test('pays an action to see round a corner', () => {
    const game = tableGame([{ at: [13.5, 15] }], [{ at: [13.9, 2] }], [HOUSE]).play('a1', 6);
    letPlay('greedy', game);
    expect(game.prompt).toMatchObject({ id: 'hit', count: 5 });
  });

  test('charges, and shoots with what is left', () => {
    const game = tableGame([{ at: [12, 16], combat: 5 }], [{ at: [12, 12], combat: 1 }]).play('a1', 6);
    expect(letPlay('greedy', game)).toMatch(/^a1 charges b1/);
    letPlay('greedy', game.play(1));
    expect(game.prompt).toMatchObject({ id: 'hit', count: 2 });
  });

  test('takes its free melee before it walks off for a better shot', () => {
    const enemies = [
      { at: [13.5, 15.984], combat: 5, stamina: 5 },
      { at: [13.9, 2], stamina: 1, manoeuvre: 1 },
    ];
    const game = tableGame([{ at: [13.5, 15], combat: 2 }], enemies, [HOUSE]).play('a1', 6);
    expect(ask('greedy', game).given).toBe('melee');
    letPlay('greedy', game);
    letPlay('greedy', game.play(0));
    expect(game.prompt).toMatchObject({ id: 'hit', about: { target: 'b2' } });
  });

  test('steps back to shoot, if it may not shoot from contact', () => {
    const options = { shootInContact: 'forbidden' };
    const game = tableGame([{ at: [12, 12.984] }], [{ at: [12, 12], stamina: 5 }], [], options).play('a1', 6);
    expect(ask('greedy', game).given).toBe('melee');
    letPlay('greedy', game);
    letPlay('greedy', game.play(0));
    expect(game.prompt).toMatchObject({ id: 'hit', count: 5 });
  });

  test('shoots before it charges, if it may not shoot from contact', () => {
    const options = { shootInContact: 'forbidden' };
    const game = tableGame([{ at: [12, 14.9] }], [{ at: [12, 12], stamina: 5 }], [], options).play('a1', 6);
    expect(letPlay('greedy', game)).toMatch(/^a1 shoots 4 dice at b1 .* with a charge to follow/);
  });

  test('closes when it has nothing to attack', () => {
    const game = tableGame([{ at: [12, 22] }], [{ at: [12, 8] }], [piece('building', 12, 12, 12, 4)]).play(
      'a1',
      3,
    );
    expect(letPlay('greedy', game)).toBe('a1 closes on b1.');
    expect(game.notes('moved')).toMatchObject([{ cost: 3 }]);
  });
});

describe('best', () => {
  const sniper = { combat: 1, manoeuvre: 5, stamina: 1 };

  test('keeps an action back from a sure shot, to get out of sight', () => {
    const blue = [
      { at: [17, 2], ...sniper },
      { at: [19, 2], manoeuvre: 1, combat: 1, stamina: 1 },
    ];
    const game = tableGame([{ at: [16, 15], ...sniper }], blue, [piece('building', 10, 12, 12, 4)]).play(
      'a1',
      10,
    );
    expect(letPlay('best', game)).toMatch(/at b1 .*keeping \d actions? for a move/);
    letPlay('best', game.play(3, 0));
    expect(
      inSight(groundOf(game.setup.scenario.table.board), game.state.places.a1, game.state.places.b2),
    ).toBe(false);
  });

  test('shoots the enemy that has yet to act', () => {
    const blue = [
      { at: [4, 4], ...sniper },
      { at: [20, 4], ...sniper },
    ];
    const tired = (state) => void (state.figures.b1.exhausted = true);
    const game = tableGame([{ at: [12, 20], ...sniper }], blue, [], {}, tired).play('a1', 6);
    expect([ask('greedy', game).given, ask('best', game).given]).toEqual(['shoot:b1', 'shoot:b2']);
  });

  test('with the last activation of the game, goes for the kill that wins and not for more wounds', () => {
    const blue = [
      { at: [4, 4], stamina: 5, manoeuvre: 5 },
      { at: [20, 4], stamina: 2, manoeuvre: 1 },
    ];
    const game = tableGame([{ at: [12, 20], combat: 1 }], blue, [], {}, (state) => {
      state.round = 4;
      state.figures.b1.exhausted = state.figures.b2.exhausted = true;
    }).play('a1', 4);
    expect([ask('greedy', game).given, ask('best', game).given]).toEqual(['shoot:b1', 'shoot:b2']);
  });
});
