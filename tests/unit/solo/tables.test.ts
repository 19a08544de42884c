import { expect, test } from 'vitest';
import { SHAREABLES } from '#shared/app/shareables';
import { printJobSchema } from '#shared/print/job';
import { findSubject } from '#shared/print/library-subjects';
import { jobFor, printablesOf } from '#shared/print/printables/index';
import { PRINT_SETTINGS } from '#shared/print/settings';
import { readShared, writeShared } from '#shared/records/sharing';
import { withoutPart } from '#shared/solo/edits';
import { renamed } from '#shared/solo/links';
import { findings, MOST_FINDINGS } from '#shared/solo/lookup';
import { problemsOf, problemsOfOpponent } from '#shared/solo/problems';
import { soloSetSchema } from '#shared/solo/records';
import { SHARED_SOLO_SET, SHIPPED_SETS } from '#shared/solo/sets';
import { deck, table } from '#shared/solo/shipped/writing';
import { soFarIn } from '#shared/solo/so-far';
import { typedThrow, withAppDice } from '#shared/solo/throws';
import { luckInWords, rollInTray } from '#shared/solo/tray';
import { asideInWords, findingsInWords } from '#shared/solo/words';
import { workbench } from '../support/stocked/library';

const setOf = (...parts) => ({
  id: 'set',
  ...soloSetSchema.parse({
    name: 'Set',
    tables: parts.filter(({ rows }) => rows),
    decks: parts.filter(({ cards }) => cards),
  }),
});
const NEW_GAME = soFarIn(1, []);

function thrown(throwing, ...typed) {
  let next = throwing.next();
  while (!next.done) next = throwing.next(typedThrow(next.value.dice, typed.shift()));
  expect(typed).toEqual([]);
  return next.value;
}

const rolled = (set, plus, ...typed) =>
  findingsInWords(thrown(findings(set, { is: 'table', table: set.tables[0], plus }, NEW_GAME), ...typed));

const EVENTS = setOf(
  table('Events', 'D6', [
    ['1-2', 'Quiet'],
    ['3', '[2d6] riders come from the [compass].'],
    ['5-6', 'Luck. [Luck]'],
  ]),
  table('Compass', 'D2', [
    ['1', 'North'],
    ['2', 'South'],
  ]),
  deck('Luck', [[1, 'Fog', 'For [d3] turns']]),
);

test('a row leads to dice, a table and a deck', () => {
  expect(rolled(EVENTS, 0, '3', '6 1', '2')).toBe(
    '7 riders come from the compass. → Compass (D2: 2): South.',
  );
  expect(rolled(EVENTS, 0, '5', '2')).toBe('Luck. → Luck: Fog: For 2 turns. The deck is shuffled.');
});

test('a modifier can go beyond the ends, and a gap is never passed off as a result', () => {
  expect(rolled(EVENTS, -5, '1')).toBe('Quiet.');
  expect(rolled(EVENTS, 0, '4')).toBe('No row has 4.');
});

test('tables in a ring end, and are named', () => {
  const ring = setOf(table('A', 'D6', [['1-6', '[B] [B]']]), table('B', 'D6', [['1-6', '[A] and [Lost]']]));
  const found = withAppDice(findings(ring, { is: 'table', table: ring.tables[0] }, NEW_GAME), NEW_GAME);
  expect(found.map(({ is }) => is)).toEqual([...Array(MOST_FINDINGS).fill('row'), 'stop']);
  expect(problemsOf(ring.tables[1], ring)).toEqual([
    'This set has no table or deck called "Lost".',
    'Every row leads on to tables that never end. A roll stops after 20 results.',
  ]);
  const again = setOf(
    table('A', 'D6', [
      ['1-5', 'Done'],
      ['6', 'Twice: [A] [A]'],
    ]),
  );
  expect(problemsOf(again.tables[0], again)).toEqual([]);
});

test('a table with faulty dice is refused', () => {
  expect(() => rolled(setOf(table('A', '6', [['1', 'x']])), 0)).toThrow('write D6');
  expect(() => rolled(setOf(table('A', '999d999', [['1', 'x']])), 0)).toThrow('too large for a table');
});

test('what led to a table still does when it is renamed', () => {
  expect(renamed(EVENTS, 'compass', 'Wind').tables[0].rows[1].cells).toEqual([
    '[2d6] riders come from the [Wind].',
  ]);
});

test.each([
  ['2d6', '6 4', 10],
  ['2d6', '64', 10],
  ['2d6', '7', 7],
  ['2d6', '10', 10],
  ['2d6', '=11', 11],
  ['d6+1', '4', 5],
  ['d66', '35', 35],
  ['d10', '0', 10],
  ['d100', '00', 100],
  ['d6!', '6 6 2', 14],
  ['4d6kh3', '1564', 15],
  ['2d6-2d6', '-3', -3],
  ['2d6', '11', 'Type 1 1 if those are the dice, or =11 if that is their total.'],
  ['2d6', '7 1', 'it cannot be a 7'],
  ['2d6', '=13', '2D6 cannot come to 13.'],
  ['d66', '=17', 'D66 cannot come to 17.'],
  ['3d6', '1 2', 'This roll is of 3 dice, and you entered 2.'],
  ['d6', 'four', 'Type the number on each die'],
])('real %s typed as %j', (dice, typed, wanted) => {
  if (typeof wanted === 'number') expect(typedThrow(dice, typed).total).toBe(wanted);
  else expect(() => typedThrow(dice, typed)).toThrow(wanted);
});

test('the tray counts successes, and says how lucky a throw was', () => {
  expect(asideInWords(thrown(rollInTray('3', 4), '641'), { sides: [] })).toMatchObject({
    text: 'Dice tray: 3D6',
    answer: 'Total 11, 2 on 4+',
  });
  expect(luckInWords(typedThrow('2d6', '66'))).toBe(
    'The chance of 12 or more is 3%, and of 12 or less 100%.',
  );
});

test.each(SHIPPED_SETS)('$name has no problem, and travels whole as a file', (shipped) => {
  const set = soloSetSchema.parse(shipped);
  expect([...set.tables, ...set.decks].flatMap((part) => problemsOf(part, set))).toEqual([]);
  expect(problemsOfOpponent(set)).toEqual([]);
  expect(readShared(writeShared(SHARED_SOLO_SET, set).text, SHAREABLES)).toEqual({
    of: 'solo',
    contents: set,
  });
  expect(problemsOfOpponent(withoutPart(set, 'in-melee'))).toEqual(['"In melee" has no table to roll on.']);
});

test('a set prints its tables, every copy of its cards, and markers', () => {
  const subject = findSubject(workbench().library, { kind: 'solo', id: SHIPPED_SETS[0].id }).subject(null);
  const job = (id) =>
    printJobSchema.parse(jobFor(subject, id, { settings: PRINT_SETTINGS.initial, copies: () => 1 }));
  expect(printablesOf(subject).map(({ id }) => id)).toEqual(['tables', 'deck-1', 'markers', 'test-page']);
  expect(job('tables').content.documents[0].blocks.map(({ title }) => title)).toContain('Weather');
  expect(job('deck-1').content.cards).toHaveLength(15);
});
