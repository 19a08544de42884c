import { describe, expect, test } from 'vitest';
import { ruleSet } from '#shared/app/games';
import { SHIPPED_SCENARIOS } from '#shared/app/scenarios';
import { withInitials } from '#shared/base/fields';
import { groupsOf } from '#shared/base/groups';
import { plainAnswer } from '#shared/engine/answers';
import { sheetIn } from '#shared/engine/sheet/sheet';
import { totalsIn } from '#shared/engine/sheet/totals';
import { askBot } from '#shared/games/skirmash/bots/decide';
import { courseOf } from '#shared/reports/course';
import { SCORED_ID } from '#shared/rules/games';
import { blankScenario, faultsIn } from '#shared/scenarios/edits';
import { forceWarnings } from '#shared/scenarios/forces';
import { isScenarioPrompt } from '#shared/scenarios/play/words';
import { scenarioSchema } from '#shared/scenarios/scenario';
import { unitsFrom, zone } from '#shared/scenarios/writing';
import { piece } from '#shared/table/layouts/pieces';
import { areasNamed, isInside } from '#shared/table/zones';
import { fuzz } from '../support/fuzzer';
import { plainReport } from '../support/reports';
import { botGame, stagedGame } from '../support/scenarios';
import { storedGame } from '../support/stored-game';

const figure = (name, count = 1, stats = { manoeuvre: 3, combat: 3, stamina: 3 }) => ({
  id: '',
  name,
  traits: {},
  members: [{ profileId: '', name, stats, count }],
});

/** Two turns between one unit of each sample, unless `parts` say otherwise. */
function scenarioFor(id, { units, ...parts } = {}) {
  const rules = ruleSet(id);
  const blank = blankScenario(rules);
  const [first] = rules.samples[0].units;
  const sampled = unitsFrom({ units: [{ ...first, name: 'Guard' }] })('Guard');
  const sides = blank.sides.map((side, at) => ({ ...side, units: units?.[at] ?? sampled }));
  return scenarioSchema.parse({ ...blank, turns: 2, sides, ...parts });
}

/** A game in which nobody does anything, and that stops at each of the scenario's prompts. */
function idle(scenario, players?) {
  const { rules, setup } = stagedGame(scenario, players);
  const game = storedGame(rules.game, setup);
  const act = (answer) => game.act({ type: 'answer', answer });
  const QUIET = ['finish', 'next-turn', 'done'];

  function next() {
    for (let now = game.present(); now.prompt && !isScenarioPrompt(now.prompt); now = game.present()) {
      const { prompt } = now;
      const quiet = prompt.id !== 'scored-move' && prompt.options?.find(({ id }) => QUIET.includes(id));
      if (prompt.type === 'dice') game.act({ type: 'roll', until: 'rolled' });
      else act(quiet ? { type: 'option', id: quiet.id } : plainAnswer(prompt));
    }
    const { prompt, setup } = game.present();
    return prompt && rules.game.words(setup).prompt(prompt).text;
  }

  function kill(id) {
    game.act({ type: 'correction', values: [{ path: ['figures', id, 'wounds'], from: 0, to: 3 }] });
  }

  return {
    ...game,
    rules,
    next,
    kill,
    done: () => act({ type: 'option', id: 'done' }),
    throws: (face) => act({ type: 'faces', faces: [face] }),
    tell: (facts) => act({ type: 'facts', facts }),
    totals: () => totalsIn(game.present().state, setup),
    names: (side) => game.present().setup.sides[side].units.map(({ name }) => name),
  };
}

describe('the shipped scenarios', () => {
  test('are two for each of six rule sets', () => {
    const counts = groupsOf(SHIPPED_SCENARIOS, ({ ruleSet }) => ruleSet);
    expect(counts.map(({ length }) => length)).toEqual([2, 2, 2, 2, 2, 2]);
  });

  test.each(SHIPPED_SCENARIOS)('$name is sound, and the fuzzer plays it to its end', (scenario) => {
    const { rules, setup } = stagedGame(scenario);
    expect([...faultsIn(scenario, 'turn'), ...forceWarnings(scenario, rules, setup)]).toEqual([]);
    fuzz(rules, { games: 1, player: { setup: () => setup }, prompts: ['scenario-objectives'] });
  });
});

describe.each(['skirmash', 'horse-and-musket', 'para-bellum', 'any-game', SCORED_ID])('under %s', (id) => {
  test('troops arrive, an event is read, and the objectives decide the game at the limit', () => {
    const plain = scenarioFor(id);
    const game = idle(
      scenarioFor(id, {
        arrivals: [
          { id: 'a', name: '', side: 1, turn: 2, units: [{ ...plain.sides[0].units[0], name: 'Relief' }] },
        ],
        events: [{ id: 'a', name: 'Rain', text: 'No fire.', turn: 2 }],
        objectives: [
          { id: 'mill', name: 'The mill', from: 1 },
          { id: 'carts', name: 'Carts', for: 'count', side: 1, points: 2 },
        ],
      }),
    );
    expect(game.next()).toMatch(/^How do the objectives stand at the end of (turn|round) 1/);
    game.tell({ mill: '0' });
    expect(game.next()).toBe('Rain. No fire.');
    game.done();
    expect(game.next()).toMatch(/^Reinforcements for Blue: Relief/);
    game.done();
    expect(game.names(1).at(-1)).toMatch(/^Relief/);
    expect(game.next()).toMatch(/^The game is over/);
    game.tell({ mill: '0', 'carts:1': 2 });
    expect([game.totals(), game.present().result]).toEqual([[2, 4], { winner: 1 }]);
    const { turns } = courseOf(game.rules, game.play);
    expect(turns.map(({ scores }) => scores)).toEqual([
      [1, 0],
      [2, 4],
    ]);
    const report = plainReport(game.rules, game.play);
    expect(report).toMatch(/“Rain”.*Relief/s);
    expect(report).toMatch(/Relief.* (to reinforce|for) Blue|for Blue in the shape of .*Relief/);
    expect(report).not.toMatch(/objective( was|:)/i);
    game.undo();
    expect([game.totals(), game.present().result]).toEqual([[1, 0], null]);
  });
});

test.each(['duel', 'joust'])('a %s ends at the limit, or before', (id) => {
  const game = idle(scenarioFor(id, { turns: 1, objectives: [{ id: 'o', name: 'Favour' }] }));
  expect(game.next()).toMatch(/^The game is over/);
  game.tell({ o: '1' });
  expect(game.present().result).toEqual({ winner: 1 });
});

const skirmish = (parts) => scenarioFor('skirmash', { units: [[figure('Ann')], [figure('Bo')]], ...parts });

test('a roll is made again each turn, does not say what it is for, and is undone with its troops', () => {
  const arrivals = [{ id: 'a', name: 'Ambush', turn: 1, roll: 5, units: [figure('Cy', 2)] }];
  const game = idle(skirmish({ turns: 3, arrivals }));
  expect(game.next()).toBe('Roll to see whether something happens: 5+');
  expect(game.present().prompt.side).toBeNull();
  game.throws(4);
  expect([game.next(), game.present().state.round]).toEqual(['Roll to see whether something happens: 5+', 2]);
  game.throws(5);
  game.done();
  expect(game.names(0)).toEqual(['Ann', 'Cy C', 'Cy D']);
  game.undo();
  expect(game.names(0)).toEqual(['Ann']);
  game.redo();
  expect(game.next()).toBeNull();
});

test('a zone that two objectives share is asked about once', () => {
  const objectives = [
    { id: 'a', name: '', zone: 'South edge', side: 0 },
    { id: 'b', name: '', zone: 'South edge', side: 1, points: 3 },
  ];
  const game = idle(skirmish({ objectives }));
  game.next();
  expect(game.present().prompt.questions).toHaveLength(1);
  game.tell({ a: '1' });
  expect(game.totals()).toEqual([0, 3]);
});

test('only an event that can happen again does', () => {
  const events = [
    { id: 'a', name: 'Once', turn: 1 },
    { id: 'b', name: 'Again', turn: 1, repeats: true },
  ];
  const game = idle(skirmish({ events }));
  const read = [];
  for (let asked = game.next(); asked; asked = game.next()) {
    read.push(asked);
    game.done();
  }
  expect(read).toEqual(['Once.', 'Again.', 'Again.']);
});

test('without objectives, rules that name no winner leave it to the players', () => {
  const game = idle(scenarioFor('para-bellum', { turns: 1 }));
  expect(game.next()).toBe('The game is over. Who has won?');
  game.act({ type: 'answer', answer: { type: 'option', id: '1' } });
  expect(game.present().result).toEqual({ winner: 1 });
});

test('a side that is wiped out gets its reinforcements at once, and then loses what it would have held', () => {
  const game = idle(
    skirmish({
      turns: 4,
      arrivals: [{ id: 'a', name: '', side: 1, turn: 4, roll: 6, units: [figure('Cy')] }],
      objectives: [
        { id: 'mill', name: '', from: 2 },
        { id: 'cy', name: '', for: 'destroy', unit: 'Cy', points: 10 },
      ],
    }),
  );
  game.kill('B');
  expect(game.next()).toBe('Reinforcements for Blue: Cy.');
  game.done();
  game.kill('C');
  const { state, setup, result } = game.present();
  expect([sheetIn(state, setup)[0].scores, result]).toEqual([[[0, 1, 1, 1], [10]], { winner: 0 }]);
});

test('a unit is paid for once, however many turns it has been dead', () => {
  const units = [[figure('Ann')], [figure('Bo', 2)]];
  const game = idle(
    skirmish({ units, turns: 3, objectives: [{ id: 'k', name: '', for: 'destroy', unit: 'Bo', from: 1 }] }),
  );
  game.kill('B');
  expect([game.next(), game.totals()]).toEqual([null, [1, 0]]);
});

test('a concession ends the game, whatever the points', () => {
  const game = idle(skirmish({ objectives: [{ id: 'mill', name: '', from: 1 }] }));
  game.next();
  game.tell({ mill: '0' });
  game.act({ type: 'correction', values: [{ path: ['ending'], from: 'open', to: 'second' }] });
  expect(game.present().result).toEqual({ winner: 1 });
});

test('a stat of the wrong sort in a file is played as its initial value', () => {
  const { setup } = stagedGame(
    skirmish({ units: [[figure('Ann', 1, { combat: [1], stamina: 5 })], [figure('Bo')]] }),
  );
  const initial = withInitials(ruleSet('skirmash').profile.fields({}));
  expect(setup.sides[0].units[0].members[0].stats).toEqual({ ...initial, stamina: 5 });
});

describe('on the virtual table', () => {
  // A building from edge to edge keeps the sides from doing each other any harm.
  const map = {
    width: 24,
    depth: 24,
    terrain: [
      piece('building', 12, 6, 24, 1),
      zone('Well', [17, 13], [21, 17]),
      zone('Gate', [0, 8], [3, 16]),
      zone('Camp', [0, 20], [24, 24], 0),
    ],
  };
  const well = skirmish({ map, turns: 4, objectives: [{ id: 'w', name: 'Well', zone: 'Well', points: 3 }] });
  const isIn = (name, place) => isInside(areasNamed(map, name)[0], place);

  test.each(['greedy', 'best'])('%s walks to the objective, which is scored unasked', (bot) => {
    const { state, setup, result } = botGame(well, [bot, 'greedy'], 1, 200);
    expect([isIn('Well', state.places.A), totalsIn(state, setup), result]).toEqual([
      true,
      [3, 0],
      { winner: 0 },
    ]);
  });

  test('a bot deploys in its zone opposite its objective, where a person is put in the middle', () => {
    const placeOf = (player) => idle(well, [player, 'person']).present().state.places.A;
    expect(placeOf('person').x).toBe(12);
    const place = placeOf('greedy');
    expect([isIn('Camp', place), place.x >= 17 && place.x <= 21]).toEqual([true, true]);
  });

  test('reinforcements come on in the zone that is named, and a bot lets them', () => {
    const arrivals = [{ id: 'a', name: '', turn: 1, zone: 'Gate', units: [figure('Cy', 3)] }];
    const game = idle(skirmish({ map, arrivals }), ['greedy', 'person']);
    game.act({ type: 'answer', answer: askBot('greedy', { ...game.present(), seed: 1 }).answer });
    const { C, D, E } = game.present().state.places;
    expect([C, D, E].map((place) => isIn('Gate', place))).toEqual([true, true, true]);
  });
});
