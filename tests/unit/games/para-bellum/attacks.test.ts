import { describe, expect, test } from 'vitest';
import { battle, RIFLE } from '../../support/army-games';

const squad = (stats = {}) => ({ count: 5, equipment: [RIFLE], ...stats });
const acting = (unit, enemy = squad(), options = {}) => battle([unit], [enemy], options).play('a1', 'order');
const left = (game, id = 'b1') => game.state.units[id].members.map(({ count }) => count);

describe('shooting', () => {
  test.each([
    [4, ['shoot:b1', {}], {}, 4],
    [4, ['shoot:b1', { cover: true }], {}, 5],
    [4, ['shoot:b1', { cover: true }], { coverPenalty: 2 }, 6],
    [4, ['aimed-fire', 'b1', {}], {}, 3],
    [4, ['aimed-fire', 'b1', { cover: true }], { aimBonus: 2 }, 3],
    [2, ['aimed-fire', 'b1', {}], {}, 2],
    [2, ['aimed-fire', 'b1', {}], { onesMiss: false }, 1],
  ])('SHT %i, %j under %j hits on %i', (shooting, script, options, needs) => {
    expect(
      acting(squad({ shooting }), squad(), options)
        .play(...script)
        .needs(),
    ).toEqual([5, needs]);
  });

  test('aimed fire is a Long action', () => {
    expect(acting(squad()).play('aimed-fire', 'b1', {}, 0).asks()).toEqual(['activate', 1]);
  });

  test('cannot hit when it needs more than a 6', () => {
    const game = acting(squad({ shooting: 6 })).play('shoot:b1', { cover: true });
    expect([game.notes('cannot-hit').length, game.prompt.id]).toEqual([1, 'act']);
  });

  test("uses the gun's shots, Strength and damage, for the models in range", () => {
    const cannon = { ...RIFLE, shots: 2, strength: 6, damage: 2 };
    const game = acting(squad({ equipment: [cannon] })).play('shoot:b1', { 'models-0-0': 2 }, [3, 4, 5, 6]);
    expect(game.says()).toBe('a1: 3 dice to damage, 2+ (Strength 6 against Toughness 3; 2 damage each)');
    expect(left(game.play([1, 2, 3]))).toEqual([1]);
  });

  test('needs a gun, and costs nothing if no model can fire', () => {
    expect(acting({}).offered()).toEqual(['done', 'move', 'fight', 'run']);
    expect(acting(squad()).play('shoot:b1', { 'models-0-0': 0 }).state.activation).toMatchObject({
      actions: 2,
      shot: false,
    });
  });

  test('rolls each model on its own stats, and those alike together', () => {
    const game = acting({
      members: [squad(), squad({ count: 2, shooting: 2 }), squad({ count: 1, leader: true })],
    });
    expect([game.play('shoot:b1', {}).needs(), game.play(0).needs()]).toEqual([
      [6, 4],
      [2, 2],
    ]);
  });

  test('gives the best armour a save against each damaging hit', () => {
    const armoured = squad({
      equipment: [
        { kind: 'armour', save: 6 },
        { kind: 'armour', save: 5 },
      ],
    });
    const game = acting(squad(), armoured).play('shoot:b1', {}, 4, 3);
    expect([game.asks(), left(game.play([4, 5, 6]))]).toEqual([['save', 1], [4]]);
    expect(left(acting(squad(), armoured, { saves: false }).play('shoot:b1', {}, 4, 3))).toEqual([2]);
  });
});

describe('close combat', () => {
  const fighting = (...args) => acting(...args).play('fight', 'b1', {});

  test.each([
    [4, 4, 4],
    [5, 4, 3],
    [7, 4, 3],
    [8, 4, 2],
    [3, 4, 5],
    [3, 5, 5],
    [2, 4, 6],
    [1, 10, 6],
  ])('%i against %i needs %i, to hit by FGT and to damage by Body', (ours, theirs, needs) => {
    expect(fighting(squad({ fighting: ours }), squad({ fighting: theirs })).needs()).toEqual([5, needs]);
    expect(
      fighting(squad({ body: ours }), squad({ body: theirs }))
        .play(2)
        .needs(),
    ).toEqual([2, needs]);
  });

  test('follows the house rules for its table, dice and reach', () => {
    const game = acting(squad(), squad(), { hitEqual: 5, damageEqual: 3, fightDice: 2, reach: 2 }).play(
      'fight',
    );
    expect(game.says()).toMatch(/within 2″/);
    expect([game.play('b1', {}).needs(), game.play(1).needs()]).toEqual([
      [10, 5],
      [1, 3],
    ]);
  });

  test('takes a Strength or a Toughness from E&S in place of Body', () => {
    const [strong, frail] = [
      { kind: 'strength', strength: 4 },
      { kind: 'toughness', toughness: 2 },
    ];
    const game = fighting(squad({ equipment: [strong] }), squad({ equipment: [frail] })).play(1);
    expect(game.prompt.about).toMatchObject({ strength: 4, toughness: 2 });
  });

  test('uses a close-combat weapon', () => {
    const game = fighting(squad({ equipment: [{ kind: 'melee', strength: 7, damage: 2 }] })).play(1);
    expect(game.prompt.about).toMatchObject({ strength: 7, damage: 2 });
  });

  test('has only those within 1 inch fight, and only the survivors strike back, at once and for free', () => {
    const game = acting(squad()).play('fight');
    expect(game.says()).toMatch(/within 1″/);
    expect(game.play('b1', { 'models-0': 4 }).prompt.count).toBe(4);
    expect(game.play(3, 2).asks()).toEqual(['strike-back', 1]);
    expect([game.play({}).prompt.count, left(game.play(1, 1), 'a1')]).toEqual([3, [4]]);
    expect(game.play('done').offered()).toContain('b1');
  });

  test('has no strike back from a destroyed unit, or when a house rule forbids it', () => {
    expect(fighting(squad()).play(5, 5).prompt.id).toBe('act');
    expect(fighting(squad(), squad(), { strikeBack: false }).play(0).prompt.id).toBe('act');
  });

  test('ends the activation of an attacker that is destroyed', () => {
    expect(fighting({}).play(0, {}, 1, 1).asks()).toEqual(['activate', 1]);
  });

  test.each([
    [[1, 3, 2], {}, 4],
    [[1, 2, 2], {}, 5],
    [[1, 3, 2], { defends: 'best' }, 6],
    [[3, 1, 1], { defends: 'worst' }, 4],
  ])('%j models of 6, 4 and 5, under %j, defend with FGT and Toughness %i', (counts, options, value) => {
    const members = [6, 4, 5].map((stat, at) => ({ count: counts[at], fighting: stat, body: stat }));
    const game = fighting(squad(), { members }, options);
    expect([game.prompt.about.working.against, game.play(1).prompt.about.toughness]).toEqual([value, value]);
  });
});

describe('casualties', () => {
  const hit = (enemy, damage, options) =>
    acting(squad({ count: 20 }), enemy, options)
      .play('shoot:b1', {})
      .enterResult(damage);
  const mixed = { members: [{ leader: true }, { count: 1 }, { count: 3 }] };

  test("fill one model's Endurance before the next, and both models and damage are counted", () => {
    expect(hit({ count: 3, endurance: 3 }, 4).unit('b1').tracks).toEqual([
      { label: 'Models', left: 2, of: 3 },
      { label: 'Endurance', left: 5, of: 9 },
    ]);
  });

  test('are picked by the owner, from all but the leader', () => {
    const game = hit(mixed, 2);
    expect([game.asks(), game.offered()]).toEqual([
      ['casualty', 1],
      ['2', '1'],
    ]);
    expect(left(game.play('1'))).toEqual([1, 0, 2]);
  });

  test('fall first on a model that is already hurt', () => {
    const tough = { members: [{ leader: true }, { endurance: 2 }, { count: 3 }] };
    expect(left(hit(tough, 2).play('1'))).toEqual([1, 0, 3]);
  });

  test('take the leader last, asking nothing when there is no choice', () => {
    expect([left(hit(mixed, 4)), left(hit(mixed, 9))]).toEqual([
      [1, 0, 0],
      [0, 0, 0],
    ]);
    expect(hit(mixed, 1, { leaderLast: false }).offered()).toContain('0');
  });

  test('are counted as losses, in models and in points', () => {
    expect(hit(squad({ cost: 10 }), 2).view().sides[1].losses).toEqual(['2 of 5 models', '20 of 50 points']);
  });
});
