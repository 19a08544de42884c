import { expect, test } from 'vitest';
import { RULE_SETS, ruleSet } from '#shared/app/games';
import { createRecordSet } from '#shared/app/record-set';
import { enlist, muster } from '#shared/armies/muster';
import { withInitials } from '#shared/base/fields';
import { fileStem } from '#shared/files/file-name';
import { deckOf } from '#shared/print/deck';
import { framePhoto } from '#shared/print/framing';
import { printJobSchema } from '#shared/print/job';
import { findSubject } from '#shared/print/library-subjects';
import { jobFor, printablesOf } from '#shared/print/printables/index';
import { subjectOf } from '#shared/print/subject';
import { faceOf, settingsWith } from '../support/printing';
import { countingStamps } from '../support/stored-game';

const choices = { settings: settingsWith(), copies: () => 1 };
const armyOf = (faces, warnings = []) => ({
  name: 'Levy',
  colour: '#24508c',
  totals: [],
  warnings,
  force: { units: [] },
  units: faces.map((face, index) => ({ id: String(index), face, figures: 1 })),
});
const sheetOf = (army) =>
  jobFor({ title: '', rules: '', credit: '', armies: [army], reference: [], aids: [] }, 'roster', choices)
    .content.documents[0].blocks;

function libraryWith(rules, sample = rules.samples[0], others = []) {
  const { army, profiles } = enlist(rules.id, sample, countingStamps());
  return { army, profiles, records: createRecordSet([army, ...profiles, ...others]) };
}

test.each(RULE_SETS)('all that $name offers for each of its samples is a valid job', (rules) => {
  for (const sample of rules.samples) {
    const { army, records } = libraryWith(rules, sample);
    const subject = findSubject(records, { kind: 'army', id: army.id }).subject(null);
    const ids = printablesOf(subject).flatMap(({ id, lacking }) => (lacking?.() ? [] : id));
    expect(ids).toEqual([...new Set(ids)]);
    expect(ids.slice(0, 3)).toEqual(['cards', 'roster', 'reference']);
    for (const job of ids.map((id) => jobFor(subject, id, choices)))
      expect(printJobSchema.parse(job)).toEqual(job);
  }
});

test('twins get a letter each, and identical units can share a card with boxes for each', () => {
  const army = armyOf([faceOf('Orc'), faceOf('Elf'), faceOf('Orc', { cost: '20' }), faceOf('Orc')]);
  expect(deckOf(army, false).map(({ tag }) => tag)).toEqual(['A', undefined, 'B', 'C']);
  const merged = deckOf(army, true);
  expect(merged.map(({ tag }) => tag)).toEqual(['×2', undefined, 'B']);
  expect(merged[0].face.tracks.map(({ label }) => label)).toEqual(['Wounds A', 'Wounds C']);
  expect(deckOf(armyOf(Array(28).fill(faceOf('Orc'))), false).at(-1).tag).toBe('AB');
});

test('an illegal list never prints as if it were legal', () => {
  const army = armyOf([faceOf('Orc'), faceOf('Elf', { flags: ['Too fast'] })], ['No leader.']);
  expect(deckOf(army, false).map(({ face }) => face.flags)).toEqual([['No leader.'], ['Too fast']]);
  const withoutOrc = deckOf(army, false, (id) => (id === army.units[0].id ? 0 : 1));
  expect(withoutOrc[1].face.flags).toEqual(['Too fast', 'No leader.']);
  const warnings = sheetOf(army).filter(({ type }) => type === 'warning');
  expect(warnings.map(({ text }) => text)).toEqual(['No leader.', 'Elf: Too fast']);
});

test("a roster sheet gives a shared rule once, and a unit's own in its row", () => {
  const withRange = (name, text) =>
    faceOf(name, { rules: [...faceOf('').rules, { term: 'Bow', text, source: 'author' }] });
  const [table, , ...glossary] = sheetOf(
    armyOf([withRange('Orc', 'Range 6.'), withRange('Elf', 'Range 9.')]),
  );
  expect(table.rows.map((row) => row.at(-2))).toEqual(['Bow: Range 6. Steady', 'Bow: Range 9. Steady']);
  expect(glossary.map(({ term }) => term)).toEqual(['Steady']);
});

test('a roster sheet counts the figures of each unit, and says who has each weapon', () => {
  const tables = [{ title: 'Weapons', head: ['Weapon', 'Range'], rows: [['Bow', '24']] }];
  const army = armyOf([faceOf('Orc', { tables }), faceOf('Elf'), faceOf('Imp', { tables })]);
  army.units[1].figures = 12;
  const [units, weapons] = sheetOf(army);
  expect(units.rows.map((row) => row[units.head.indexOf('Figures')])).toEqual(['1', '12', '1']);
  expect(weapons).toMatchObject({ title: 'Weapons', rows: [['Bow', '24', 'Orc, Imp']] });
});

test("a rule set's card for a whole unit takes the place of its profiles' cards", () => {
  const duel = ruleSet('duel');
  const members = duel.samples[0].units.slice(0, 2).flatMap((unit) => unit.members);
  const rules = { ...duel, army: { shape: 'units', unitCard: ({ name }) => faceOf(name) } };
  const inForce = { ruleSet: rules, options: withInitials(duel.options), houseRules: null };
  const [{ units }] = subjectOf('', [{ units: [{ id: 'u', name: 'Pair', members }] }], inForce).armies;
  expect(units).toMatchObject([{ id: 'u', face: faceOf('Pair'), figures: 2 }]);
});

test('a unit of several figures has boxes for its casualties', () => {
  const duel = ruleSet('duel');
  const [member] = duel.samples[0].units[0].members;
  const { army, records } = libraryWith(duel, {
    ...duel.samples[0],
    units: [{ members: [{ ...member, count: 6 }] }],
  });
  const [printed] = findSubject(records, { kind: 'army', id: army.id }).subject(null).armies;
  expect(printed.units[0].face.tracks.at(-1)).toEqual({ label: 'Figures', boxes: 6 });
  expect(printed.totals.map(({ value }) => value)).toEqual(['6', '90']);
});

test("a profile takes its army's colour and house rules, and a game keeps the rules it was played by", () => {
  const duel = ruleSet('duel');
  const { army, profiles } = libraryWith(duel);
  const records = createRecordSet([
    { ...army, houseRulesId: 'club' },
    ...profiles,
    { kind: 'houseRules', id: 'club', ruleSet: 'duel', name: 'Club', values: { budget: 18 } },
    { kind: 'game', id: 'game', ruleSet: 'duel', name: 'Final' },
  ]);
  const firstCard = (subject) => jobFor(subject, 'cards', choices).content.cards[0];

  const profile = findSubject(records, { kind: 'profile', id: profiles[0].id });
  const alone = profile.subject(profile.rules.houseRulesId);
  expect(alone.rules).toBe('Duel, Club');
  expect(firstCard(alone)).toMatchObject({ colour: army.colour, face: { cost: '15 of 18 points' } });

  const setup = {
    sides: [muster(army, records)],
    options: withInitials(duel.options, { budget: 20 }),
    houseRules: 'Old',
    scenario: {},
  };
  const game = findSubject(records, { kind: 'game', id: 'game' }, { gameId: 'game', setup });
  expect(firstCard(game.subject('club')).face.cost).toBe('15 of 20 points');
});

const boxOf = ([x, y, width, height]) => ({ x, y, width, height });

test.each([
  ['a wide photo fills the frame', [800, 600], null, [0, 100, 800, 400], [0, 0, 60, 30]],
  ['an upright photo keeps its head and feet', [300, 1000], null, [0, 0, 300, 1000], [25.5, 0, 9, 30]],
  ['a crop shows whole, and alone', [600, 600], [0.4, 0, 0.2, 1], [240, 0, 120, 600], [27, 0, 6, 30]],
  ['a crop that nearly fits is trimmed', [600, 600], [0, 0, 1, 0.52], [0, 6, 600, 300], [0, 0, 60, 30]],
  ['a crop at a corner is centred', [600, 600], [0.75, 0, 0.25, 0.25], [450, 0, 150, 150], [15, 0, 30, 30]],
  ['a pixel that a crop cuts is left out', [10, 10], [0.15, 0.15, 0.5, 0.5], [2, 2, 4, 4], [15, 0, 30, 30]],
  ['a crop keeps at least one pixel', [1, 1], [0.5, 0.5, 0.1, 0.1], [0, 0, 1, 1], [15, 0, 30, 30]],
])('%s', (_, [width, height], crop, part, box) => {
  expect(framePhoto({ width, height }, crop ? boxOf(crop) : undefined, { width: 60, height: 30 })).toEqual({
    part: boxOf(part),
    box: boxOf(box.map((length) => expect.closeTo(length))),
  });
});

test.each([
  ['Bjørn: "A/B"?', 'Bjørn A B'],
  ['...', 'Sandtable'],
  ['🐉'.repeat(200), '🐉'.repeat(56)],
])('the title %s makes a name that any system takes', (title, stem) => {
  expect(fileStem(title)).toBe(stem);
});
