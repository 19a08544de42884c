import { describe, expect, test } from 'vitest';
import { ratingsIn, rivalsOf } from '#shared/campaigns/careers';
import { addEpisode, episodesOf, takeOut } from '#shared/campaigns/edits';
import { fieldingFor } from '#shared/campaigns/fielding';
import { ratingAfter } from '#shared/results/rating';
import { journalTable, ranked, recordsTable } from '#shared/campaigns/tables';
import { dropEntrant } from '#shared/events/entrants';
import { playBout, watchBout } from '#shared/events/games';
import { duel } from '#shared/games/duel/duel';
import { joust } from '#shared/games/joust/joust';
import { deleteForGood, moveToBin, restoreFromBin } from '#shared/records/bin';
import { findDangling } from '#shared/records/references';
import { beat, campaignOf } from '../support/campaign';

test.each([
  [1500, 1500, 1, 1516],
  [1500, 1500, 0.5, 1500],
  [1900, 1500, 0, 1900 - 320 / 11],
  [1500, 1900, 1, 1500 + 320 / 11],
])('a rating of %d that meets %d and scores %d becomes %d', (own, theirs, score, after) => {
  expect(ratingAfter(own, theirs, score)).toBeCloseTo(after, 9);
});

describe('a record', () => {
  test('counts wins, losses, kills and rivals, and moves the rating', () => {
    const war = campaignOf(duel);
    beat(war, 0, 1);
    beat(war, 2, 0);
    beat(war, 1, 0);
    expect(war.career(0)).toMatchObject({ wins: 1, losses: 2, draws: 0, kills: 1 });
    expect(war.career(0).history.map(({ rating }) => Math.round(rating))).toEqual([1516, 1499, 1483]);
    expect(rivalsOf(war.career(0))).toEqual([
      { key: war.key(1), wins: 1, losses: 1, draws: 0 },
      { key: war.key(2), wins: 0, losses: 1, draws: 0 },
    ]);
  });

  test('follows a game that is undone and ends differently', () => {
    const war = campaignOf(duel);
    const game = beat(war, 0, 1);
    game.undo();
    expect(game.record().outcome).toBeUndefined();
    expect(war.careers().size).toBe(0);
    game.set(['sides', 0, 'health'], 0);
    expect(war.career(0)).toMatchObject({ wins: 0, losses: 1, rating: 1484 });
  });

  test('gains nothing by a fight against itself, or by a walkover', () => {
    const war = campaignOf(duel);
    beat(war, 0, 0);
    const cup = war.event('knockout', 2);
    war.apply(dropEntrant(cup.view(), 1));
    expect(war.career(0)).toMatchObject({
      wins: 0,
      losses: 0,
      rating: 1500,
      titles: [{ eventId: cup.view().event.id }],
    });
  });

  test('loses its title when the final is corrected', () => {
    const war = campaignOf(duel);
    const cup = war.event('knockout', 2);
    cup.type('0-0', 0);
    expect([0, 1].map((index) => war.career(index).titles.length)).toEqual([1, 0]);
    cup.type('0-0', 1);
    expect([0, 1].map((index) => war.career(index).titles.length)).toEqual([0, 1]);
    expect(war.career(1)).toMatchObject({ wins: 1, losses: 0 });
  });

  test('counts a bout once, though it is a game as well', () => {
    const war = campaignOf(duel);
    const cup = war.event('league', 3);
    const [played, fought] = cup.view().bouts.keys();
    const { id, change } = playBout(cup.view(), played, war.library);
    war.apply(change);
    war.tracker(id).set(['sides', 1, 'health'], 0);
    cup.fight({ bout: fought });
    const watched = watchBout(cup.view(), fought, war.library);
    war.apply(watched.change);
    war.tracker(watched.id).act({ type: 'roll', until: 'game-ends' });
    expect([...war.careers().values()].flatMap(({ history }) => history)).toHaveLength(4);
    expect(ratingsIn(war.library, null)).toEqual(ratingsIn(war.library, war.campaign().id));
    expect(episodesOf(war.library, null)).toEqual([]);
  });
});

describe('a campaign', () => {
  test('takes in an earlier game, and lets it go', () => {
    const war = campaignOf(duel);
    const game = beat(war, 0, 1, { outside: true });
    expect(ratingsIn(war.library, war.campaign().id).size).toBe(0);
    expect(ratingsIn(war.library, null).get(war.key(0))).toBe(1516);
    war.apply(addEpisode(war.campaign(), game.record()));
    expect(war.career(0).wins).toBe(1);
    war.apply(takeOut(war.campaign(), game.record()));
    expect(war.careers().size).toBe(0);
  });

  test('does not count a game while it is in the bin', () => {
    const war = campaignOf(duel);
    const game = beat(war, 0, 1);
    war.apply(moveToBin([game.record()], war.library));
    expect(war.careers().size).toBe(0);
    expect(war.journal().at(-1).text).toBe(`${game.record().name} is in the bin, so it does not count`);
    war.apply(restoreFromBin([game.record()]));
    expect(war.career(0).wins).toBe(1);
  });

  test('leaves no id dangling, whichever is deleted for good', () => {
    const war = campaignOf(duel);
    const game = beat(war, 0, 1);
    war.event('knockout', 2);
    war.deed({ type: 'healing', who: war.key(1), name: 'B' });
    war.apply(deleteForGood([war.library.get('profile', war.key(1))], war.library));
    expect(war.journal().at(-1).text).toBe('B is healed');
    expect(war.career(1).losses).toBe(1);
    war.apply(deleteForGood([war.campaign()], war.library));
    expect(findDangling(war.library)).toEqual([]);
    expect(game.record().result).toEqual({ winner: 0 });
    expect(episodesOf(war.library, null)).toHaveLength(2);
  });

  test('keeps a journal in the order of time, with a round on one line', () => {
    const war = campaignOf(duel);
    const cup = war.event('knockout', 4);
    cup.type('0-0', 0);
    cup.type('0-1', 0);
    cup.type('1-0', 0);
    war.deed({ type: 'note', text: 'Before it all', at: '2029-06-01T00:00:00.000Z' });
    const [first, second] = cup.view().names;
    expect(war.journal().map(({ text }) => text)).toEqual([
      'Before it all',
      'The campaign begins',
      'Cup begins, with 4 entrants',
      'Cup, Semi-finals: 2 bouts',
      `${first} beats ${second}`,
      `${first} wins Cup`,
    ]);
    expect(journalTable(war.library, war.journal(), war.ledger().effectsOf, String)).toHaveLength(8);
    expect(recordsTable(war.library, war.careers(), ranked(war.careers()))[1]).toEqual([
      first,
      '',
      'Duel',
      2,
      0,
      0,
      2,
      1,
      1532,
      second,
    ]);
  });
});

describe('joust wins', () => {
  test('carry from games into bouts and back, and stay out of the stable', () => {
    const war = campaignOf(joust);
    war.game(0, 1).throwDice(6, 1);
    const cup = war.event('knockout', 2);
    cup.type('0-0', 0);
    expect(war.game(0, 1).now().state.wins).toEqual([2, 0]);
    const next = war.event('knockout', 2);
    next.fight('all');
    expect(next.view().bouts.get('0-0').fights[0].stats).toEqual([{ wins: 2 }, {}]);
    expect(war.ownStats(0)).toEqual({ wins: 0 });
  });

  test('count once within an event, fought at one go or in the tracker', () => {
    const war = campaignOf(joust);
    const cup = war.event('knockout', 8);
    cup.fight({ round: 0 });
    const { id, change } = playBout(cup.view(), '1-0', war.library, fieldingFor(cup.view(), war.library));
    war.apply(change);
    expect(war.tracker(id).now().state.wins).toEqual([1, 1]);
    war.tracker(id).throwDice(6, 1);
    cup.fight('all');
    expect(cup.view().bouts.get('2-0').fights[0].stats).toEqual([{ wins: 2 }, { wins: 2 }]);
  });

  test('count once if the game gave its win to the knight before it was added', () => {
    const war = campaignOf(joust);
    const game = war.game(0, 1, { outside: true });
    game.throwDice(6, 1);
    war.apply(addEpisode(war.campaign(), game.record()));
    expect([war.ownStats(0).wins, war.ledger().conditionOf(war.key(0)).wins]).toEqual([1, 0]);
    game.undo();
    game.throwDice(1);
    expect([war.ownStats(0).wins, war.ledger().conditionOf(war.key(0)).wins]).toEqual([0, 1]);
  });
});
