import { expect, test } from 'vitest';
import { withInitials } from '#shared/base/fields';
import { skirmash } from '#shared/games/skirmash/skirmash';
import { attackOn, moveAnswer, moverIn } from '#shared/games/skirmash/table/previews';
import { sceneOf } from '#shared/games/skirmash/table/scene';
import { deployment, onTable, outsideTheirZones, tableOf } from '#shared/games/skirmash/table/setting';
import { groundOf } from '#shared/table/ground';
import { fuzz } from '../../support/fuzzer';
import { oneOf } from '../../support/random-play';
import { setupOf } from '../../support/script';
import { apart, boardOf, piece, randomTableSetup, tableGame } from '../../support/table';

const HOUSE = piece('building', 12, 12, 4, 4);
const WALL = piece('wall', 4, 9, 4, 0.4);

/** Red's first figure has 6 actions. Blue's first is behind the house, and its second behind the wall. */
const acting = (options = {}) =>
  tableGame(
    [{ at: [12, 16] }, { at: [12, 18] }],
    [{ at: [12, 8] }, { at: [4, 8] }],
    [HOUSE, WALL],
    options,
  ).play('a1', 6);
const sceneIn = (game, from) => sceneOf(game.state, game.setup, 'a1', from);

test('only enemies in sight can be shot, and the table gives their cover', () => {
  const game = acting();
  expect(game.offered()).toEqual(['done', 'move', 'shoot:b2']);
  expect(game.play('shoot:b2').prompt.questions.map(({ id }) => id)).toEqual(['dice']);
  expect(game.play({ dice: 4 }).prompt).toMatchObject({
    count: 4,
    reading: { from: 6 },
    about: { cover: 'hard' },
  });
});

test('a move goes through a friend, costs its inches rounded up, and logs its path', () => {
  const game = acting().play('move', { x: 12, y: 19.25 });
  expect([game.state.places.a1, game.state.activation.actions]).toEqual([{ x: 12, y: 19.25 }, 2]);
  expect(game.notes('moved')).toEqual([
    { figure: 'a1', inches: 3.25, cost: 4, path: [16, 19.25].map((y) => ({ x: 12, y })) },
  ]);
});

test('a move of exactly an inch costs one action, and staying put costs none', () => {
  const game = acting().play('move', { x: 12.6, y: 16.8 }, 'move', {});
  expect(game.state.activation.actions).toBe(5);
});

test.each([
  [{ x: 12, y: 13 }, /cannot stand in a building/],
  [{ x: 12, y: 17.5 }, /overlap another figure/],
  [{ x: 12, y: 23.9 }, /stay on the table/],
  [{ x: 18.001, y: 16 }, /6.01″, which takes 7 actions, and the figure has 6/],
  [{ x: 14.6, y: 10.7 }, /takes 7 actions/],
])('a move to %o is refused, and asked again', (place, refusal) => {
  const game = acting().play('move');
  const before = structuredClone([game.state, game.log]);
  expect(() => game.play(place)).toThrow(refusal);
  expect([game.state, game.log]).toEqual(before);
  expect(game.play({ x: 18, y: 16 }).prompt.id).toBe('stamina');
});

test('melee is offered in contact, and whom is asked only if there is a choice', () => {
  const between = (x) =>
    tableGame([{ at: [12, 12] }], [{ at: [13, 12] }, { at: [x, 12] }, { at: [2, 2] }]).play('a1', 3, 'melee');
  expect(between(10).prompt).toMatchObject({ id: 'melee', about: { target: 'b1' } });
  expect(between(11).offered()).toEqual(['b1', 'b2']);
});

test('where shooting from contact is forbidden, it is not offered until the figure steps away', () => {
  const game = tableGame([{ at: [12, 12] }], [{ at: [13, 12] }], [], { shootInContact: 'forbidden' }).play(
    'a1',
    3,
  );
  expect(game.offered()).toEqual(['done', 'melee', 'move']);
  expect(game.play('move', { x: 11 }).offered()).toEqual(['done', 'move', 'shoot:b1']);
});

test('the dead are in nobody’s way', () => {
  const game = acting().correct(['figures', 'a2', 'wounds'], 3).play('move', { x: 12, y: 18 });
  expect(game.state.places.a1).toEqual({ x: 12, y: 18 });
});

test('a figure moved by hand sees from its new place, and can walk out of a building', () => {
  const game = acting().correct(['places', 'a1', 'x'], 20);
  expect(game.offered()).toContain('shoot:b1');
  game.correct(['places', 'a1', 'x'], 12).correct(['places', 'a1', 'y'], 12);
  expect(game.play('move', { x: 15, y: 12 }).state.activation.actions).toBe(3);
});

test('a reinforcement arrives in its zone, clear of the others', () => {
  const [unit] = setupOf(skirmash, [[{}]]).sides[0].units;
  const game = acting()
    .reinforce(1, { ...unit, id: 'c' })
    .reinforce(1, { ...unit, id: 'd' });
  expect([game.state.places.c, game.state.places.d]).toEqual([
    { x: 12, y: 2.508 },
    { x: 13, y: 2.508 },
  ]);
});

test('a figure with no place, or an impossible one, is deployed automatically', () => {
  const setting = { board: boardOf(HOUSE), places: { a1: { x: 12, y: 12 } }, players: ['person', 'best'] };
  expect(skirmash.game.start(onTable(setupOf(skirmash, [[{}], [{}]]), setting)).places).toEqual({
    a1: { x: 12, y: 21.492 },
    b1: { x: 12, y: 2.508 },
  });
});

test('figures that their zone has no room for are named, and still overlap nobody', () => {
  const side = (name, length) => ({ units: Array.from({ length }, (_, n) => ({ id: name + n })) });
  const sides = [side('a', 12), side('b', 12)];
  // It leaves the first side a corner two inches wide.
  const ground = groundOf(boardOf(piece('building', 13, 22.5, 22, 3)));
  const places = deployment(sides, ground);
  const inTheCorner = sides[0].units.filter(({ id }) => places[id].y > 21.49).length;
  expect(inTheCorner).toBeGreaterThan(0);
  expect(outsideTheirZones(sides, ground, places)).toEqual(
    sides[0].units.slice(inTheCorner).map(({ id }) => id),
  );
  const all = Object.values(places);
  expect(Math.min(...all.flatMap((a, n) => all.slice(0, n).map((b) => apart(a, b))))).toBeGreaterThan(0.983);
});

test('a figure that is walled in is told that there is no way out', () => {
  const yard = [10, 14].flatMap((at) => [piece('building', at, 12, 1, 5), piece('building', 12, at, 5, 1)]);
  const game = tableGame([{ at: [12, 12] }], [{ at: [12, 4] }], yard).play('a1', 6);
  expect(game.offered()).toEqual(['done', 'move']);
  expect(() => game.play('move').play({ x: 12, y: 16 })).toThrow(/no way there/);
});

test('a damaged table is refused in words', () => {
  expect(() => tableOf({ scenario: { table: { board: { width: 'wide' } } } })).toThrow(
    /cannot be read, at board.width/,
  );
});

test('the preview of an attack has exact odds for each number of dice', () => {
  const game = acting();
  const options = withInitials(skirmash.options);
  expect(attackOn(sceneIn(game), 'b1', 6, options)).toMatchObject({
    cover: null,
    shots: [],
    refusal: /out of sight/,
  });
  const { cover, range, shots, melee } = attackOn(sceneIn(game, { x: 12, y: 5 }), 'b1', 3, options);
  expect([cover, shots.map(({ dice }) => dice)]).toEqual(['none', [1, 2, 3]]);
  expect(range).toBeCloseTo(2.016);
  // Half the dice hit, and half the hits are saved.
  expect(shots[2].kill).toBeCloseTo(1 / 64);
  expect(shots[2].wound).toBeCloseTo(1 - 27 / 64);
  expect(melee.kill).toBeCloseTo(1 / 8);
});

test('a mover goes as far as it can towards a place, or finds the way into contact', () => {
  const scene = sceneIn(acting());
  expect(moverIn(scene, 3).towards({ x: 22, y: 16 })).toMatchObject({ to: { x: 14.998, y: 16 }, cost: 3 });
  expect(moverIn(scene, 6).intoContact('b1')).toBeNull();
  const { to, cost, path } = moverIn(scene, 15).intoContact('b1');
  expect([cost, path.length > 2]).toEqual([10, true]);
  expect(
    attackOn({ ...scene, base: { ...scene.base, ...to } }, 'b1', 0, withInitials(skirmash.options)).inContact,
  ).toBe(true);
});

test('the table survives random play, with undo, corrections, reinforcements and reloading', () => {
  function action(draw, { prompt, state, setup }) {
    if (prompt.id !== 'move') return null;
    const scene = sceneOf(state, setup, state.activation.figure);
    const mover = moverIn(scene, state.activation.actions);
    const { figure, base } = oneOf(draw, scene.enemies);
    return { type: 'answer', answer: moveAnswer((mover.intoContact(figure.id) ?? mover.towards(base)).to) };
  }
  // Chance seldom puts a figure between two enemies, so `contact` has a test of its own.
  const prompts = skirmash.game.prompts.filter((id) => id !== 'contact');
  const run = {
    games: 10,
    player: { setup: randomTableSetup, action },
    prompts,
  };
  expect(() => fuzz(skirmash, run)).not.toThrow();
});
