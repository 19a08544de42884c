import { expect, test } from 'vitest';
import { mergeEntries } from '#shared/armies/entries/merge';
import { splitEntry } from '#shared/armies/entries/split';
import { cellsOf, withCell } from '#shared/collection/sheets/row-cells';
import { timelineOf } from '#shared/collection/timeline';
import { daysOfMonth, longestRun } from '#shared/projects/days';
import { hoursByEntry } from '#shared/projects/hours';
import { readLength, showLength } from '#shared/projects/lengths';
import {
  finishedSessions,
  movesIn,
  newSession,
  saveSession,
  startTimer,
  stintsFor,
} from '#shared/projects/sessions';
import { reviewYear } from '#shared/projects/year';
import { deleteForGood, moveToBin } from '#shared/records/bin';
import { photo, stages } from '../support/collection';
import { deskOf, entry, TODAY } from '../support/projects';

const FINISH = { from: 'primed', to: 'painted' };
const hours = ({ library }) =>
  hoursByEntry(finishedSessions(library), library).map(({ entry, minutes, figures }) => [
    entry.name,
    minutes,
    figures,
  ]);

test.each([
  ['45', 45],
  ['2', 120],
  ['1:30', 90],
  ['1h30', 90],
  ['1 h 30 min', 90],
  ['1,5', 90],
  ['1.5 Hours', 90],
  ['2 hours and 5 minutes', 125],
  ['5m', 5],
  [showLength(1439), 1439],
])('%s is %i minutes', (typed, minutes) => expect(readLength(typed)).toBe(minutes));

test.each([
  ['', /Give the session’s length/],
  ['6', /hours or minutes/],
  ['0', /not a length/],
  ['-5', /not a length/],
  ['1:75', /not a length/],
  ['ages', /not a length/],
  ['25h', /at most 24/],
])('"%s" is refused', (typed, why) => expect(() => readLength(typed)).toThrow(why));

test('a project begins no later than a session that is logged for it, so its pace counts those figures', () => {
  const { library, project } = deskOf(entry('Line', { primed: 20 }));
  const id = project({ entryIds: ['Line'], begun: '2030-06-10' });
  const begun = ['2030-06-12', '2030-06-07'].map((on) => {
    library.save(saveSession({ ...newSession(on, id, library), minutes: 60 }, [], TODAY, library));
    return library.get('project', id).begun;
  });
  expect(begun).toEqual(['2030-06-10', '2030-06-07']);
});

test('a session moves figures through the history, so the dashboard counts them on its day', () => {
  const desk = deskOf(entry('Line', { primed: 20 }));
  desk.session(60, [{ entryId: 'Line', figures: 5, step: FINISH }], '2030-05-31');
  expect(desk.entry('Line').counts).toEqual({ primed: 15, painted: 5 });
  expect(timelineOf([desk.entry('Line')], stages).dated.get('2030-05').painted).toBe(5);
  expect(() => desk.session(60, [{ entryId: 'Line', figures: 16, step: FINISH }])).toThrow(
    'Line has only 15 at Primed.',
  );
  expect(() => desk.session(60, [], '2030-06-16')).toThrow('not come yet');
});

test('a timer that runs past midnight takes the moves made meanwhile, and no other session gets them', () => {
  const desk = deskOf(entry('Line', { unpainted: 20 }));
  const { library } = desk;
  desk.move('Line', 9, 'unpainted', 'primed', '2030-06-13');
  library.save(startTimer(newSession('2030-06-14', undefined, library), { run: '', up: 0, wall: 0 }));
  desk.move('Line', 4, 'unpainted', 'primed', '2030-06-14');
  desk.move('Line', 4, 'primed', 'painted');
  const [timed] = library.all('session');
  expect(finishedSessions(library)).toEqual([]);
  const stints = stintsFor(timed, library.all('entry'), TODAY, library);
  expect(stints).toEqual([{ entryId: 'Line', figures: 4 }]);
  library.save(saveSession({ ...timed, minutes: 120 }, stints, TODAY, library));
  expect(movesIn(timed, desk.entry('Line')).map(({ on }) => on)).toEqual(['2030-06-14', TODAY]);
  expect(desk.entry('Line').counts).toEqual({ unpainted: 7, primed: 9, painted: 4 });
  expect(stintsFor(newSession(TODAY, undefined, library), library.all('entry'), TODAY, library)).toEqual([]);
});

test('changing a session’s day redates its moves, and taking an entry out leaves its figures where they are', () => {
  const desk = deskOf(entry('Line', { primed: 20 }));
  const { library } = desk;
  const id = desk.session(60, [{ entryId: 'Line', figures: 5, step: FINISH }]);
  library.save(
    saveSession(
      { ...library.get('session', id), on: '2030-06-01' },
      [{ entryId: 'Line', figures: 5 }],
      TODAY,
      library,
    ),
  );
  library.save(saveSession(library.get('session', id), [], TODAY, library));
  expect(desk.entry('Line').moves).toEqual([{ ...FINISH, on: '2030-06-01', count: 5 }]);
});

test('time is shared by figure, and batches add up where sittings on one batch do not', () => {
  const desk = deskOf(entry('Line', { primed: 20 }), entry('Hero', { primed: 1 }));
  desk.session(
    60,
    [
      { entryId: 'Line', figures: 5 },
      { entryId: 'Hero', figures: 1 },
    ],
    '2030-06-01',
  );
  desk.session(50, [{ entryId: 'Line', figures: 5, step: FINISH }], '2030-06-02');
  expect(hours(desk)).toEqual([
    ['Line', 100, 5],
    ['Hero', 10, 1],
  ]);
  desk.session(100, [{ entryId: 'Line', figures: 5, step: FINISH }]);
  expect(hours(desk)[0]).toEqual(['Line', 200, 10]);
});

test('projects and hours follow figures through a split, a merge and a deletion for good', () => {
  const desk = deskOf(entry('Line', { primed: 20 }), entry('Hero', { primed: 1 }));
  const { library } = desk;
  const project = desk.project({ entryIds: ['Line'] });
  const binned = desk.project({ entryIds: ['Line'] });
  library.save(moveToBin([library.get('project', binned)], library));
  desk.session(300, [{ entryId: 'Line', figures: 5, step: FINISH }], '2030-06-01');
  desk.session(42, [
    { entryId: 'Line', figures: 20 },
    { entryId: 'Hero', figures: 1 },
  ]);

  const { change, id } = splitEntry(desk.entry('Line'), { painted: 5 }, 'Done', library);
  library.save(change);
  expect(hours(desk)).toEqual([
    ['Done', 310, 5],
    ['Line', 30, 15],
    ['Hero', 2, 1],
  ]);
  expect(desk.progress(project)).toMatchObject({ figures: 20, painted: 5 });

  library.save(mergeEntries([desk.entry(id), desk.entry('Line')], library));
  expect(hours(desk)).toEqual([
    ['Done', 340, 20],
    ['Hero', 2, 1],
  ]);
  expect([project, binned].map((each) => library.get('project', each).entryIds)).toEqual([[id], [id]]);

  library.save(deleteForGood([desk.entry(id)], library));
  expect(hours(desk)).toEqual([['Hero', 2, 1]]);
  expect(desk.lines(project)).toEqual([]);
});

test('a sheet that adds a line to the history leaves a session its moves', () => {
  const desk = deskOf(entry('Line', { primed: 20 }));
  const id = desk.session(60, [{ entryId: 'Line', figures: 5, step: FINISH }]);
  const cell = `${cellsOf(desk.entry('Line')).moves}\n2030-06-20: 1 primed → painted`;
  expect(withCell(desk.entry('Line'), 'moves', cell).moves.map(({ session }) => session)).toEqual([
    id,
    undefined,
  ]);
});

test('a month begins under its weekday, and a run crosses the end of a month', () => {
  expect(daysOfMonth('2028-02').slice(0, 2)).toEqual([null, '2028-02-01']);
  expect(daysOfMonth('2028-02').at(-1)).toBe('2028-02-29');
  expect(longestRun(['2028-03-01', '2028-02-28', '2028-02-29', '2028-02-29', '2028-03-03'])).toBe(3);
});

test('the year in review has its own year’s painting, and nothing private', () => {
  const secrets = { price: 777, location: 'Safe', notes: 'Private' };
  const desk = deskOf(
    entry('Line', { primed: 20 }, { army: 'French', ...secrets }),
    entry('Hero', { primed: 1 }, { photos: [photo(1)] }),
  );
  desk.move('Line', 8, 'primed', 'painted', '2029-12-31');
  desk.move('Hero', 1, 'primed', 'painted', '2030-01-31');
  desk.session(90, [{ entryId: 'Line', figures: 5, step: FINISH }], '2030-02-01');
  expect(reviewYear('2030', desk.library)).toEqual({
    year: '2030',
    painted: 6,
    byMonth: [1, 5, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0],
    minutes: 90,
    sessions: 1,
    days: 2,
    longestRun: 2,
    army: 'French',
    finest: [
      { name: 'Hero', painted: 1, photo: photo(1) },
      { name: 'Line', painted: 5, army: 'French' },
    ],
  });
});
