import { expect, test } from 'vitest';
import { ruleSet } from '#shared/app/games';
import { progressChange } from '#shared/app/progress';
import { createRecordSet } from '#shared/app/record-set';
import { activeUsersOf, destroy, discard } from '#shared/armies/bin';
import { goTo, lastEntered, nextEntered } from '#shared/engine/history';
import { act } from '#shared/engine/play';
import { decidedBouts } from '#shared/events/aftermath';
import { enterResult, swapEntrants } from '#shared/events/edits';
import { forceOf, statsOf, withStats } from '#shared/events/fielding';
import { fightBouts, startFighting } from '#shared/events/fighting';
import { boutOfGame, isOnlyWatched } from '#shared/events/follow';
import { playBout, watchBout } from '#shared/events/games';
import { afterOtherBouts } from '#shared/events/undo';
import { ANY_GAME } from '#shared/games/home-made/any-game';
import { addRuleSet } from '#shared/games/home-made/in-library';
import { findDangling } from '#shared/records/references';
import { ruleSetIn } from '#shared/rules/rule-sets';
import { candidatesFor } from '#shared/tracker/line-ups';
import { playOf } from '#shared/tracker/stored-games';
import { editedElsewhere, inverse } from '../../../src-renderer/library/edit';
import { applicant, eventOf, fieldOf } from '../support/events';
import { profile, put } from '../support/library';
import { countingStamps } from '../support/stored-game';

const joust = ruleSet('joust');
const fight = (event, scope, fielding = undefined) =>
  event.apply(fightBouts(event.view(), scope, event.library, fielding));

/** Opens a game as the tracker does. */
function tracked(event, { id, change }) {
  const { library } = event;
  const { rules } = event.view();
  event.apply(change);
  const record = () => library.get('game', id);
  const play = () => playOf(rules, record(), library);
  const store = (progress) => event.apply(progressChange(rules, play(), progress, library, 'Play'));
  return {
    id,
    record,
    play,
    finish: () => store(act(play(), { type: 'roll', until: 'game-ends' }, library)),
    undo: () => store({ game: goTo(play(), lastEntered(play()).position), steps: [] }),
    redo: () => store({ game: goTo(play(), nextEntered(play()).position), steps: [] }),
  };
}

test('seeding is by hand, by rating or at random', () => {
  const field = fieldOf(8).map((entrant, index) => ({ ...entrant, rating: [5, undefined, 9, 5, -1][index] }));
  const names = (plan) => eventOf('knockout', field, plan).view().names.join(' ');
  expect(names({ seeding: 'rating' })).toBe('E3 E1 E4 E5 E2 E6 E7 E8');
  expect(names({ seeding: 'random', seed: 3 })).toBe(names({ seeding: 'random', seed: 3 }));
  expect(new Set([1, 2, 3].map((seed) => names({ seeding: 'random', seed }))).size).toBe(3);
});

test('namesakes are told apart, and impossible events are refused', () => {
  const field = ['Al', 'Al', 'Al (2)', ' '].map((name, key) => applicant(name, { wins: 0 }, String(key)));
  expect(eventOf('league', field, { rules: joust }).view().names).toEqual([
    'Al',
    'Al (3)',
    'Al (2)',
    'Unnamed',
  ]);
  expect(() => eventOf('league', 1)).toThrow('An event takes from 2 to 256 entrants, not 1.');
  expect(() => eventOf('league', 257)).toThrow('not 257');
  expect(() => eventOf('swiss', 4, { rounds: 4 })).toThrow('from 1 to 3 rounds');
});

test.each(['knockout', 'double', 'league', 'swiss'])(
  'a %s event ends alike in slices, by rounds and bout by bout',
  (format) => {
    const [sliced, byRounds, singly] = [1, 2, 3].map(() => eventOf(format, 11, { rules: joust }));
    const fighting = startFighting(sliced.view(), 'all', sliced.library);
    expect([fighting.fight(3), fighting.done, fighting.total]).toEqual([true, 3, sliced.view().total]);
    while (fighting.fight(3));
    sliced.apply(fighting.change());
    while (byRounds.view().next) fight(byRounds, { round: byRounds.view().next.round });
    while (singly.view().next) fight(singly, { bout: singly.view().next.id });
    expect(sliced.view()).toMatchObject({ finished: true, decided: fighting.total });
    expect([byRounds.view().rounds, singly.view().rounds]).toEqual([
      sliced.view().rounds,
      sliced.view().rounds,
    ]);
  },
);

test('two who cannot hurt each other draw in a league, and toss a coin in a knockout', () => {
  const stats = { ...statsOf(fieldOf(1)[0].force), attack: 0, rules: [] };
  const outcomeIn = (format) => {
    const event = eventOf(format, [applicant('A', stats), applicant('B', stats)]);
    fight(event, 'all');
    return decidedBouts(event.view());
  };
  expect(outcomeIn('league')).toMatchObject([{ winner: null, by: 'fought', kills: [0, 0] }]);
  expect(outcomeIn('knockout')).toMatchObject([{ by: 'coin', knockedOut: [false, false] }]);
});

test('a bout follows its game through undo and redo, and keeps its result when the game is deleted', () => {
  const event = eventOf('knockout', 3);
  const game = tracked(event, playBout(event.view(), '0-1', event.library));
  expect(boutOfGame(game.id, event.library).bout).toBe('0-1');
  expect(isOnlyWatched(game.record(), event.library)).toBe(false);
  expect(playBout(event.view(), '0-1', event.library)).toMatchObject({ id: game.id, change: { put: [] } });
  fight(event, 'all');
  expect(event.view().next.status).toBe('playing');
  game.finish();
  const { winner } = game.record().result;
  expect(decidedBouts(event.view())).toMatchObject([
    { winner, by: 'played', gameId: game.id, kills: [1 - winner, winner] },
  ]);
  event.enter('1-0', 0);

  game.undo();
  expect(event.view()).toMatchObject({ decided: 0, champion: null });
  game.redo();
  expect(event.view()).toMatchObject({ decided: 2, champion: 0 });

  expect(activeUsersOf(game.record(), event.library)).toMatchObject([{ name: 'Cup' }]);
  event.apply(destroy(game.record(), event.library));
  expect(decidedBouts(event.view())).toMatchObject([{ winner, gameId: null }, { winner: 0 }]);
});

/** Takes an edit back as the window does, and gives what that did, or null if it is refused. */
function undo(event, differences) {
  const moved = afterOtherBouts(differences, event.library);
  return editedElsewhere(event.library, moved) ? null : event.apply(inverse('Undo', moved));
}

test.each([
  ['knockout', 8, '0-1'],
  ['league', 8, '0-1'],
  ['swiss', 8, '0-1'],
  ['swiss', 80, '0-39'],
])(
  'in a %s of %i, undo and redo leave alone a bout that has since gone to the tracker',
  (format, size, id) => {
    const event = eventOf(format, size);
    const typed = event.enter('0-0', 1);
    const game = tracked(event, playBout(event.view(), id, event.library));
    const statuses = () => ['0-0', id].map((bout) => event.view().bouts.get(bout).status);
    const undone = undo(event, typed);
    expect(statuses()).toEqual(['ready', 'playing']);
    expect(event.view().ledger.has('0-0')).toBe(true);
    game.finish();
    undo(event, undone);
    expect(statuses()).toEqual(['decided', 'decided']);
  },
);

test('undo does not take back a result whose own bout has since been played in the tracker', () => {
  const event = eventOf('knockout', 4);
  const drawn = event.enter('0-0', null);
  tracked(event, playBout(event.view(), '0-0', event.library));
  expect(undo(event, drawn)).toBeNull();
});

test('undo does not take back a swap once a game has begun in its Swiss round', () => {
  const event = eventOf('swiss', 4);
  const swap = event.apply(swapEntrants(event.view(), 0, 1));
  tracked(event, playBout(event.view(), '0-0', event.library));
  expect(undo(event, swap)).toBeNull();
});

test('a bout whose unfinished game is deleted can be played afresh', () => {
  const event = eventOf('swiss', 4);
  event.apply(destroy(tracked(event, playBout(event.view(), '0-0', event.library)).record(), event.library));
  expect(event.view().next).toMatchObject({ id: '0-0', status: 'ready' });
});

test('a fought bout is watched with the dice and the stats that it had, and watching changes nothing', () => {
  const event = eventOf('league', 5);
  fight(event, { round: 0 });
  fight(event, 'all', (force, { key }) => (key === 'E1' ? withStats(force, { health: 1 }) : force));
  const { standings } = event.view();
  for (const { id, round, sides, outcome } of event.view().bouts.values()) {
    const game = tracked(event, watchBout(event.view(), id, event.library));
    const healths = game.play().opening.setup.sides.map((force) => statsOf(force).health);
    expect(isOnlyWatched(game.record(), event.library)).toBe(true);
    expect(healths.includes(1)).toBe(round > 0 && sides.includes(0));
    game.finish();
    expect(game.record().result.winner).toBe(outcome.winner);
    game.undo();
  }
  expect(event.view().standings).toEqual(standings);
});

test('joust wins count in later bouts however they were won, and no profile is written', () => {
  const event = eventOf('league', [applicant('A', { wins: 20 }), applicant('B', { wins: 0 })], {
    rules: joust,
    meetings: 3,
  });
  event.apply(put({ ...profile('A'), ruleSet: 'joust', stats: { wins: 20 } }));
  event.enter('0-0', 0);
  fight(event, { round: 1 });
  tracked(event, playBout(event.view(), '2-0', event.library)).finish();
  expect(statsOf(forceOf(event.view(), 0))).toEqual({ wins: 23 });
  expect(decidedBouts(event.view())[0].gains).toEqual([{ wins: 1 }, {}]);
  expect(event.library.get('profile', 'A').stats).toEqual({ wins: 20 });
});

test('armies meet in the tracker, under home-made rules that the library no longer has', () => {
  const home = { ...createRecordSet(), ...countingStamps() };
  const made = addRuleSet({ ...ANY_GAME, name: 'Mine' }, home);
  home.apply(made.change);
  const rules = ruleSetIn(home, made.id);
  const event = eventOf('knockout', candidatesFor(rules, home).slice(0, 2), { rules });
  expect(() => fight(event, 'all')).toThrow('Mine needs players');
  const game = tracked(event, playBout(event.view(), '0-0', event.library));
  expect(game.play().opening.definition.name).toBe('Mine');
  expect(game.record().occasion).toBe('Cup, Final');
});

test('an event deleted for good takes its results, and leaves its games', () => {
  const event = eventOf('league', 4);
  tracked(event, playBout(event.view(), '0-0', event.library));
  fight(event, 'all');
  event.apply(discard(event.view().event, event.library));
  event.apply(destroy(event.view().event, event.library));
  expect(new Set(event.library.list().map(({ kind }) => kind))).toEqual(new Set(['game', 'opening']));
  expect(findDangling(event.library)).toEqual([]);
});

test('a result costs one small record, however large the event', () => {
  const event = eventOf('league', 256);
  fight(event, { round: 0 });
  const change = enterResult(event.view(), '0-70', { winner: 0 }, event.library);
  expect(change.put).toHaveLength(1);
  expect(JSON.stringify(change).length).toBeLessThan(1500);
});
