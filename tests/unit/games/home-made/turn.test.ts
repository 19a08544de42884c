import { expect, test } from 'vitest';
import { ANY_GAME } from '#shared/games/home-made/any-game';
import { PHASED, playing, RAIDERS, YOU_GO_I_GO } from '../../support/home-made';

const oneStep = (turn, rest = {}) => ({ turn: { phases: [{ id: 'act', name: 'Act' }], ...turn }, ...rest });
const two = [{}, {}];

/** Finishes each phase at once, and gives whose it was. */
function phasesOf(game, count) {
  return Array.from({ length: count }, () => {
    const said = game.says().split('.')[0];
    game.play('finish');
    return said;
  });
}

test('in you-go-I-go each side has a whole turn', () => {
  const game = playing(YOU_GO_I_GO, two, two);
  expect(phasesOf(game, 6)).toEqual([
    'Red: Move',
    'Red: Shoot',
    'Red: Fight',
    'Blue: Move',
    'Blue: Shoot',
    'Blue: Fight',
  ]);
  expect(game.view().clock).toEqual(['Round 2 of 5', 'Turn of Red', 'Move']);
});

test('in the phased turn A moves, B shoots, B moves, A shoots and both fight, and then they roll again', () => {
  const game = playing(PHASED, two, two);
  expect(phasesOf(game, 6)).toEqual([
    'Red: A moves',
    'Blue: B shoots',
    'Blue: B moves',
    'Red: A shoots',
    'Red: Melees',
    'Blue: Melees',
  ]);
  expect(phasesOf(game.play([2], [5]), 1)).toEqual(['Blue: A moves']);
});

test.each([
  ['sides', ['a1', 'a2', 'b1', 'b2', 'b3']],
  ['alternate', ['a1', 'b1', 'a2', 'b2', 'b3']],
])('under the order %s the units go %j', (order, units) => {
  const game = playing(oneStep({ order, lead: 'swap' }), two, [{}, {}, {}]).play(...units);
  expect([game.state.round, game.asks()]).toEqual([2, ['phase', 1]]);
});

test('the bag holds a token for each unit that has yet to act', () => {
  const game = playing(oneStep({ order: 'bag' }), [{}], two);
  expect(game.prompt.reading.rows).toEqual(['first', 'second', 'second']);
  expect(game.play([3], 'b2').prompt.reading.rows).toEqual(['first', 'second']);
  expect(game.play([1], 'a1').asks()).toEqual(['phase', 1]);
});

test('by initiative the highest total acts first, and a tie goes to the first side', () => {
  const given = oneStep(
    { order: 'initiative', initiativeBonus: 'Speed' },
    { stats: [{ id: 'speed', name: 'Speed' }] },
  );
  const game = playing(given, [{ speed: 1 }], [{ speed: 1 }, { speed: 5 }]).play([10], [10], [7]);
  expect(game.notes('order')).toEqual([{ units: ['b2', 'a1', 'b1'] }]);
  expect(game.offered()).not.toContain('b1');
  expect(game.play('b2', 'a1', 'b1').state.round).toBe(2);
});

test('markers and counters clear when they should', () => {
  const clearings = ['activation', 'phase', 'turn', 'round', 'never'];
  const game = playing(
    {
      turn: { ownTurns: true, phases: ['a', 'b'].map((id) => ({ id, name: id, who: 'first' })) },
      markers: clearings.map((clears) => ({ id: clears, name: clears, clears })),
      counters: [
        { id: 'kept', name: 'Kept', initial: 1, gain: 2 },
        { id: 'spent', name: 'Spent', gain: 3, clears: 'round' },
      ],
    },
    two,
    two,
  );
  game.play('condition', 'a1', Object.fromEntries(clearings.map((id) => [`marker:${id}`, true])));
  expect(game.play('a1').unit('a1').tags).toEqual([...clearings.slice(1), 'has acted']);
  expect(game.play('finish').unit('a1').tags).toEqual(clearings.slice(2));
  expect(game.play('finish').unit('a1').tags).toEqual(clearings.slice(3));
  expect(game.play('counters', { '0:spent': 1 }, 'finish', 'finish').unit('a1').tags).toEqual(['never']);
  expect(game.state.counters[0]).toEqual({ kept: 5, spent: 3 });
});

test('a score that the players keep can be put right after the last round, or another round played', () => {
  const game = playing(ANY_GAME, two, two, {
    rounds: 1,
    phases: 'Strategy,, Firefight ',
    order: 'alternate',
  });
  expect(phasesOf(game, 4)).toEqual(['Red: Strategy', 'Blue: Strategy', 'Red: Firefight', 'Blue: Firefight']);
  phasesOf(game.play('another'), 4);
  expect(game.play('counters', { '1:victory': 7, '0:victory': 3 }, 'result').result).toEqual({ winner: 1 });
  expect(game.view().verdict.text).toBe('Victory points: 7 to 3 for Blue.');
});

test('reaching the winning score ends the game at once', () => {
  const given = oneStep({}, { victory: { by: 'models', target: 3 } });
  expect(playing(given, two, [{ count: 9 }]).play('condition', 'b1', { 'left:0': 6 }).result).toEqual({
    winner: 0,
  });
});

test("an imported unit's wounds and models are tracked", () => {
  const game = playing(ANY_GAME, [{ ...RAIDERS, count: 5 }], two);
  const left = () => game.unit('a1').tracks.map((track) => track.left);
  expect(game.unit('a1').stats.replaceAll('\u00a0', ' ')).toBe('M 6" · BS 3+ · T 4 · W 2 · Sv 5+');
  game.play('condition', 'a1', { 'left:0': 3, 'wounds:0': 1 });
  expect(left()).toEqual([3, 1]);
  game.play('condition', 'a1', { 'wounds:0': 0 });
  expect(left()).toEqual([2, 2]);
});

test.each([
  ['', 'Figures'],
  ['Star Raiders', 'Models'],
])('in play, rules for the game system "%s" count %s, as their cards do', (system, label) => {
  const squad = [{ count: 5 }];
  const [side] = playing(oneStep({}, { shape: 'units', system }), squad, squad).view().sides;
  expect(side.units[0].tracks).toEqual([{ label, left: 5, of: 5 }]);
});
