import { describe, expect, test } from 'vitest';
import { progressChange } from '#shared/app/progress';
import { enlist } from '#shared/armies/muster';
import { goTo, lastEntered } from '#shared/engine/history';
import { act } from '#shared/engine/play';
import { joust } from '#shared/games/joust/joust';
import { joustOdds } from '#shared/games/joust/odds';
import { asReinforcements, lineUp } from '#shared/rules/line-up';
import { candidatesFor } from '#shared/tracker/line-ups';
import { rematchOf } from '#shared/tracker/rematch';
import { newGame, playOf } from '#shared/tracker/stored-games';
import { plainReport } from '../support/reports';
import { setupOf } from '../support/script';
import { countingStamps } from '../support/stored-game';
import { toyGame } from '../support/toy-game';

function tiltyard() {
  const stamps = countingStamps();
  const held = new Map();
  const apply = ({ put }) => put.forEach((record) => held.set(record.id, record));
  const records = {
    get: (_, id) => held.get(id),
    all: (kind) => [...held.values()].filter((record) => record.kind === kind),
  };
  const { army, profiles } = enlist('joust', joust.samples[0], stamps);
  apply({ put: [army, ...profiles] });

  function start() {
    const sides = candidatesFor(joust, records)
      .slice(0, 2)
      .map(({ force }) => force);
    const { id, change } = newGame(joust, { options: {}, houseRules: null, scenario: {}, sides }, 1, stamps);
    apply(change);
    const play = () => playOf(joust, held.get(id), records);
    const store = (progress) => apply(progressChange(joust, play(), progress, records, 'Play'));
    return {
      play,
      throwDice: (...dice) =>
        dice.forEach((face) =>
          store(act(play(), { type: 'answer', answer: { type: 'faces', faces: [face] } }, stamps)),
        ),
      undo: () => store({ game: goTo(play(), lastEntered(play()).position), steps: [] }),
    };
  }
  return { start, records, wins: () => profiles.slice(0, 2).map(({ id }) => held.get(id).stats.wins) };
}

describe('a joust', () => {
  test('adds a win to the knight, and undo takes it away', () => {
    const { start, wins } = tiltyard();
    const game = start();
    game.throwDice(2, 5);
    expect(wins()).toEqual([0, 1]);
    game.undo();
    expect(wins()).toEqual([0, 0]);
  });

  test('keeps the wins of another that was fought meanwhile', () => {
    const { start, wins, records } = tiltyard();
    const [first, second] = [start(), start()];
    first.throwDice(6, 1);
    second.throwDice(6, 1);
    expect(wins()).toEqual([2, 0]);
    expect(
      rematchOf(joust, first.play().opening.setup, records).setup.sides[0].units[0].members[0].stats,
    ).toEqual({ wins: 2 });
  });

  test('is reported with its dice, its result and our rulings marked', () => {
    const game = tiltyard().start();
    game.throwDice(3, 3, 6, 1);
    const text = plainReport(joust, game.play());
    expect(text).toContain('Result: The Red Knight wins');
    expect(text).toContain('Pass 2\n  The Red Knight throws a die → [6] total 6');
    expect(text).toContain('so they ride again (our ruling)');
  });

  test.each([
    [[0, 0], [null, null], 1 / 2],
    [[1, 0], [null, null], 21 / 31],
    [[0, 0], [6, null], 5 / 6 + 1 / 12],
    [[5, 0], [null, null], 1],
  ])('with wins %j and dice %j gives the first knight %f', (wins, dice, chance) => {
    expect(joustOdds({ passes: 0, wins, dice, winner: null })).toBeCloseTo(chance, 12);
  });
});

describe('lining up', () => {
  const figures = { ...toyGame(), army: { shape: 'figures' } };
  const named = ({ units }) => units.map(({ id, name }) => `${id}:${name}`);

  test('figures that act alone become units, and twins get a letter', () => {
    const setup = lineUp(
      figures,
      setupOf(figures, [
        [{ name: 'Guard', count: 2 }, { name: 'Chief' }],
        [{ name: 'Guard' }, { name: 'Ghost', count: 0 }],
      ]),
    );
    expect(setup.sides.map(named)).toEqual([['A:Guard A', 'B:Guard B', 'C:Chief'], ['D:Guard D']]);
    const late = { ...setup.sides[0].units[0], name: 'Guard' };
    expect(named({ units: asReinforcements(figures, setup, late) })).toEqual(['E:Guard E']);
  });

  test('an army that meets itself has two names and two colours', () => {
    const setup = setupOf(figures, [[{}], [{}]]);
    const { sides } = lineUp(figures, { ...setup, sides: [setup.sides[0], setup.sides[0]] });
    expect(sides.map(({ name }) => name)).toEqual(['Red 1', 'Red 2']);
    expect(sides[0].colour).not.toBe(sides[1].colour);
  });

  test.each([
    ['two reds become red and blue', ['#9c2f24', '#a33226'], ['#a33226', '#2b5687']],
    ['blue and teal stay', ['#24527a', '#1f7378'], ['#24527a', '#1f7378']],
  ])('%s', (_, given, expected) => {
    const setup = setupOf(figures, [[{}], [{}]]);
    const sides = setup.sides.map((force, side) => ({ ...force, colour: given[side] }));
    expect(lineUp(figures, { ...setup, sides }).sides.map(({ colour }) => colour)).toEqual(expected);
  });
});

test('a combatant with no name is Unnamed in the set-up and in the game', () => {
  const { records } = tiltyard();
  records.all('profile')[0].name = ' ';
  const sides = candidatesFor(joust, records)
    .slice(0, 2)
    .map(({ force }) => force);
  expect(sides[0].name).toBe('Unnamed');
  const { change } = newGame(
    joust,
    { options: {}, houseRules: null, scenario: {}, sides },
    1,
    countingStamps(),
  );
  expect(change.label).toBe('Start Unnamed against The Green Knight');
});
