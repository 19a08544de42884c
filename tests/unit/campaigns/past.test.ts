import { expect, test } from 'vitest';
import { fieldingFor } from '#shared/campaigns/fielding';
import { ledgerOf } from '#shared/campaigns/ledger';
import { campaignSchema } from '#shared/campaigns/records';
import { forceOf, statsOf } from '#shared/events/fielding';
import { playBout } from '#shared/events/games';
import { duel } from '#shared/games/duel/duel';
import { deleteForGood } from '#shared/records/bin';
import { beat, campaignOf } from '../support/campaign';

const opponentsOf = (war, index) =>
  war.career(index).history.map(({ fight, side }) => fight.sides[1 - side].key);

test('an old game that is corrected keeps its place, and the rules of its day', () => {
  const war = campaignOf(duel);
  const old = beat(war, 0, 1);
  beat(war, 0, 2);
  war.deed({ type: 'rules', values: { points: true, injuries: true }, throughout: false });
  old.undo();
  old.set(['sides', 0, 'health'], 0);
  expect(opponentsOf(war, 0)).toEqual([war.key(1), war.key(2)]);
  expect(war.ledger().effects).toEqual([]);
});

test('so does a bout that is corrected in the tracker', () => {
  const war = campaignOf(duel);
  const { id, change } = playBout(war.event('knockout', 2).view(), '0-0', war.library);
  war.apply(change);
  const old = war.tracker(id);
  old.set(['sides', 1, 'health'], 0);
  beat(war, 0, 2);
  old.undo();
  old.set(['sides', 0, 'health'], 0);
  expect(opponentsOf(war, 0)).toEqual([war.key(1), war.key(2)]);
});

test('a bout comes after a change of rules that was made in the same second', () => {
  const war = campaignOf(duel);
  const cup = war.event('knockout', 2);
  war.deed({ type: 'rules', values: { points: true }, throughout: false });
  cup.type('0-0', 0);
  expect(war.stats(0).earned).toBe(1);
});

test('an entrant keeps its campaign build when its profile is deleted for good', () => {
  const war = campaignOf(duel, { points: true });
  const cup = war.event('knockout', 2);
  const stats = { ...war.ownStats(0), speed: 9 };
  war.deed({ type: 'build', who: war.key(0), name: 'A', ruleSet: 'duel', stats });
  war.apply(deleteForGood([war.library.get('profile', war.key(0))], war.library));
  expect(statsOf(forceOf(cup.view(), 0, fieldingFor(cup.view(), war.library)))).toEqual(stats);
});

test('a game that is over before it begins goes on the records of those who played it', () => {
  const stats = { attack: 1, defence: 9, health: 10, class: 'fighter', rules: [] };
  const units = ['Ann', 'Bob'].map((name, index) => ({
    members: [{ name, count: 1, stats: { ...stats, speed: 1 + index } }],
  }));
  const war = campaignOf(duel, null, [{ name: 'Doves', blurb: '', colour: '#aa0000', units }]);
  expect(war.game(0, 1).record().result).toEqual({ winner: null });
  expect(war.career(0)).toMatchObject({ draws: 1 });
});

// Injuries are not stored. If this fails, a change of code has rewritten the past of every saved campaign.
test('a stored campaign gives the same injuries for good', () => {
  const at = '2030-01-01T00:00:00.000Z';
  const campaign = campaignSchema.parse({
    kind: 'campaign',
    id: 'war',
    name: 'War',
    startedAt: at,
    seed: 7,
    deeds: [{ type: 'rules', id: 'rules', at, values: { injuries: true }, throughout: true }],
    waived: [{ key: 'cup/0-1 injuries bob', at }],
  });
  const sides = ['ann', 'bob'].map((id) => ({ key: id, id, ruleSet: 'duel', name: id, colour: '' }));
  const fights = Array.from({ length: 12 }, (_, slot) => ({ id: `cup/0-${slot}`, at, sides, winner: 0 }));
  const { effects } = ledgerOf(campaignOf(duel).library, campaign, fights);
  expect(effects.map(({ roll, wound, undone }) => `${roll} ${wound.injury.name}${undone ? ', undone' : ''}`))
    .toMatchInlineSnapshot(`
    [
      "6 Bruises",
      "4 Cracked ribs, undone",
      "5 Bruises",
      "4 Cracked ribs",
      "2 Wrenched arm",
      "4 Cracked ribs",
      "5 Bruises",
      "5 Bruises",
      "5 Bruises",
      "2 Wrenched arm",
      "5 Bruises",
      "6 Bruises",
    ]
  `);
});
