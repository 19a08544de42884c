import { describe, expect, test } from 'vitest';
import { RULE_SETS } from '#shared/app/games';
import { withInitials } from '#shared/base/fields';
import { unitKey } from '#shared/campaigns/fights';
import { consequencesOf } from '#shared/campaigns/consequences';
import { setUndone } from '#shared/campaigns/edits';
import { entrantsAsTheyStand, fieldingFor, rematchIn } from '#shared/campaigns/fielding';
import { effectInWords } from '#shared/campaigns/words';
import { seeded } from '#shared/dice/roller';
import { enterResult } from '#shared/events/edits';
import { statsOf } from '#shared/events/fielding';
import { playBout } from '#shared/events/games';
import { duel } from '#shared/games/duel/duel';
import { skirmash } from '#shared/games/skirmash/skirmash';
import { onTable } from '#shared/games/skirmash/table/setting';
import { moveToBin } from '#shared/records/bin';
import { END_GAME } from '#shared/rules/two-sides';
import { beat, campaignOf } from '../support/campaign';
import { HIT_WOUND_SAVE, PHASED, rulesFrom } from '../support/home-made';
import { randomAction } from '../support/random-play';
import { boardOf } from '../support/table';

const undo = (war, { key }, undone = true) =>
  war.apply(setUndone(war.campaign(), { key, text: '' }, undone, war.library));
const assess = (stats) => duel.profile.assess(stats, withInitials(duel.options));

/** The duel, with a table on which every roll is the same. */
function withOneInjury(changes) {
  const table = duel.campaign.injuries;
  duel.campaign.injuries = [{ name: 'Gash', changes }];
  return () => void (duel.campaign.injuries = table);
}

test('no rule has any effect until it is switched on, and then only on later results', () => {
  const war = campaignOf(duel);
  beat(war, 0, 1);
  expect(war.ledger().effects).toEqual([]);
  war.deed({ type: 'rules', values: { points: true }, throughout: false });
  beat(war, 0, 1);
  expect(war.stats(0).earned).toBe(1);
  war.deed({ type: 'rules', values: { points: true }, throughout: true });
  expect(war.stats(0).earned).toBe(2);
  war.deed({ type: 'rules', values: {}, throughout: false });
  expect(war.stats(0)).toEqual(war.ownStats(0));
});

describe('build points', () => {
  test('come with so many wins, up to the most', () => {
    const war = campaignOf(duel, { points: true, winsPerPoint: 2, mostPoints: 2 });
    const earned = Array.from({ length: 7 }, () => (beat(war, 0, 1), war.stats(0).earned ?? 0));
    expect(earned).toEqual([0, 1, 1, 2, 2, 2, 2]);
  });

  test('that are undone go to no earlier win, but make room for a later one', () => {
    const war = campaignOf(duel, { points: true, mostPoints: 2 });
    for (const loser of [1, 2, 3]) beat(war, 0, loser);
    undo(war, war.ledger().effects[0]);
    expect([war.stats(0).earned, war.ledger().effects.length]).toEqual([1, 2]);
    beat(war, 0, 1);
    expect(war.stats(0).earned).toBe(2);
  });

  test('make a dearer build legal in the campaign alone, and leave earlier games as they were', () => {
    const war = campaignOf(duel, { points: true });
    const own = war.ownStats(0);
    const first = beat(war, 0, 1);
    const dearer = { ...own, speed: own.speed + 1 };
    war.deed({ type: 'build', who: war.key(0), name: 'A', ruleSet: 'duel', stats: dearer });
    expect(assess(dearer).warnings).toMatchObject([{ rule: 'over-budget' }]);
    expect(assess(war.stats(0)).warnings).toEqual([]);
    expect(war.game(0, 1).now().setup.sides[0].units[0].members[0].stats.speed).toBe(dearer.speed);
    expect([war.ownStats(0), first.now().setup.sides[0].units[0].members[0].stats]).toEqual([own, own]);

    undo(war, war.ledger().effects[0]);
    expect(assess(war.stats(0)).warnings).toMatchObject([{ rule: 'over-budget' }]);
    undo(war, { key: war.campaign().deeds.at(-1).id });
    expect(war.stats(0)).toEqual(own);
  });
});

describe('an injury', () => {
  test('lasts for so many of its own fights', ({ onTestFinished }) => {
    onTestFinished(withOneInjury({ health: -2 }));
    const war = campaignOf(duel, { injuries: true, injuryLasts: 2 });
    const { health } = war.ownStats(1);
    beat(war, 0, 1);
    expect(effectInWords(war.library, war.ledger().effects[0])).toMatch(
      /rolls 1 for injury: Gash \(Health −2\), for 2 games$/,
    );
    beat(war, 2, 3);
    const next = [1, 2, 3].map(() => beat(war, 1, 4).play().opening.state.sides[0].health);
    expect(next).toEqual([health - 2, health - 2, health]);
  });

  test('adds to others down to the least allowed, and can be undone, brought back and healed', ({
    onTestFinished,
  }) => {
    onTestFinished(withOneInjury({ health: -6 }));
    const war = campaignOf(duel, { injuries: true, injuryLasts: 0 });
    const { health } = war.ownStats(0);
    beat(war, 1, 0);
    beat(war, 1, 0);
    expect(war.stats(0).health).toBe(1);
    undo(war, war.ledger().effects[0]);
    expect(war.stats(0).health).toBe(health - 6);
    undo(war, war.ledger().effects[0], false);
    expect(war.stats(0).health).toBe(1);
    war.deed({ type: 'healing', who: war.key(0), name: 'A' });
    expect(war.stats(0).health).toBe(health);
  });

  test('is not rolled again by an undo, and every row of the table comes up', () => {
    const war = campaignOf(duel, { injuries: true });
    const rolls = () => war.ledger().effects.map(({ roll }) => roll);
    const games = Array.from({ length: 40 }, () => beat(war, 0, 1));
    const before = rolls();
    games[39].undo();
    games[39].set(['sides', 1, 'health'], 0);
    expect(rolls()).toEqual(before);
    expect(new Set(before)).toEqual(new Set([1, 2, 3, 4, 5, 6]));
  });

  test('reaches later bouts alike, whether they are fought at one go or one by one', () => {
    const [together, apart] = [0, 1].map(() =>
      campaignOf(duel, { injuries: true, points: true }).event('league', 6),
    );
    together.fight('all');
    while (apart.view().next) apart.fight({ bout: apart.view().next.id });
    const fought = (cup) =>
      [...cup.view().bouts.values()].map(({ fights: [{ winner, stats }] }) => ({ winner, stats }));
    expect(fought(together)).toEqual(fought(apart));
    expect(fought(together).some(({ stats }) => stats?.some((own) => 'attack' in own))).toBe(true);
  });
});

test('a correction shows what it does to the effects before it is made', () => {
  const war = campaignOf(duel, { points: true, injuries: true });
  const cup = war.event('knockout', 2);
  const [a, b] = cup.view().names;
  cup.type('0-0', 0);
  const change = enterResult(cup.view(), '0-0', { winner: 1 }, war.library);
  const { gone, come } = consequencesOf(war.library, war.campaign(), change);
  expect(gone).toEqual([`${a} earns a build point`, expect.stringContaining(`${b} rolls`)]);
  war.apply(change);
  expect(come).toEqual(war.ledger().effects.map((effect) => effectInWords(war.library, effect)));
});

test('an event’s chances are for those still in it as they stand, whatever their unspent points', ({
  onTestFinished,
}) => {
  onTestFinished(withOneInjury({ health: -2 }));
  const war = campaignOf(duel, { points: true, injuries: true });
  const own = [0, 1, 2, 3].map(war.ownStats);
  beat(war, 0, 1);
  const cup = war.event('knockout', 4);
  const build = { ...own[2], speed: 1 };
  war.deed({ type: 'build', who: war.key(2), name: 'C', ruleSet: 'duel', stats: build });
  cup.type('0-0', 0);
  expect(entrantsAsTheyStand(cup.view(), war.library).map(statsOf)).toEqual([
    own[0],
    { ...own[1], health: own[1].health - 2 },
    build,
    own[3],
  ]);
});

test('a campaign in the bin has no say in its events', () => {
  const war = campaignOf(duel, { injuries: true });
  const cup = war.event('knockout', 2);
  war.apply(moveToBin([war.campaign()], war.library));
  expect(fieldingFor(cup.view(), war.library)).toBeUndefined();
});

describe('lasting losses', () => {
  const size = ({ units }) =>
    units.flatMap(({ members }) => members).reduce((sum, { count }) => sum + count, 0);
  const side = (name, count) => ({
    name,
    blurb: '',
    colour: '#aa0000',
    units: [{ members: [{ name: `${name} guard`, count, stats: { manoeuvre: 3, combat: 3, stamina: 1 } }] }],
  });

  /** Four of the five Reds are lost, or all of them. */
  function rout(values, letters = 'ABCD') {
    const war = campaignOf(skirmash, { losses: true, ...values }, [side('Red', 5), side('Blue', 5)]);
    const game = war.game(0, 1);
    for (const letter of letters) game.set(['figures', letter, 'wounds'], 1);
    if (!game.now().result) game.set(['ending'], 'second');
    return { war, game };
  }

  test('are missing from the next battle until replacements come, and the army itself is whole', () => {
    const { war, game } = rout();
    expect(effectInWords(war.library, war.ledger().effects[0])).toBe('Red loses 4 × Red guard');
    expect(war.game(0, 1).now().setup.sides.map(size)).toEqual([1, 5]);
    expect(war.game(0, 1, { outside: true }).now().setup.sides.map(size)).toEqual([5, 5]);
    const [{ unit, member }] = war.ledger().conditionOf(war.key(0)).missing.values();
    war.deed({
      type: 'replacements',
      who: war.key(0),
      name: 'Red',
      given: [{ unit, member, count: 3 }],
    });
    expect(rematchIn(war.library, war.campaign(), skirmash, game.now().setup).sides.map(size)).toEqual([
      4, 5,
    ]);
  });

  test('move the letters along, so a rematch on the virtual table deploys afresh', () => {
    const { war, game } = rout();
    const table = { board: { width: 24, depth: 24, terrain: [] }, places: { E: { x: 5, y: 22 } } };
    const played = { ...game.now().setup, scenario: { table } };
    expect(rematchIn(war.library, war.campaign(), skirmash, played).scenario.table).toEqual({
      ...table,
      places: {},
    });
  });

  test('are fewer by the share who return', () => {
    expect(size(rout({ recovery: 60 }).war.field(0))).toBe(3);
  });

  test('count as kills for the enemy, but for no unit of it if the umpire took them off', () => {
    const { war } = rout();
    const [{ id }] = war.library.get('army', war.key(1)).units;
    expect([war.career(1).kills, war.careers().get(unitKey(war.key(1), id)).kills]).toEqual([4, 0]);
  });

  test('are no unit’s kills once the umpire has put them back', () => {
    const war = campaignOf(skirmash, null, [side('Red', 5), side('Blue', 5)]);
    const [game, draw] = [war.game(0, 1), seeded(5)];
    const fallen = () => Object.values(game.now().state.figures).filter(({ wounds }) => wounds > 0);
    while (fallen().length === 0 || game.record().at.inputs.length > 0) {
      const action = randomAction(draw, game.now().prompt);
      if (action.answer?.id !== END_GAME.id) game.act(action);
    }
    for (const { id } of fallen()) game.set(['figures', id, 'wounds'], 0);
    game.set(['ending'], 'draw');
    expect([...war.careers().values()].map(({ kills }) => kills)).toEqual([0, 0, 0, 0]);
  });

  test('keep an army that has nobody left out of its next bout, and say what to do', () => {
    const { war, game } = rout({}, 'ABCDE');
    const view = war.event('knockout', 2).view();
    expect(() => playBout(view, '0-0', war.library, fieldingFor(view, war.library))).toThrow(
      /Red has nobody left. Give it replacements/,
    );
    expect(rematchIn(war.library, war.campaign(), skirmash, game.now().setup)).toBeNull();
  });

  const table = { board: boardOf(), places: {}, players: ['person', 'person'] };
  test.each([
    ...RULE_SETS.filter(({ army }) => army.shape !== 'stable').map((rules) => [rules.id, rules]),
    ['skirmash on the virtual table', skirmash, (setup) => onTable(setup, table)],
    ...[PHASED, HIT_WOUND_SAVE].map((example) => [example.name, rulesFrom(example)]),
  ])('in %s, are the kills of the enemy’s units', (_, rules, arrange) => {
    const war = campaignOf(rules, { losses: true });
    const [game, draw] = [war.game(0, 1, { arrange }), seeded(5)];
    const before = game.now().setup.sides.map(size);
    const fallen = () => {
      const { state, setup } = game.now();
      const left = setup.sides.map(({ units }) =>
        units.flatMap(({ id }) => rules.campaign.survivors(state, setup, id)),
      );
      return left.map((counts, side) => before[side] - counts.reduce((sum, count) => sum + count, 0));
    };
    if (game.now().state.lastTurn) game.set(['lastTurn'], 3);
    // A game that has no last turn is ended by agreement.
    const mayEnd = () =>
      game.now().state.ending && game.record().at.inputs.length === 0 && fallen()[0] + fallen()[1] > 3;
    while (game.now().prompt && !mayEnd()) {
      const action = randomAction(draw, game.now().prompt);
      if (action.answer?.id !== END_GAME.id) game.act(action);
    }
    if (!game.now().result) game.set(['ending'], 'draw');

    const lost = fallen();
    const unitKills = (side) =>
      [...war.careers().values()]
        .filter(({ of }) => of === war.key(side))
        .reduce((sum, { kills }) => sum + kills, 0);
    expect(lost[0] + lost[1]).toBeGreaterThan(0);
    expect([1, 0].map((side) => war.career(side).kills)).toEqual(lost);
    // Any game has no attacks, so nobody is known to have made its kills.
    expect([1, 0].map(unitKills)).toEqual(rules.id === 'any-game' ? [0, 0] : lost);
    expect(war.game(0, 1).now().setup.sides.map(size)).toEqual(
      before.map((count, side) => count - lost[side]),
    );
  });
});
