import { describe, expect, test } from 'vitest';
import { ruleSet } from '#shared/app/games';
import { createRecordSet } from '#shared/app/record-set';
import { differencesBetween } from '#shared/backups/differences';
import { holdingsOf } from '#shared/backups/library-file';
import { NEW_CLOCK } from '#shared/base/clock';
import { seeded } from '#shared/dice/roller';
import { disturbedBy } from '#shared/events/disturbance';
import {
  clearResult,
  enterBetween,
  fixSchedule,
  enterResult,
  pairAgain,
  startRound,
  swapEntrants,
} from '#shared/events/edits';
import { addEntrants, changeEntrant, dropEntrant, sitOut } from '#shared/events/entrants';
import { fightBouts } from '#shared/events/fighting';
import { isForSheet, playBout, scoreBout } from '#shared/events/games';
import { presentRound, presentRounds } from '#shared/events/model';
import { readPeople } from '#shared/events/people';
import { resultsOf, withPlayer } from '#shared/events/results';
import { tableOf } from '#shared/events/seating';
import { changeSettings, clockOf, closeLadder, setClock } from '#shared/events/settings';
import { fullStandings, seatsByName, standingsTable } from '#shared/events/tables';
import { viewWith } from '#shared/events/view';
import { eventPage } from '#shared/events/web-page';
import { summaryOf } from '#shared/events/words';
import { boutNumbers } from '#shared/print/bracket-pages';
import { findSubject } from '#shared/print/library-subjects';
import { printablesOf } from '#shared/print/printables/index';
import { moveToBin } from '#shared/records/bin';
import { SHIPPED_MISSIONS } from '#shared/tracker/missions/shipped';
import { playerOf } from '../support/stocked/playing';
import { eventOf, peopleOf, sidesIn } from '../support/events';

const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy'];

/** An event of people with no armies: so many of the names above, or these lines. */
function club(format, people, plan = {}) {
  const lines =
    typeof people === 'number' ? Array.from({ length: people }, (_, at) => NAMES[at] ?? `P${at}`) : people;
  const event = eventOf(format, peopleOf(...lines), { rules: ruleSet('any-game'), ...plan });
  const named = (entrant) => event.view().names[entrant];
  return {
    ...event,
    edit: (make, ...more) => event.apply(make(event.view(), ...more)),
    add: (names, how = {}) => event.apply(addEntrants(event.view(), peopleOf(...names), event.library, how)),
    start: () => event.apply(startRound(event.view(), presentRound(event.view()))),
    playRounds: (count) => event.playOn(undefined, ({ round }) => round < count),
    pairs: (round) => sidesIn(event.view().rounds[round]).map((sides) => sides.map(named).join('-')),
    order: () =>
      event
        .view()
        .standings.map(({ entrant }) => named(entrant))
        .join(' '),
    row: (name) => event.view().standings.find(({ entrant }) => named(entrant) === name),
    players: () => event.library.all('player').map(({ name }) => name),
  };
}

describe('a list of names', () => {
  test.each([
    ['commas', 'Ann Lee, Orks, Owls\nBob'],
    ['a sheet', 'Ann Lee\tOrks\tOwls\r\nBob\t\t\r\n\r\n'],
    ['semicolons', 'Ann Lee;Orks;Owls\nBob;;'],
    ['a numbered list', ' 1. Ann  Lee, Orks, Owls\n\n2) Bob '],
    ['bullets', '• Ann Lee, Orks, Owls\n- Bob'],
    ['a column of numbers', '1\tAnn Lee\tOrks\tOwls\n2\tBob'],
    ['headings', 'Paid\tTeam\tPlayer name\tFaction\nyes\tOwls\tAnn Lee\tOrks\nno\t\tBob'],
    ['first and last names', 'First name,Last name,Faction,Club\nAnn,Lee,Orks,Owls\nBob,,,'],
  ])('is read from %s', (_, text) => {
    expect(readPeople(text)).toEqual([
      { name: 'Ann Lee', faction: 'Orks', club: 'Owls', army: '' },
      { name: 'Bob', faction: '', club: '', army: '' },
    ]);
  });

  test.each([
    ['Sam\nBob\nsam', 'sam is there twice'],
    ['Ann, Bob, Cy, Di, Ed', 'Give each person a line'],
    ['Ann\n, Orks', 'has no name'],
    ['x'.repeat(81), 'too long for a name'],
    [Array.from({ length: 300 }, (_, at) => `P${at}`).join('\n'), 'up to 256'],
  ])('is refused with its cause: case %#', (text, message) =>
    expect(() => readPeople(text)).toThrow(message),
  );
});

describe('people', () => {
  test('are players, who enter once, and need an army only for the tracker', () => {
    const event = club('swiss', 4);
    expect(event.players()).toEqual(['Ann', 'Bob', 'Cy', 'Di']);
    expect(() => event.add(['ANN'])).toThrow('Ann has entered already');
    expect(() => playBout(event.view(), '0-0', event.library)).toThrow('need an army');
    const duel = club('knockout', 2, { rules: ruleSet('duel') });
    expect(() => fightBouts(duel.view(), 'all', duel.library)).toThrow('needs players');
  });

  test.each(['any-game', 'duel'])('play a bout of %s on the score sheet, whose scores it follows', (id) => {
    const event = club('swiss', ['Ann, Orks', 'Bob'], { rules: ruleSet(id) });
    const bout = () => event.view().bouts.get('0-0');
    expect(isForSheet(event.view(), bout())).toBe(true);
    const terms = { mission: SHIPPED_MISSIONS[0], minutes: 0, minutesEach: 0 };
    const begin = () => scoreBout(event.view(), '0-0', terms, event.library, { run: 'a', up: 0, wall: 0 });
    const made = begin();
    event.apply(made.change);
    expect(begin()).toMatchObject({ id: made.id, change: { put: [] } });
    const player = playerOf(event, made.id);
    const ann = bout().sides.indexOf(event.view().names.indexOf('Ann'));
    expect(player.game().sides[ann]).toMatchObject({ faction: 'Orks', playerId: expect.any(String) });
    expect(player.game().clocks.whole.since).not.toBeNull();

    const score = (side, points) =>
      player.act({ type: 'sheet', edit: { is: 'score', side, line: 'primary', round: 1, points } });
    score(0, 10);
    player.act({ type: 'answer', answer: { type: 'option', id: 'finish' } });
    expect(resultsOf(event.view())).toMatchObject([{ winner: 0, score: [10, 0], gameId: made.id }]);
    score(1, 15);
    expect(resultsOf(event.view())).toMatchObject([{ winner: 1, score: [10, 15] }]);
    player.undo();
    player.undo();
    expect(bout().status).toBe('playing');
  });

  test('keep their results under another name, and a mistyped player goes', () => {
    const event = club('swiss', ['Jhon', 'bob']);
    event.enter('0-0', 0);
    event.edit(changeEntrant, 0, peopleOf('John, Orks')[0], event.library);
    event.edit(changeEntrant, 1, peopleOf('Bob')[0], event.library);
    expect([event.order(), event.players().sort(), event.row('John').wins]).toEqual([
      'John Bob',
      ['Bob', 'John'],
      1,
    ]);
    expect(() => changeEntrant(event.view(), 1, peopleOf('john')[0], event.library)).toThrow(
      'entered already',
    );
  });

  test('a player who is in another event outlasts a change of name in this one', () => {
    const event = club('swiss', 2);
    event.apply({ label: 'Twin', put: [{ ...event.view().event, id: 'twin' }], remove: [] });
    event.edit(changeEntrant, 0, peopleOf('Zoe')[0], event.library);
    expect(event.players()).toEqual(['Ann', 'Bob', 'Zoe']);
  });

  test('become another player when two are merged', () => {
    const { view, library } = club('swiss', 3);
    const [ann, bob] = library.all('player');
    const merged = withPlayer(view().event, ann.id, bob).entrants;
    expect(merged.map(({ force, person }) => [force.name, person.playerId === bob.id])).toEqual([
      ['Bob (2)', true],
      ['Bob', true],
      ['Cy', false],
    ]);
    expect(withPlayer(view().event, 'nobody', bob)).toBe(view().event);
  });
});

describe('a Swiss round', () => {
  test('follows corrections while it is a draft, and not once it has started, until it is paired again', () => {
    const event = club('swiss', 4);
    event.playRounds(1);
    expect([event.view().rounds[1].draft, event.pairs(1)]).toEqual([true, ['Ann-Bob', 'Cy-Di']]);
    event.enter('0-0', 1);
    expect(event.pairs(1)).toEqual(['Cy-Bob', 'Di-Ann']);
    event.start();
    event.enter('0-0', 0);
    expect([event.view().rounds[1].draft, event.pairs(1)]).toEqual([false, ['Cy-Bob', 'Di-Ann']]);
    event.edit(dropEntrant, 3);
    expect(event.view().bouts.get('1-1').outcome).toEqual({ winner: 1, by: 'walkover' });
    event.edit(pairAgain, 1);
    expect([event.view().rounds[1].draft, event.pairs(1)]).toEqual([true, ['Ann-Bob']]);
  });

  test('stays a draft through a swap, which lasts until the field changes', () => {
    const event = club('swiss', 4);
    event.edit(swapEntrants, 1, 2);
    expect([event.view().rounds[0].draft, event.pairs(0)]).toEqual([true, ['Ann-Bob', 'Cy-Di']]);
    const undone = event.start();
    expect([event.view().rounds[0].draft, event.pairs(0)]).toEqual([false, ['Ann-Bob', 'Cy-Di']]);
    event.library.revert(undone);
    event.add(['Ed', 'Flo']);
    expect(event.pairs(0)).toEqual(['Ann-Di', 'Bob-Ed', 'Cy-Flo']);
  });

  test.each(['pairings', 'names', 'slips', 'rounds'])('is started by printing its %s', (what) => {
    const event = club('swiss', 4);
    const printable = (id) =>
      printablesOf(findSubject(event.library, { kind: 'event', id: event.id }).subject(null)).find(
        (each) => each.id === id,
      );
    expect(printable('standings').whenPrinted).toBeUndefined();
    event.apply(printable(what).whenPrinted());
    expect([event.view().rounds[0].draft, printable(what).whenPrinted]).toEqual([false, undefined]);
  });

  test('is started by its clock, which the next round does not inherit', () => {
    const event = club('swiss', 4, { minutes: 90 });
    const running = { counted: 0, since: { run: '', up: 0, wall: 5 } };
    event.edit(setClock, 'Start', running);
    expect([event.view().rounds[0].draft, clockOf(event.view())]).toMatchObject([false, running]);
    event.playRounds(1);
    expect(clockOf(event.view())).toEqual(NEW_CLOCK);
  });

  test('that has started gains tables for late entrants, and no table changes', () => {
    const event = club('swiss', 5, { tables: true });
    event.start();
    event.add(['Flo'], { now: true });
    expect([event.pairs(0), event.view().rounds[0].byes]).toEqual([['Ann-Cy', 'Bob-Di', 'Ed-Flo'], []]);
    event.add(['Gus'], { now: true });
    expect(seatsByName(event.view(), event.view().rounds).slice(-2)).toEqual([
      { name: 'Flo', table: 3, against: 'Ed' },
      { name: 'Gus', table: null, against: 'Sits out' },
    ]);
    event.add(['Hal'], { now: true });
    event.add(['Ivy']);
    expect(event.pairs(0)).toEqual(['Ann-Cy', 'Bob-Di', 'Ed-Flo', 'Gus-Hal']);
    event.playRounds(2);
    expect(event.row('Ivy')).toMatchObject({ played: 0, byes: 1 });
  });

  test('can be sat out, for no points, until it starts', () => {
    const event = club('swiss', 5);
    event.edit(sitOut, 0, 1, true);
    event.playRounds(2);
    expect([event.row('Ann').points, event.row('Ann').played, event.view().rounds[1].byes]).toEqual([
      3,
      1,
      [],
    ]);
    expect(event.pairs(2).join()).toContain('Ann');
    expect(() => sitOut(event.view(), 1, 1, true)).toThrow('Round 2 has started');
    expect(() => sitOut(club('swiss', 2).view(), 0, 0, true)).toThrow('nobody to play');
  });

  test('gives a stand-in a new opponent each time, and no place, and leaves it out when the field is even', () => {
    const event = club('swiss', 5, { rounds: 4 });
    event.start();
    event.add(['Ringer'], { standIn: true, now: true });
    event.playOn(
      () => 1,
      ({ round }) => round < 3,
    );
    const met = [0, 1, 2].map((round) => event.pairs(round).find((pair) => pair.endsWith('-Ringer')));
    expect([met[0], new Set(met).size]).toEqual(['Ed-Ringer', 3]);
    expect(event.view().standings.map(({ place, byes }) => [place, byes])).toEqual(
      [1, 2, 3, 4, 5].map((place) => [place, 0]),
    );
    event.edit(dropEntrant, 0);
    expect(event.pairs(3).join()).not.toContain('Ringer');
    expect(() => event.add(['Other'], { standIn: true })).toThrow('one stand-in');
  });
});

describe('points', () => {
  test('and the order of the tie-breaks are the organiser’s', () => {
    const event = club('swiss', 5, { rounds: 1 });
    event.enter('0-0', 0, [30, 29]);
    event.enter('0-1', 0, [20, 0]);
    const score = (scoring) =>
      event.edit(changeSettings, {
        ...event.view().event,
        scoring: { ...event.view().event.scoring, ...scoring },
      });
    expect(event.order()).toBe('Ann Bob Ed Cy Di');
    score({ tieBreaks: ['margin'] });
    expect(event.order()).toBe('Bob Ann Ed Cy Di');
    score({ byeScore: 10 });
    expect(event.order()).toBe('Bob Ed Ann Cy Di');
    score({ win: 5, draw: 2, loss: 1, bye: 0.5, tieBreaks: ['wins', 'extended'] });
    expect(standingsTable(event.view()).rows.map((row) => row.join(' '))).toEqual([
      '1 Ann 5 1 0 0 0 1 5.00 1',
      '2 Bob 5 1 0 0 0 1 5.00 2',
      '3 Cy 1 0 0 1 0 0 1.00 3',
      '4 Di 1 0 0 1 0 0 1.00 4',
      '5 Ed ½ 0 0 0 1 0 0.00 5',
    ]);
    expect(() => score({ draw: 6 })).toThrow('a draw must lie between');
  });

  test('pair alike on any scale', () => {
    const rounds = (win) => {
      const scoring = { win, draw: win / 2, loss: 0, bye: win, byeScore: 0, tieBreaks: ['schedule'] };
      const [event, draw] = [club('swiss', 21, { scoring }), seeded(4)];
      event.playOn(() => [0, 1, null][draw(0, 2)]);
      return event.view().rounds.map(sidesIn);
    };
    expect(rounds(1000)).toEqual(rounds(1));
  });

  test('are not given for a game that is given up, whatever a loss is worth', () => {
    const scoring = { win: 3, draw: 2, loss: 1, bye: 3, byeScore: 0, tieBreaks: [] };
    const event = club('swiss', 4, { scoring });
    event.edit(enterResult, '0-0', { winner: 1, walkover: true }, event.library);
    event.enter('0-1', 1);
    expect(NAMES.slice(0, 4).map((name) => event.row(name).points)).toEqual([0, 1, 3, 3]);
  });
});

test.each(['swiss', 'knockout', 'double'])(
  'in a %s event clubmates are kept apart in the first round',
  (format) => {
    const lines = [
      'A,,Owls',
      'B,,Rooks',
      'C,,Rooks',
      'D,,owls',
      'E,,Owls',
      'F,,Rooks',
      'G,,Rooks',
      'H,,Owls',
    ];
    const together = (plan) =>
      sidesIn(club(format, lines, plan).view().rounds[0]).filter(
        ([a, b]) => /ook/.test(lines[a]) === /ook/.test(lines[b]),
      );
    expect([together({}).length, together({ clubsApart: true }).length]).toEqual([4, 0]);
  },
);

describe('tables', () => {
  function* orders(items) {
    if (items.length === 0) yield [];
    for (const item of items)
      for (const rest of orders(items.filter((other) => other !== item))) yield [item, ...rest];
  }

  test.each(['swiss', 'league'])(
    'in a %s event are repeated as little as trying every seating allows',
    (format) => {
      for (const size of [6, 9, 10]) {
        const [event, draw] = [club(format, size, { tables: true, rounds: 5 }), seeded(size)];
        event.playOn(() => draw(0, 1));
        const view = event.view();
        const visits = view.names.map(() => []);
        for (const { bouts } of view.rounds) {
          const repeats = (tables) =>
            bouts.flatMap(({ sides }, at) =>
              sides.flatMap((side) => visits[side].filter((table) => table === tables[at])),
            ).length;
          const [given, all] = [bouts.map((bout) => tableOf(view, bout)), bouts.map((_, at) => at + 1)];
          expect([given.toSorted(), repeats(given)]).toEqual([
            all,
            Math.min(...[...orders(all)].map(repeats)),
          ]);
          bouts.forEach(({ sides }, at) => sides.forEach((side) => visits[side].push(given[at])));
        }
      }
    },
  );

  test('in a bracket move the winners on, and are not shared by the two sides of a double knockout', () => {
    const tablesIn = (view) => view.rounds.map(({ bouts }) => bouts.map((bout) => tableOf(view, bout)));
    const [first, second] = tablesIn(club('knockout', 8, { tables: true }).view());
    expect([first, second.map((table) => table > 2)]).toEqual([
      [1, 2, 3, 4],
      [true, false],
    ]);
    const [, losers, winners] = tablesIn(club('double', 8, { tables: true }).view());
    expect([...losers, ...winners].sort()).toEqual([1, 2, 3, 4]);
  });
});

describe('a cut', () => {
  function cutOfFour() {
    const event = club('swiss', 8, { rounds: 2, cut: 4, tables: true });
    expect(event.view().total).toBe(11);
    event.playRounds(2);
    return event;
  }

  test('sets first against fourth, replays a draw, and decides the top places', () => {
    const event = cutOfFour();
    const [a, b, c, d, ...rest] = event.order().split(' ');
    expect([event.view().rounds[2], event.pairs(2)]).toMatchObject([
      { name: 'Semi-finals', draft: true },
      [`${a}-${d}`, `${b}-${c}`],
    ]);
    event.enter('2-0', null);
    expect(event.view().next.id).toBe('2-0');
    event.playOn(() => 1);
    expect([event.order(), event.view().total]).toEqual([[c, d, a, b, ...rest].join(' '), 11]);
    expect(event.view().names[event.view().champion]).toBe(c);
    expect(event.row(a).points).toBe(6);
    expect(
      standingsTable(event.view())
        .rows.slice(0, 5)
        .map((row) => row.at(-1)),
    ).toEqual(['Champion', 'Out in the final', 'Out in the semi-finals', 'Out in the semi-finals', '']);
    const { lost } = disturbedBy(
      event.view(),
      enterResult(event.view(), '2-0', { winner: 0 }, event.library),
    );
    expect(lost.map(({ id }) => id)).toEqual(['3-0']);
  });

  test('takes the next in line for one who leaves before it starts, and afterwards stays as it is', () => {
    const event = cutOfFour();
    const fifth = event.order().split(' ')[4];
    event.edit(dropEntrant, event.view().standings[0].entrant);
    const drawn = event.pairs(2);
    expect(drawn.join()).toContain(fifth);
    event.start();
    for (const id of ['1-0', '1-1']) event.enter(id, 1 - event.view().bouts.get(id).outcome.winner);
    event.edit(dropEntrant, event.view().bouts.get('2-0').sides[0]);
    expect([event.pairs(2), event.view().bouts.get('2-0').outcome]).toEqual([
      drawn,
      { winner: 1, by: 'walkover' },
    ]);
  });

  test('is lost, with a warning, when a round is added before it', () => {
    const event = cutOfFour();
    event.enter('2-0', 0);
    const change = changeSettings(event.view(), { ...event.view().event, rounds: 3 });
    const { lost, after } = disturbedBy(event.view(), change);
    expect([change.label, lost.length, after.rounds.at(-1).name]).toEqual([
      'Go from 2 rounds to 3',
      1,
      'Round 3',
    ]);
  });
});

describe('results in any order', () => {
  const GAMES = [
    [[3, 1], 0, '2026-03-01'],
    [[2, 3], 0, '2026-03-08'],
    [[0, 1], 0, '2026-03-15'],
    [[1, 0], null, '2026-03-22'],
  ];
  function ladderOf(games, plan = {}) {
    const event = club('ladder', 4, plan);
    for (const [sides, winner, day] of games)
      event.edit(enterBetween, sides, { winner, playedAt: `${day}T12:00:00Z` }, event.library);
    return event;
  }

  test('give a ladder the same rungs, and it has a winner once it is ended', () => {
    expect([ladderOf([]).order(), ladderOf(GAMES).order()]).toEqual(['Ann Bob Cy Di', 'Ann Cy Di Bob']);
    const event = ladderOf(GAMES.toReversed());
    event.add(['Ed']);
    expect([event.order(), event.view().champion]).toEqual(['Ann Cy Di Bob Ed', null]);
    event.edit(clearResult, '0-2');
    expect([event.order(), event.view().total]).toEqual(['Ann Di Bob Cy Ed', 3]);
    event.edit(closeLadder, true);
    expect(event.view().champion).toBe(0);
    expect(() => enterBetween(event.view(), [0, 1], { winner: 0 }, event.library)).toThrow('has ended');
  });

  test('give a ladder by points its table', () => {
    const { view } = ladderOf(GAMES, { byPoints: true });
    expect(view().standings.map(({ entrant, points }) => [entrant, points])).toEqual([
      [0, 4],
      [2, 3],
      [3, 3],
      [1, 1],
    ]);
  });

  test.each([4, 5])('are taken by a league of %i, and outlast a late entrant', (size) => {
    const event = club('league', size, { meetings: 2 });
    const enter = (sides, score) => event.edit(enterBetween, sides, { winner: 0, score }, event.library);
    enter([0, 3], [9, 1]);
    enter([0, 3], [5, 4]);
    enter([2, 1], [3, 0]);
    expect(() => enter([3, 0], [1, 0])).toThrow('no game left');
    const { lost } = disturbedBy(event.view(), addEntrants(event.view(), peopleOf('Zoe'), event.library));
    event.add(['Zoe']);
    expect([lost, event.view().decided, event.view().total]).toEqual([[], 3, (size + 1) * size]);
    expect(event.row('Ann')).toMatchObject({ points: 6, tieBreaks: [0, 9, 14] });
  });
});

test.each([4, 5, 7])('latecomers to a league of %i move no game and no table, and meet everyone', (size) => {
  const event = club('league', size, { meetings: 2, tables: true });
  const fixtures = () =>
    [...event.view().bouts.values()].map((bout) => `${bout.id} ${bout.sides} ${tableOf(event.view(), bout)}`);
  event.playOn(undefined, ({ round }) => round < 1);
  for (const names of [['Zoe'], ['Yan', 'Xia']]) {
    const before = fixtures();
    event.add(names);
    expect(fixtures()).toEqual(expect.arrayContaining(before));
  }
  const { rounds, next, total, standings } = event.view();
  const pairs = rounds.flatMap(({ bouts }) => bouts.map(({ sides }) => String(sides)));
  expect([next.round, total, new Set(pairs).size]).toEqual([1, (size + 3) * (size + 2), total]);
  for (const { bouts, byes } of rounds) {
    expect(new Set([...bouts.flatMap(({ sides }) => sides), ...byes]).size).toBe(
      2 * bouts.length + byes.length,
    );
    expect(new Set(bouts.map((bout) => tableOf(event.view(), bout))).size).toBe(bouts.length);
  }
  event.edit(swapEntrants, 0, size);
  const points = (rows) => rows.map(({ entrant, points }) => [entrant, points]);
  expect(points(event.view().standings)).toEqual(points(standings));
});

test('a league that has not begun is scheduled afresh for a latecomer, unless it was printed', () => {
  const [fresh, printed] = [club('league', 4), club('league', 4)];
  printed.edit(fixSchedule);
  for (const event of [fresh, printed]) event.add(['Zoe']);
  expect([fresh, printed].map(({ view }) => view().rounds.length)).toEqual([5, 7]);
});

test('an event that is called after its size follows it', () => {
  const event = club('league', 4, { name: 'League of 4' });
  event.add(['Zoe']);
  expect(event.view().event.name).toBe('League of 5');
});

test('a knockout refuses a late entrant for whom results would be lost', () => {
  const event = club('knockout', 4);
  event.enter('0-1', 0);
  expect(() => event.add(['Zoe'])).toThrow(
    /no room for Zoe.*clear their results.*place of someone who has not played/,
  );
  event.edit(changeEntrant, 3, peopleOf('Zoe')[0], event.library);
  expect([event.pairs(0)[0], event.view().decided]).toEqual(['Ann-Zoe', 1]);
});

test('a late entrant takes a bye in a knockout, and other results stand', () => {
  const event = club('knockout', 7);
  event.enter('0-1', 0);
  event.add(['Hal']);
  expect([event.pairs(0).at(-1), event.view().decided]).toEqual(['Ann-Hal', 1]);
});

test.each([5, 6, 9, 11, 13, 21])('latecomers to a knockout of %i move no table and no number', (size) => {
  const event = club('knockout', size, { tables: true });
  const posted = () =>
    [...event.view().bouts.values()].map(
      (bout) => `${bout.id} ${tableOf(event.view(), bout)} ${boutNumbers(event.view()).get(bout.id)}`,
    );
  for (const name of ['Zoe', 'Yan']) {
    const [before, pairs] = [posted(), event.pairs(0)];
    event.add([name]);
    expect(posted()).toEqual(expect.arrayContaining(before));
    expect(event.pairs(0)).toEqual([...pairs, expect.stringContaining(name)]);
  }
  const tables = event.view().rounds[0].bouts.map((bout) => tableOf(event.view(), bout));
  expect(new Set(tables).size).toBe(tables.length);
});

test.each([5, 6, 7, 9, 10, 11, 13, 14, 19, 21])(
  'neither latecomers nor results move a table or a number in a double knockout of %i',
  (size) => {
    const event = club('double', size, { tables: true });
    // A round that only a latecomer needs changes the ids of later bouts, so each goes by its number.
    function posted() {
      const view = event.view();
      const afresh = viewWith({ ...view.event }, view.ledger, view.rules);
      return [...boutNumbers(afresh)].map(
        ([id, number]) => `${number} ${id.split('-')[1]} ${tableOf(afresh, { id })}`,
      );
    }
    let before = posted();
    for (const name of ['Zoe', 'Yan', 'Xia'].slice(0, 2 ** Math.ceil(Math.log2(size)) - size)) {
      event.add([name]);
      expect(posted().slice(0, -2)).toEqual(before);
      before = posted();
    }
    const draw = seeded(size);
    while (event.view().next) {
      event.enter(event.view().next.id, draw(0, 1));
      expect(posted().filter((_, at) => at < 2 * size - 2)).toEqual(before.slice(0, 2 * size - 2));
    }
    for (const { bouts } of event.view().rounds)
      expect(new Set(bouts.map((bout) => tableOf(event.view(), bout))).size).toBe(bouts.length);
  },
);

test('a latecomer takes the bye of someone who has yet to play', () => {
  const event = club('knockout', 5);
  event.enter('1-1', 0);
  event.add(['Zoe']);
  expect([event.pairs(0), event.view().decided]).toEqual([['Di-Ed', 'Ann-Zoe'], 1]);
  expect(() => event.add(['Yan'])).toThrow('no room for Yan');
});

test.each(['knockout', 'double'])('a %s that outgrows its bracket is played to the end by all', (format) => {
  const event = club(format, 3, { tables: true });
  event.add(['Zoe', 'Yan', 'Xi']);
  event.add(['Wil']);
  event.playOn();
  const { finished, standings, bouts } = event.view();
  expect([finished, standings.filter(({ played }) => played > 0).length]).toEqual([true, 7]);
  for (const bout of bouts.values()) expect(tableOf(event.view(), bout)).toBeGreaterThan(0);
});

const seatsIn = (view) =>
  seatsByName(view, presentRounds(view)).map(
    ({ name, table, against }) => `${name} ${table ?? '–'} ${against}`,
  );

test('the hall lists each person of a knockout once, and sends nobody to a table that is in use', () => {
  const event = club('knockout', 7, { tables: true });
  event.enter('0-1', 0);
  expect(seatsIn(event.view())).toEqual([
    'Ann 2 Di, when the table is free',
    'Bob 2 Gus',
    'Cy 3 Flo',
    'Di 2 Ann, when the table is free',
    'Ed – Lost to Di',
    'Flo 3 Cy',
    'Gus 2 Bob',
  ]);
});

test('the hall sends nobody to play someone who has dropped out', () => {
  const event = club('swiss', 4, { tables: true });
  event.start();
  event.edit(dropEntrant, 2);
  expect(seatsIn(event.view())).toEqual(['Ann – Has a walkover', 'Bob 2 Di', 'Di 2 Bob']);
});

test('an event names its game only if it was given one', () => {
  expect(summaryOf(club('league', 3).view())).toBe('League of 3 · 0 of 3 games');
  expect(summaryOf(club('league', 3, { game: 'Chess' }).view())).toBe('League of 3 · Chess · 0 of 3 games');
});

test('a backup counts its events, and a restore names one whose results would change', () => {
  const event = club('swiss', 4);
  const backup = createRecordSet(event.library.list());
  event.enter('0-0', 0);
  expect(holdingsOf(backup).events).toBe(1);
  expect(differencesBetween(event.library, backup).changed.names).toEqual(['Cup']);
});

test('people with no armies have no cards to print', () => {
  const { library, id } = club('swiss', 4);
  const offered = printablesOf(findSubject(library, { kind: 'event', id }).subject(null)).map(
    (each) => each.id,
  );
  expect(offered).toContain('slips');
  expect(offered).not.toContain('cards');
});

test('factions and clubs have columns for a spreadsheet, and go under the name for a reader', () => {
  const view = club('swiss', ['Ann, Orks, Owls', 'Bob']).view();
  expect(standingsTable(view, true).rows[0].slice(0, 5)).toEqual(['1', 'Ann', 'Orks', 'Owls', '0']);
  expect(fullStandings(view).rows.map((row) => row[1])).toEqual(['Ann\nOrks · Owls', 'Bob']);
});

test('an event in the bin takes no results', () => {
  const event = club('swiss', 4);
  event.apply(moveToBin([event.view().event], event.library));
  expect(() => event.enter('0-0', 0)).toThrow('Cup is in the bin');
});

test('an event lists its results, with byes and walkovers marked', () => {
  const event = club('swiss', ['Ann, Orks, Owls, Horde', 'Bob', 'Cy', 'Di', 'Ed'], { game: 'Chess' });
  event.edit(
    enterResult,
    '0-0',
    { winner: 1, score: [3, 7], playedAt: '2026-05-01T10:00:00.000Z' },
    event.library,
  );
  event.edit(dropEntrant, 3);
  const [ann] = event.library.all('player');
  const common = { game: 'Chess', round: 'Round 1', date: '2026-05-01T10:00:00.000Z' };
  expect(resultsOf(event.view())).toMatchObject([
    {
      ...common,
      sort: 'played',
      winner: 1,
      score: [3, 7],
      sides: [
        { playerId: ann.id, faction: 'Orks', army: 'Horde' },
        { name: 'Cy', army: null },
      ],
    },
    { ...common, sort: 'walkover', winner: 0, score: null, sides: [{ name: 'Bob' }, { name: 'Di' }] },
    { ...common, sort: 'bye', winner: 0, sides: [{ name: 'Ed' }] },
  ]);
});

test('the web page keeps names as text, and leaves out a draft', async () => {
  const event = club('swiss', ['<script>alert(1)</script>, <i>', 'Bob', 'Cy', 'Di'], { name: 'Q&A <b>' });
  event.playRounds(1);
  const page = await eventPage(event.view());
  expect(page).not.toMatch(/<script|<i>|Q&A|Round 2/);
  expect(page).toMatch(/Round 1[^]*&#60;script&#62;alert\(1\)&#60;\/script&#62; wins/);
});

test.each(['Spring league\n\n', '# Exported: 2026-03-14\n', 'sep=,\n', '```csv\n'])(
  'what stands above a row of headings, such as %j, is nobody',
  (above) => {
    const people = readPeople(`${above}Name,Club\nRed,Hull\nBlue,York\n\`\`\``);
    expect(people.map(({ name, club }) => `${name} of ${club}`)).toEqual(['Red of Hull', 'Blue of York']);
  },
);

test('someone who is called Player takes nobody off the list', () => {
  expect(readPeople('Red\nPlayer\nBlue').map(({ name }) => name)).toEqual(['Red', 'Player', 'Blue']);
});
