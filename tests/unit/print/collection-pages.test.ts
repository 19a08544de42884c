import { expect, test } from 'vitest';
import { ruleSet } from '#shared/app/games';
import { CURRENCY } from '#shared/collection/show';
import { printJobSchema } from '#shared/print/job';
import { findSubject } from '#shared/print/library-subjects';
import { jobFor, printablesOf } from '#shared/print/printables/index';
import { settingRecord } from '#shared/records/settings';
import { entry, libraryWith } from '../support/armies';
import { photo } from '../support/collection';
import { settingsWith } from '../support/printing';

function stocked() {
  const members = (count) => [{ name: 'Foot', stats: { type: 'infantry' }, count }];
  const units = [
    ['Line', 20],
    ['Guard', 10],
    ['Militia', 6],
  ].map(([name, count]) => ({ name, members: members(count) }));
  const { library, put, army } = libraryWith(ruleSet('horse-and-musket'), { units });
  put(
    settingRecord(CURRENCY, '£'),
    entry('Fusiliers', { painted: 12, primed: 4 }, { location: 'Box 2', army: 'French', price: 30 }),
    entry(
      'Grenadiers',
      { painted: 10 },
      { location: 'Box 10', army: 'French', price: 12.5, photos: [photo(1)] },
    ),
    entry('Wagon', { primed: 1 }, { location: ' box 2', price: 4 }),
    entry('Dragon', { primed: 1 }),
    entry('Hussars', { unpainted: 8 }, { ownership: 'sold', location: 'Box 2', army: 'French', price: 99 }),
  );
  const links = [[{ entryId: 'Fusiliers', count: 20 }], [{ entryId: 'Grenadiers', count: 10 }], []];
  put({ ...army(), units: army().units.map((unit, index) => ({ ...unit, links: links[index] })) });
  const subject = (kind, id) => findSubject(library, { kind, id }).subject(null);
  const choices = { settings: settingsWith({ sides: 'fold' }), copies: () => 1 };
  const job = (kind, id, what) => printJobSchema.parse(jobFor(subject(kind, id), what, choices));
  return { library, put, army: army(), subject, job };
}

test('a packing list goes box by box, and says what is lacking', () => {
  const { army, job } = stocked();
  const [{ facts, blocks }] = job('army', army.id, 'packing').content.documents;
  expect(facts.map(({ label, value }) => `${value} ${label}`)).toEqual([
    '36 needed',
    '26 owned',
    '22 painted',
  ]);
  expect(blocks.slice(0, 10).map(({ text }) => text)).toEqual([
    ...['Box 2', '16 × Fusiliers, for Line'],
    ...['Box 10', '10 × Grenadiers, for Guard'],
    ...['Not linked to the collection', '6 × Militia'],
    ...['Still to buy', '4 × Fusiliers, for Line'],
    ...['Still to paint', '4 × Fusiliers, for Line'],
  ]);
});

test('a label names all that is in its box, and an entry with no place has its own', () => {
  const { settings, content } = stocked().job('entries', 'Wagon,Dragon', 'labels');
  expect(content.cards.map(({ face }) => [face.name, face.cost, ...face.tables[0].rows.flat()])).toEqual([
    ['Box 2', '17 figures, 12 painted', 'Fusiliers', '16', 'Wagon', '1'],
    ['Dragon', '1 figure, 0 painted', 'Dragon', '1'],
  ]);
  expect(settings).toMatchObject({ sides: 'fronts', size: 'own', ownSize: { width: 95, height: 65 } });
});

test("a catalogue's totals count only what is owned", () => {
  const [{ facts, blocks }] = stocked().job('collection', 'all', 'catalogue').content.documents;
  expect(facts.map(({ value }) => value)).toEqual(['28', '22', '£46.50']);
  expect(blocks.map(({ text, name, value }) => text ?? `${name} ${value}`.trim())).toEqual([
    ...['French · £42.50', 'Fusiliers £30.00', 'Grenadiers £12.50', 'Hussars (£99.00)'],
    ...['In no army · £4.00', 'Dragon', 'Wagon £4.00'],
  ]);
  expect(blocks[2].photo.url).toBe(`/photos/${'1'.repeat(64)}.jpg`);
});

test('an entry prints a card for each of its profiles, under the rules of each', () => {
  const { library, put, subject, job } = stocked();
  expect(printablesOf(subject('entries', 'Dragon')).map(({ id }) => id)).toEqual([
    'labels',
    'catalogue',
    'test-page',
  ]);
  const stats = { manoeuvre: 3, combat: 3, stamina: 3 };
  const profiles = { 'horse-and-musket': library.all('profile')[0].id, skirmash: 'hero' };
  put(
    { ...library.all('profile')[0], id: 'hero', ruleSet: 'skirmash', name: 'Hero', stats },
    { ...library.get('entry', 'Grenadiers'), profiles },
  );
  const { cards } = job('entries', 'Grenadiers', 'cards').content;
  expect(cards.map(({ face, army, rules, photo }) => [face.name, army, rules, Boolean(photo)])).toEqual([
    ['Foot', 'Reds', 'Horse and Musket', true],
    ['Hero', '', 'SKIRMASH', true],
  ]);
});
