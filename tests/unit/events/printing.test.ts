import { expect, test } from 'vitest';
import { printJobSchema } from '#shared/print/job';
import { bracketPages } from '#shared/print/bracket-pages';
import { findSubject } from '#shared/print/library-subjects';
import { jobFor, printablesOf } from '#shared/print/printables/index';
import { eventOf } from '../support/events';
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
  ['double', ['bracket', 'pairings', 'standings', 'rounds', 'cards']],
  ['swiss', ['pairings', 'standings', 'rounds', 'cards']],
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
