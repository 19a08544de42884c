import { expect, test } from 'vitest';
import { withInitials } from '#shared/base/fields';
import { paraBellum } from '#shared/games/para-bellum/para-bellum';
import { battle, RIFLE } from '../../support/army-games';
import { setupOf } from '../../support/script';

const { profile, army } = paraBellum;
const options = withInitials(paraBellum.options);
const model = (stats) => withInitials(profile.fields(options), { equipment: [RIFLE], ...stats });
const force = (units, traits = {}) => ({ ...setupOf(paraBellum, [units]).sides[0], traits });
const texts = ({ warnings }) => warnings.map(({ text }) => text).join(' ');

test('the stat line has its limits', () => {
  expect(
    profile
      .fields(options)
      .slice(0, 6)
      .map(({ short, min, max }) => `${short} ${min}-${max}`),
  ).toEqual(['MVT 1-10', 'SHT 2-6', 'FGT 1-10', 'BDY 1-10', 'EDR 1-10', 'DCP 2-6']);
});

test('a number outside them is flagged, on the card too, and plays as the nearest', () => {
  const stats = model({ shooting: 1, equipment: [{ ...RIFLE, shots: 0 }] });
  expect(texts(profile.assess(stats, options))).toMatch(
    /Shooting is 1, and plays as 2\. Set it.*Rifle: Shots is 0/,
  );
  expect(profile.card('X', stats, options).flags).toEqual([
    'Shooting out of range',
    'Rifle: Shots out of range',
  ]);
  expect(battle([stats], [{}]).play('a1', 'order', 'shoot:b1', {}).needs()).toEqual([1, 2]);
});

test.each([
  [[1, 3], 'small base, 25 mm'],
  [[4, 5], 'medium base, 40 mm'],
  [[6, 7], 'large base, 50 to 60 mm'],
  [[8, 9], 'very large base, 100 to 150 mm'],
  [[10], 'colossal base, 200 to 300 mm'],
])('Body %j has a %s', (bodies, base) => {
  for (const body of bodies) expect(profile.card('X', model({ body }), options).subtitle).toBe(base);
});

test('the Modern Human Soldier is as published, with a rifle of ours', () => {
  const { name, stats } = army.kit[0].members[0];
  const card = profile.card(name, stats, options);
  expect([card.name, card.subtitle]).toEqual(['Modern Human Soldier', 'Tech 3 · small base, 25 mm']);
  expect(card.stats.map(({ label, value }) => `${label} ${value}`).join(', ')).toBe(
    'MVT 5″, SHT 4+, FGT 3, BDY 3, EDR 1, DCP 5+',
  );
  expect(card.tables[0].rows[0]).toEqual(['Rifle', '24″', '1', '3', '1']);
});

test('only an HQ model has a Command value', () => {
  const has = (hq) => profile.fields(options, model({ hq })).some(({ id }) => id === 'command');
  expect([has(true), has(false)]).toEqual([true, false]);
});

test('points and a limit are optional, and going over says what to do', () => {
  expect(army.assess(force([{ hq: true }]), options)).toMatchObject({
    cost: null,
    budget: null,
    warnings: [],
  });
  const dear = army.assess(
    force(
      [
        { cost: 10, count: 6 },
        { name: 'Boss', hq: true },
      ],
      { limit: 50 },
    ),
    options,
  );
  expect([dear.cost, dear.budget]).toEqual([60, 50]);
  expect(texts(dear)).toMatch(/10 over\. Drop some models.*leaves out Boss/);
});

test('a force without an HQ, and a unit with an unclear leader, are pointed out', () => {
  const unit = (...members) => texts(army.assessUnit(force([{ members }]).units[0], options));
  expect(texts(army.assess(force([{}]), options))).toMatch(/Add an HQ model/);
  expect(unit({ leader: true, count: 2 })).toMatch(/2 leaders/);
  expect(unit({}, { discipline: 3 })).toMatch(/Tick Leader/);
  expect(unit({ count: 0 })).toMatch(/no models/);
  expect(unit({ count: 5 })).toBe('');
});

test.each(paraBellum.samples)('$name is sound, and costs 390, like the other', ({ units }) => {
  const members = units.flatMap((unit) => unit.members);
  expect(army.assess({ units, traits: {} }, options)).toMatchObject({ cost: 390, warnings: [] });
  expect(units.map((unit) => texts(army.assessUnit(unit, options))).join('')).toBe('');
  expect(members.map(({ stats }) => texts(profile.assess(stats, options))).join('')).toBe('');
});

test("a unit's card has each profile, who carries what, its leader's check and boxes to tick", () => {
  const card = army.unitCard(paraBellum.samples[0].units[0], options);
  expect(card.tables.map(({ rows }) => rows.map(([first]) => first))).toEqual([
    ['Captain', '2 × Modern Human Soldier'],
    ['Pistol (Captain)', 'Close combat', 'Rifle (Modern Human Soldier)'],
  ]);
  expect(card.rules.find(({ term }) => term === 'Initiative').text).toMatch(/^3\+ \(Captain\)/);
  expect(card.tracks.map(({ boxes }) => boxes)).toEqual([3, 2]);
});

test('every house rule is shown as ours, and the reference follows it', () => {
  const rules = paraBellum.reference({ ...options, coherency: 3 }).flatMap((chapter) => chapter.rules);
  const ruled = rules.filter(({ source }) => source === 'ruling').flatMap((rule) => rule.options ?? []);
  expect(ruled.sort()).toEqual(
    paraBellum.options.flatMap(({ id, source }) => (source === 'own' ? [] : id)).sort(),
  );
  expect(rules.find(({ id }) => id === 'units').text).toMatch(/within 3″/);
});
