import { expect, test } from 'vitest';
import { printJobSchema } from '#shared/print/job';
import { bracketPages } from '#shared/print/bracket-pages';
import { findSubject } from '#shared/print/library-subjects';
import { jobFor, printablesOf } from '#shared/print/printables/index';
import { eventOf } from '../support/events';
import { entry, profile, put } from '../support/library';
import { jpeg, photoOf } from '../support/photos';
import { settingsWith } from '../support/printing';

test.each(['knockout', 'double'])(
  'a %s bracket prints each bout once, with a line or a note to the next',
  (format) => {
    for (const size of [2, 3, 5, 17, 32, 33, 64, 100, 129, 256]) {
      const view = eventOf(format, size).view();
      const blocks = bracketPages(view).map(({ block }) => block);
      const bouts = blocks.flatMap(({ columns }) => columns.flatMap((column) => column.bouts));
      expect(bouts.map(({ number }) => number).sort((a, b) => a - b)).toEqual(
        [...view.bouts.keys()].map((_, index) => index + 1),
      );
      expect(bouts.filter(({ feeds, onward }) => feeds === undefined && !onward)).toHaveLength(1);
      const strays = blocks.flatMap(({ columns }) =>
        columns.flatMap((column, index) =>
          column.bouts.filter(
            ({ feeds }) => feeds !== undefined && !columns[index + 1].bouts.some(({ at }) => at === feeds),
          ),
        ),
      );
      expect(strays).toEqual([]);
    }
  },
);

test('a knockout of 32 takes one page, and one of 256 takes nine', () => {
  expect([32, 256].map((size) => bracketPages(eventOf('knockout', size).view()).length)).toEqual([1, 9]);
});

test.each([
  ['double', ['bracket', 'pairings', 'names', 'slips', 'standings', 'rounds', 'cards']],
  ['swiss', ['pairings', 'names', 'slips', 'standings', 'rounds', 'cards']],
])('a %s event offers its own pages first, and each makes a sound job', (format, expected) => {
  const event = eventOf(format, 5);
  event.enter(event.view().next.id, 1, [1, 3]);
  const subject = findSubject(event.library, { kind: 'event', id: event.id }).subject(null);
  const ids = printablesOf(subject).map(({ id }) => id);
  expect(ids.slice(0, expected.length)).toEqual(expected);
  const jobs = Object.fromEntries(
    ids.map((id) => [
      id,
      printJobSchema.parse(jobFor(subject, id, { settings: settingsWith(), copies: () => 1 })),
    ]),
  );
  expect(JSON.stringify(jobs.rounds)).toContain('wins 3–1');
  expect(jobs.cards.content.cards).toHaveLength(5);
});

const jobOf = (event, what) =>
  jobFor(findSubject(event.library, { kind: 'event', id: event.id }).subject(null), what, {
    settings: settingsWith(),
    copies: () => 1,
  });

test('the pairings of a double knockout have every round in which a bout can be played', () => {
  const event = eventOf('double', 8);
  event.playOn(undefined, ({ round }) => round === 0);
  const headings = jobOf(event, 'pairings').content.documents[0].blocks.filter(
    ({ type }) => type === 'heading',
  );
  expect(headings.map(({ text }) => text)).toEqual(["Losers' round 1", "Winners' round 2"]);
});

test('a printed bracket has the photo of an entrant wherever it is named', () => {
  const event = eventOf('knockout', 4);
  event.apply(
    put(profile('E1'), entry('Hero', { photos: [photoOf(jpeg('hero'))], profiles: { duel: 'E1' } })),
  );
  event.enter('0-0', 0);
  const [{ columns }] = jobOf(event, 'bracket').content.documents[0].blocks;
  const sides = columns.flatMap(({ bouts }) => bouts.flatMap((bout) => bout.sides));
  expect(sides.filter(({ photo }) => photo).map(({ name }) => name)).toEqual(['E1', 'E1']);
});

test('every round of a large league is printed once, in documents that are each short', () => {
  const { documents } = jobOf(eventOf('league', 64), 'rounds').content;
  const tables = documents.map(({ blocks }) => blocks.filter(({ type }) => type === 'table'));
  expect(tables.map(({ length }) => length)).toEqual([...Array(10).fill(6), 3]);
  expect(tables.flat().flatMap(({ rows }) => rows)).toHaveLength(2016);
});
