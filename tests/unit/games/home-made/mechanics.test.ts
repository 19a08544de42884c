import { describe, expect, test } from 'vitest';
import { withInitials } from '#shared/base/fields';
import { readFaces } from '#shared/dice/reading';
import { seeded, throwDice } from '#shared/dice/roller';
import { after } from '#shared/engine/attempt';
import { distribution } from '#shared/engine/odds';
import { advance } from '#shared/engine/procedure';
import { chainChances } from '#shared/games/home-made/attacks/odds';
import { planOf } from '#shared/games/home-made/attacks/plan';
import { throwChain } from '#shared/games/home-made/attacks/rolls';
import { define } from '#shared/games/home-made/definition';
import { withMoraleTest } from '#shared/games/home-made/edits';
import { faultsIn } from '#shared/games/home-made/faults';
import { ruleSetFrom } from '#shared/games/home-made/home-made';
import { modelOf } from '#shared/games/home-made/model';
import { standingAt } from '#shared/games/home-made/play/attacking';
import { fuzz } from '../../support/fuzzer';
import { playing, POWDER_AND_SABRE, rulesFrom } from '../../support/home-made';

const gameWith = (rolls, effects = [{ id: 'fall', does: 'models' }]) => ({
  turn: { lead: 'choose', phases: [{ id: 'act', name: 'Act', attacks: ['strike'] }] },
  attacks: [
    {
      id: 'strike',
      name: 'Strike',
      effects,
      rolls: rolls.map((roll, at) => ({ id: `r${at}`, dice: '1', ...roll })),
    },
  ],
});

function oddsOf(roll) {
  const [strike] = rulesFrom(gameWith([roll])).calculations;
  return strike.chances(withInitials(strike.arguments({})), {});
}

const near = (expected) => expected.map((chance) => expect.closeTo(chance, 10));

test('known odds', () => {
  expect(oddsOf({ needs: '6', explodes: true }).slice(0, 3)).toEqual(near([5 / 6, 5 / 36, 5 / 216]));
  expect(oddsOf({ test: 'sum-at-least', needs: '8', explodes: true })).toEqual(near([31 / 36, 5 / 36]));
  const best = { dice: '2', test: 'sum', keep: { of: 'highest', count: '1' } };
  expect(oddsOf(best)).toEqual(near([0, 1, 3, 5, 7, 9, 11].map((ways) => ways / 36)));
  expect(oddsOf({ test: 'sum', throws: '2d6kh1' })).toEqual(oddsOf(best));
  expect(oddsOf({ test: 'sum-opposed' })).toEqual(near([21 / 36, 15 / 36]));
  expect(oddsOf({ test: 'sum-margin' })).toEqual(near([21, 5, 4, 3, 2, 1].map((ways) => ways / 36)));
});

const CHAINS = {
  'exploding hits with re-rolls': [{ dice: '2', sides: 30, needs: '20', explodes: true, reroll: 'failures' }],
  'exploding low rolls': [
    { dice: '2', sides: 30, test: 'at-most', needs: '9', explodes: true, reroll: 'worst' },
  ],
  'the highest exploding dice': [
    { dice: '2', test: 'sum', explodes: true, keep: { of: 'highest', count: '1' } },
  ],
  'the lowest exploding dice': [
    { dice: '2', test: 'sum', explodes: true, keep: { of: 'lowest', count: '1' } },
  ],
  'an expression of several handfuls': [{ test: 'sum', throws: '3d4kl2*2-d6!+3' }],
  'a d66': [{ dice: '2', test: 'sum-at-least', needs: '70', throws: 'd66' }],
  'an opposed margin': [
    {
      dice: '3',
      test: 'sum-margin',
      modifier: '1',
      keep: { of: 'highest', count: '2' },
      opposing: { dice: '2', modifier: '-1' },
    },
  ],
  'an opposed save': [
    { dice: '3' },
    { dice: 'Successes', by: 'target', success: 'cancels', test: 'sum-opposed', throws: 'd4+d3' },
  ],
};

test.each(Object.entries(CHAINS))(
  'at every prompt, the odds of %s are those of playing it out',
  (_, rolls) => {
    const definition = define(gameWith(rolls));
    const party = { model: modelOf(definition, {}), models: 1, markers: [] };
    const links = planOf(definition, {
      attack: definition.attacks[0],
      attacker: party,
      target: party,
      round: 1,
      facts: {},
    });
    const begin = () => throwChain(links, { sides: { attacker: 0, target: 1 }, about: {} });
    const draw = seeded(7);
    for (let run = 0; run < 4; run++) {
      const [procedure, replies] = [begin(), []];
      for (let next = advance(procedure); !next.done; next = advance(procedure, replies.at(-1))) {
        const { count, sides, reading } = next.value;
        // Two exploding dice fall in too many ways to try here. The dice language's own test has them.
        if (replies.length > 0 || (run === 0 && !(next.value.about.explodes && count > 1))) {
          const [quick, played] = [
            chainChances(links, standingAt(next.value)),
            distribution(() => after(replies, begin())),
          ];
          expect(Math.max(...played.map((chance, n) => Math.abs(chance - (quick[n] ?? 0))))).toBeLessThan(
            1e-11,
          );
        }
        // The first die of the first throw is loaded, so that explosions are reached.
        const faces = throwDice(draw, count, sides);
        replies.push(readFaces(reading, replies.length < 2 ? faces.with(0, run % 2 ? 1 : sides) : faces));
      }
    }
  },
);

test.each([
  ['2d6+', 'must follow'],
  ['1000d1000', 'too large'],
])('the dice %s are a mistake, and leave the attack out', (throws, fault) => {
  const given = gameWith([{ test: 'sum', throws }]);
  expect(faultsIn(define(given))[0].text).toContain(fault);
  expect(rulesFrom(given).calculations).toEqual([]);
});

describe('in play', () => {
  const troops = (name, count = 10) => ({ name, members: [{ name, count, stats: {} }] });
  const left = (game, id) => game.state.units[id].groups[0].left;

  test('the other side throws first, and an attacker who loses an opposed roll suffers', () => {
    const effects = [
      { id: 'win', does: 'models' },
      { id: 'lose', does: 'models', amount: '2', backfires: true },
    ];
    const game = playing(gameWith([{ test: 'sum-margin' }], effects), [troops('Red')], [troops('Blue')]);
    game.play('a1', 'at:b1');
    expect(game.prompt.side).toBe(1);
    game.play([4], [4], 'b1', 'at:a1', [2], [5]);
    expect([left(game, 'a1'), left(game, 'b1')]).toEqual([5, 10]);
  });

  test('losses call for a morale test, and a unit that fails it routs', () => {
    const given = withMoraleTest(define(gameWith([{ test: 'sum', throws: 'd6-1' }])), 'morale', 'Morale');
    const game = playing(
      given,
      [troops('One'), troops('Two'), troops('Three')],
      [troops('Blue'), troops('Rest')],
    );
    game.play('a1', 'at:b1', [1]);
    expect(game.prompt.id).toBe('phase');
    game.play('a2', 'at:b1', [5], [2, 2]);
    expect(left(game, 'b1')).toBe(6);
    game.play('a3', 'at:b1', [2], [2, 2]);
    expect(left(game, 'b1')).toBe(0);
  });

  test('the card that is drawn says which unit acts, and an end card ends the phase', () => {
    const turn = { lead: 'choose', order: 'cards', endCards: 1, phases: [{ id: 'act', name: 'Act' }] };
    const game = playing({ turn }, [troops('One'), troops('Two')], [troops('Blue')]);
    game.play([3]);
    expect(game.prompt.options.flatMap(({ unit }) => unit ?? [])).toEqual(['b1']);
    game.play('b1');
    expect(game.prompt.about.cards).toEqual(['a1', 'a2', 'end']);
    const odds = rulesFrom({ turn }).game.odds(game.prompt, game.state, { sides: [{}, {}], scenario: {} });
    expect(odds.map(({ chance }) => chance)).toEqual([2 / 3, 0, 1 / 3]);
    game.play([3]);
    expect([game.state.round, game.prompt.about.cards.length]).toEqual([2, 4]);
  });
});

test('every mechanic at once survives random play', () => {
  const attacks = Object.values(CHAINS).map((rolls, at) => ({ ...gameWith(rolls).attacks[0], id: `a${at}` }));
  const rally = {
    id: 'rally',
    against: 'self',
    rolls: [{ id: 'r', dice: '1' }],
    effects: [{ id: 'e', does: 'unmarks', what: 'disordered' }],
  };
  const all = [...POWDER_AND_SABRE.attacks, ...attacks, rally];
  const phases = [{ id: 'act', attacks: all.map(({ id }) => id) }];
  const definition = define({
    ...POWDER_AND_SABRE,
    attacks: all,
    turn: { order: 'cards', rounds: 2, phases },
  });
  expect(() => fuzz(ruleSetFrom('home-all', definition), { games: 3 })).not.toThrow();
});
