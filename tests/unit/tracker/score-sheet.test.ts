import { describe, expect, test } from 'vitest';
import { ruleSet } from '#shared/app/games';
import { readImport } from '#shared/app/read-import';
import { elapsed, MINUTE } from '#shared/base/clock';
import { withInitials } from '#shared/base/fields';
import { datasheetOf } from '#shared/engine/datasheet';
import { advance } from '#shared/engine/procedure';
import { missionSchema } from '#shared/engine/sheet/mission';
import { reckon, totalsIn } from '#shared/engine/sheet/totals';
import { deleteForGood } from '#shared/records/bin';
import { importShared, writeShared } from '#shared/records/sharing';
import { SCORED_ID } from '#shared/rules/games';
import { lineUp } from '#shared/rules/line-up';
import { clocksAfter, withClocksRunning } from '#shared/tracker/clocks';
import { candidatesFor } from '#shared/tracker/line-ups';
import { SHARED_MISSION } from '#shared/tracker/missions/missions';
import { SHIPPED_MISSIONS } from '#shared/tracker/missions/shipped';
import { rematchOf } from '#shared/tracker/rematch';
import { applyDamage } from '#shared/tracker/scored/damage';
import { MOVE } from '#shared/tracker/scored/moves';
import { phasesAt, remindersOf, usesOf } from '#shared/tracker/scored/reminders';
import { deckOf } from '#shared/tracker/sheet-play';
import { verdictOf } from '#shared/tracker/sheet-words';
import { newGame, resultInWords } from '#shared/tracker/stored-games';
import { fuzz } from '../support/fuzzer';
import { oneOf } from '../support/random-play';
import { plainReport } from '../support/reports';
import { workbench } from '../support/stocked/library';
import { playerOf } from '../support/stocked/playing';
import { beginScored } from '../support/stocked/scored';

const [CHOSEN, DRAWN, GROUND, SKIRMISH, PLAIN] = SHIPPED_MISSIONS;
const member = (name, count, wounds) => ({
  profileId: '',
  name,
  stats: {},
  count,
  datasheet: datasheetOf({ wounds }),
});
const army = (name, datasheet = datasheetOf()) => ({
  armyId: null,
  name,
  colour: '#123456',
  traits: {},
  units: [
    {
      id: 'u',
      name: `${name} guard`,
      traits: {},
      datasheet,
      members: [member('Chief', 1, 3), member('Guard', 4, 2)],
    },
  ],
});
const ARMED = [
  { name: 'Ann', force: army('Red') },
  { name: 'Bo', force: army('Blue') },
];
const begin = (mission, entrants = ['Ann', 'Bo']) => beginScored(workbench(), entrants, mission);
const score = (side, line, round, points) => ({ is: 'score', side, line, round, points });
const totals = (game) => totalsIn(game.now().state, game.now().setup);
const endTurns = (game, count) => Array.from({ length: count }, () => game.move({ is: 'turn' }));

function beginWithSheet(id) {
  const bench = workbench();
  const rules = ruleSet(id);
  const options = withInitials(rules.options);
  const sides = candidatesFor(rules, bench.library)
    .slice(0, 2)
    .map(({ force }) => force);
  const sheet = { mission: PLAIN, seats: [{}, {}], minutes: 0, minutesEach: 0 };
  const setup = {
    options,
    houseRules: null,
    sides,
    scenario: withInitials(rules.game.scenario(options)),
    sheet,
  };
  return playerOf(bench, bench.apply(newGame(rules, setup, 1, bench.library)));
}

describe('caps', () => {
  const lines = (first = {}) => [
    { id: 'a', name: 'A', ...first },
    { id: 'b', name: 'B' },
  ];
  test.each([
    [
      'none',
      { lines: lines() },
      [
        [20, 20, -5],
        [4, 4, 4],
      ],
      57,
    ],
    [
      'a line in a round',
      { lines: lines({ roundCap: 15 }) },
      [
        [15, 15, -5],
        [4, 4, 4],
      ],
      47,
    ],
    [
      'a line in all',
      { lines: lines({ cap: 30 }) },
      [
        [20, 10, -5],
        [4, 4, 4],
      ],
      47,
    ],
    [
      'a round',
      { lines: lines(), roundCap: 22 },
      [
        [20, 20, -5],
        [2, 2, 4],
      ],
      53,
    ],
    [
      'the game',
      { lines: lines(), cap: 30 },
      [
        [20, 6, -5],
        [4, 0, 4],
      ],
      39,
    ],
  ])('%s, with a bonus outside it', (_, caps, counted, total) => {
    const mission = missionSchema.parse({
      name: '',
      rounds: 3,
      bonuses: [{ id: 'p', name: '', points: 10 }],
      ...caps,
    });
    const column = {
      scores: [
        [20, 20, -5],
        [4, 4, 4],
      ],
      bonuses: [true],
    };
    expect(reckon(mission, column)).toMatchObject({ counted, total });
  });
});

test('five rounds take ten ends of turn, and the record then has the players, factions, mission and scores', () => {
  const bench = workbench();
  const game = beginScored(bench, [{ name: ' ann ', faction: 'Orks' }, 'Bo'], CHOSEN);
  game.write(score(1, 'primary', 2, 10));
  endTurns(game, 10);
  game.write({ is: 'bonus', side: 0, bonus: 'painted', earned: true });
  game.write(score(0, 'first', 5, 4));
  game.move({ is: 'finish' });
  const [ann, bo] = bench.library.all('player');
  expect(game.game()).toMatchObject({
    sides: [{ name: 'ann', playerId: ann.id, faction: 'Orks' }, { playerId: bo.id }],
    mission: CHOSEN.name,
    score: [14, 10],
    result: { winner: 0 },
    endedAt: expect.any(String),
  });
  expect(plainReport(game.rules, game.play())).toContain(
    'ann: 14 (Primary 0, Secondary 1 4, Secondary 2 0, Painted army 10)',
  );

  bench.apply(deleteForGood([ann], bench.library));
  expect(game.game().sides[0].playerId).toBeUndefined();
  const { rules, setup } = rematchOf(game.rules, game.play().opening.setup, bench.library);
  expect(() => bench.apply(newGame(rules, setup, 2, bench.library))).not.toThrow();
});

test('a cell that is corrected after the end changes the winner, and an undo changes it back', () => {
  const game = begin(PLAIN);
  game.write(score(0, 'points', 1, 3));
  game.move({ is: 'finish' });
  const { endedAt } = game.game();
  game.write(score(1, 'points', 1, 5));
  expect([resultInWords(game.game()), game.game().endedAt]).toEqual(['Bo wins 5–3', endedAt]);
  game.undo();
  expect(resultInWords(game.game())).toBe('Ann wins 3–0');
});

test('a victory that the players give stands against the score', () => {
  const game = begin(PLAIN);
  game.write(score(0, 'points', 1, 3));
  game.move({ is: 'victory', side: 1 });
  expect(game.game()).toMatchObject({ result: { winner: 1 }, score: [3, 0] });
});

test('six take their turns in order from whoever goes first, and the best two being level is a draw', () => {
  const game = begin(PLAIN, ['A', 'B', 'C', 'D', '', { faction: 'A' }]);
  expect(game.game().name).toBe('A, B, C, D, Player 5 and A (2)');
  game.move({ is: 'first', side: 4 });
  const order = Array.from({ length: 7 }, () => {
    const { active } = game.rules.game.view(game.now().state, game.now().setup);
    game.move({ is: 'turn' });
    return active;
  });
  expect(order).toEqual([4, 5, 0, 1, 2, 3, 4]);
  for (const side of [2, 5]) game.write(score(side, 'points', 1, 7));
  game.move({ is: 'finish' });
  expect(resultInWords(game.game())).toBe('A draw, 7–7–0–0–0–0');
});

test('one person cannot have two seats', () => {
  expect(() => begin(PLAIN, ['Ann', 'ANN'])).toThrow('Ann is entered twice.');
});

describe('resources', () => {
  const held = (game) => game.now().state.sheet.map(({ resources }) => resources[0]);
  const own = { ...PLAIN, resources: [{ id: 'cp', name: '', initial: 1, gain: 2, when: 'own-turn' }] };
  test.each([
    [
      'every turn',
      CHOSEN,
      [
        [1, 1],
        [2, 2],
        [3, 3],
      ],
    ],
    [
      'in their owner’s turn',
      own,
      [
        [3, 1],
        [3, 3],
        [5, 3],
      ],
    ],
    [
      'afresh each round',
      GROUND,
      [
        [4, 4],
        [4, 4],
        [4, 4],
      ],
    ],
    [
      'each round of one shared turn',
      SKIRMISH,
      [
        [3, 3],
        [4, 4],
        [5, 5],
      ],
    ],
  ])('are gained %s', (_, mission, expected) => {
    const game = begin(mission);
    expect(expected.map(() => [held(game), game.move({ is: 'turn' })][0])).toEqual(expected);
  });

  test('the first player’s gain goes with the first turn', () => {
    const game = begin(own);
    game.move({ is: 'first', side: 1 });
    expect(held(game)).toEqual([1, 3]);
  });
});

test('cards are dealt in one order, score under their line’s cap, and do not come round again', () => {
  const game = begin({ ...DRAWN, lines: [DRAWN.lines[0], { ...DRAWN.lines[1], cap: 3 }] });
  const deck = (side) => deckOf(DRAWN, game.now().state.sheet[side], 1, side).map(({ id }) => id);
  const [first, second, ...rest] = deck(0);
  expect(deck(1)).not.toEqual(deck(0));
  game.write({ is: 'draw', side: 0, cards: [first, second] });
  game.write({ is: 'card', side: 0, card: first, round: 1, points: 5 });
  game.write({ is: 'card', side: 0, card: second, round: 1, points: null });
  expect([deck(0), totals(game)]).toEqual([rest, [3, 0]]);
  expect(() => game.write({ is: 'card', side: 0, card: first, round: 1, points: 5 })).toThrow('not in hand');
});

test.each([
  [
    'loses what is over',
    [{ damage: 5 }, { damage: 1 }],
    1,
    [
      [1, 0],
      [3, 1],
    ],
  ],
  [
    'may spill over',
    [{ damage: 9, spills: true }],
    4,
    [
      [1, 1],
      [0, 0],
    ],
  ],
  [
    'goes to the member named, and then to the rest',
    [
      { damage: 3, member: 0 },
      { damage: 2, member: 0 },
    ],
    2,
    [
      [0, 0],
      [3, 0],
    ],
  ],
])('damage %s', (_, blows, slain, groups) => {
  const { state, setup } = begin(PLAIN, ARMED).now();
  expect(advance(applyDamage({ state, setup }, 'B', blows, 'A'), undefined).value).toBe(slain);
  expect(state.units.B.groups.map(({ left, damage }) => [left, damage])).toEqual(groups);
});

test('a wound given back to a unit that has just lost a model stands it up again', () => {
  const game = begin(PLAIN, ARMED);
  for (const is of ['wound', 'wound', 'heal']) game.move({ is, unit: 'A', member: 1 });
  expect(game.now().state.units.A.groups[1]).toMatchObject({ left: 4, damage: 1 });
});

test('a charge is forgotten at the end of the turn, and a reserve is not', () => {
  const game = begin(PLAIN, ARMED);
  game.act({ type: 'marks', unit: 'A', markers: ['Charged', 'In reserve'], note: '' });
  game.move({ is: 'turn' });
  expect(game.now().state.umpire.marks.A.markers).toEqual(['In reserve']);
});

test('the chess clock follows the turn, and both clocks stop at the end', () => {
  const game = begin(PLAIN);
  const at = (minutes) => ({ run: 'a', up: minutes * MINUTE, wall: 0 });
  let { clocks } = withClocksRunning(game.game(), game.now().setup, at(0));
  clocks = clocksAfter(clocks, { from: 0, to: 1, over: false }, at(3));
  clocks = clocksAfter(clocks, { from: 1, to: null, over: true }, at(8));
  expect([clocks.whole, ...clocks.sides].map((clock) => elapsed(clock, at(60)) / MINUTE)).toEqual([8, 3, 5]);
});

test('a mission’s phase finds the army’s abilities for it, and a once-a-game one is ticked by unit', () => {
  const abilities = [
    { name: 'Volley', text: 'Once per battle, in your Shooting phase, shoot twice.' },
    { name: 'Cleave', text: 'In the Combat phase, strike first.' },
  ];
  const reminders = remindersOf(army('Red', datasheetOf({ abilities })), () => undefined);
  const due = (at) => phasesAt(reminders, CHOSEN.phases, at).flatMap((phase) => phase.abilities);
  expect([1, 2, 4].map((at) => due(at).map(({ name }) => name))).toEqual([[], ['Volley'], ['Cleave']]);
  expect(usesOf(due(2)[0])).toEqual([{ by: 'Red guard', ability: 'Volley (Red guard)' }]);
});

test.each(['skirmash', 'para-bellum', 'ancients', 'any-game'])(
  'a game of %s scores on a sheet at any prompt',
  (id) => {
    const game = beginWithSheet(id);
    game.playOn(({ steps }) => steps >= 2);
    game.act({ type: 'sheet', edit: score(1, 'points', 1, 4) });
    expect(totals(game)).toEqual([0, 4]);
    game.undo();
    expect(totals(game)).toEqual([0, 0]);
  },
);

test('when another game’s rules end it, the sheet says who has won', () => {
  for (const side of [0, 1]) {
    const game = beginWithSheet('skirmash');
    game.act({ type: 'sheet', edit: score(side, 'points', 1, 4) });
    while (!game.game().result) {
      const { prompt } = game.now();
      if (prompt.type === 'choice')
        game.act({ type: 'answer', answer: { type: 'option', id: prompt.options[0].id } });
      else game.playOn((_, { now }) => now().prompt.type === 'choice');
    }
    expect(game.game().result).toEqual({ winner: side });
    expect(verdictOf(game.rules, game.now().state, game.now().setup)).toContain('The score sheet decides');
  }
});

describe('a mission’s file', () => {
  const { text } = writeShared(SHARED_MISSION, DRAWN);

  test('comes back whole, and a second import doubles nothing', async () => {
    const { library, apply } = workbench();
    const { contents } = await readImport(`Here it is:\n${text}`);
    const id = apply(importShared(SHARED_MISSION, contents, library));
    expect(library.get('mission', id)).toEqual({ ...DRAWN, kind: 'mission', id });
    expect(importShared(SHARED_MISSION, contents, library)).toMatchObject({ id, change: { put: [] } });
    apply(importShared(SHARED_MISSION, { ...contents, rounds: 4 }, library));
    expect(library.all('mission').map(({ name }) => name)).toEqual([DRAWN.name, `${DRAWN.name} (2)`]);
  });

  test.each([
    [text.slice(0, 300), 'cut off'],
    [text.replace('"version": 1', '"version": 2'), 'newer Sandtable'],
    [text.replace('"rounds": 5', '"rounds": 500'), 'at rounds: it can be at most 30'],
    [text.replace('"order-2"', '"order-1"'), 'the same id'],
  ])('is refused with the reason if it is faulty (%#)', async (faulty, reason) => {
    await expect(readImport(faulty)).rejects.toThrow(reason);
  });
});

test('scored games played at random all end', () => {
  const rules = ruleSet(SCORED_ID);
  const setup = (draw) => {
    const sides = Array.from({ length: draw(2, 6) }, (_, side) => army(`Side ${side}`));
    const sheet = {
      mission: oneOf(draw, SHIPPED_MISSIONS),
      seats: sides.map(() => ({})),
      minutes: 0,
      minutesEach: 0,
    };
    return lineUp(rules, { options: {}, houseRules: null, scenario: {}, sides, sheet });
  };
  const action = (draw, { prompt, state }) => {
    if (prompt.id !== MOVE) return null;
    const options = prompt.options.filter(
      ({ id }) => state.stage !== 'playing' || !/^(finish|victory)/.test(id),
    );
    return {
      type: 'answer',
      answer: { type: 'option', id: draw(0, 2) ? oneOf(draw, options).id : options[0].id },
    };
  };
  expect(() => fuzz(rules, { games: 10, player: { setup, action }, prompts: [MOVE] })).not.toThrow();
});
