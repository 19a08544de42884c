import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readImport } from '#shared/app/read-import';
import { muster } from '#shared/armies/muster';
import { importRoster, keepRoster } from '#shared/armies/rosters/import-roster';
import { readList } from '#shared/armies/text-lists/draft';
import { countOf, emptyList, merged, tidied, unitOf } from '#shared/armies/text-lists/list';
import { writeList } from '#shared/armies/text-lists/writing/forms';
import { InputError } from '#shared/base/input-error';
import { memoryLibrary } from '../../support/armies';
import { sandtable } from '../../support/cli';
import { fuzzing, spoilt } from '../../support/fuzzing';

const FOLDER = 'tests/fixtures/text-lists/';
const sample = (file) => readFileSync(FOLDER + file, 'utf8');
const EXPECTED = JSON.parse(sample('expected.json'));
const read = (text) => readList(text).list;
const brief = (text) =>
  read(text).units.map(({ name, models, points }) => `${countOf(models)} ${name} ${points}`);
const gearOf = ({ gear }) => gear.map(({ count, name }) => `${count} ${name}`);

async function mustered(text) {
  const { library, apply } = memoryLibrary();
  const kept = await keepRoster(readList(text).draft, library.keep);
  const army = library.get('army', apply(importRoster(kept, { colour: '#aa0000' }, library)));
  return { army, ...muster(army, library) };
}

describe.each(EXPECTED)('$file', ({ file, points, units }) => {
  const text = sample(file);
  test('gives its values on the command line', async () => {
    const json = JSON.parse((await sandtable('import', FOLDER + file, '--dry-run', '--json')).out);
    expect(json).toMatchObject({ kind: 'list', points, units });
    expect([...json.units, ...json.extras].reduce((sum, each) => sum + each.points, 0)).toBe(points);
  });
  test.each([
    ['other bullets', text.replace(/•/g, '*').replace(/◦/g, '-')],
    ['no indentation', text.replace(/^ +/gm, '')],
    ['no bullets or indentation', text.replace(/^[ •◦-]+/gm, '')],
    [
      'remarks, and spaces that do not break',
      `for Sunday!\r\n\r\n${text.replace(/ /g, '\xa0')}\n\nany good?`,
    ],
  ])('reads the same with %s', (_, changed) => {
    expect(brief(changed)).toEqual(brief(text));
    expect(read(changed).points).toBe(points);
  });
});

test('wargear is counted for the models that carry it', () => {
  for (const file of ['app-nested.txt', 'tournament.txt'])
    expect(read(sample(file)).units[1].models.map(gearOf)).toEqual([
      ['1 Boat hook'],
      ['8 Carbine', '1 Harpoon gun'],
    ]);
});

test('a remark is shown, and kept in the notes', async () => {
  expect(readList(sample('dashes.txt')).draft.warnings).toEqual([
    'Line 8 was not understood: "bring the spare dice!".',
  ]);
  expect((await mustered(sample('dashes.txt'))).army.notes).toBe('bring the spare dice!');
});

test("Army Forge's stats become datasheets, and its heroes lead", async () => {
  const [hero, wardens, riders] = (await mustered(sample('forge.txt'))).units;
  const values = ({ values }) => values.map(({ value }) => value).join(' ');
  expect(hero.leads).toBe(wardens.id);
  expect(hero.members[0].datasheet).toMatchObject({ wounds: 3 });
  expect(values(hero.members[0].datasheet.lines[0])).toBe('4+ 5+ 3');
  expect(riders.members[0].datasheet.weapons.map((each) => [each.count, values(each)])).toEqual([
    [3, 'Melee 2 1 -'],
  ]);
  expect(riders.datasheet.abilities.map(({ name }) => name)).toEqual(['Fast', 'Flying']);
});

test.each([
  [
    'runs of wargear that have lost their indentation',
    'Brume (1.180 Punkte)\n\nFen Folk\n\nLINIE\n\nHunters (1.180 Punkte)\n• 1x Totem\n• 1x Elder\n• 1x Knife\n1x Sling\n• 9x Youth\n• 9x Spear\n9x Sling',
    ['10 Hunters 1180'],
  ],
  [
    "BattleScribe's layout",
    '++ Patrol (Coast) [20 PL, 475pts] ++\n\n+ Configuration +\n\nTide: High\n\n+ Troops +\n\nWardens [9 PL, 180pts]\n. 4x Warden: 4x Carbine\n. Bosun: Cutlass [5pts]\n\nPikemen [295pts]: Champion, 28x Pikeman\n\n++ Total: [20 PL, 475pts] ++',
    ['5 Wardens 180', '28 Pikemen 295'],
  ],
  [
    "Old World Builder's text",
    '===\n40 Thieves [300 pts]\nSome Game, Hill Clans, Raid\n===\n\n++ Core Units [300 pts] ++\n\n20 Shieldbearers [260 pts]\n- Shields\n- 2x Hounds [Claws (teeth\n- tusks)]\n\nSkald [40 pts]\n- Harp',
    ['20 Shieldbearers 260', '1 Skald 40'],
  ],
  [
    'twins and a Regiment of Renown',
    'Thaw 540/1000 pts\nRegiment 1\n2 × Wolfhounds (240)\nRegiments of Renown\nThe Exiles (300)\nOld Bear\nCubs',
    ['1 Wolfhounds 120', '1 Wolfhounds 120', '1 Old Bear 0', '1 Cubs 0'],
  ],
])('%s', (_, text, units) => {
  expect(brief(text)).toEqual(units);
  expect(readList(text).draft.warnings.filter((warning) => !warning.includes('no sizes'))).toEqual([]);
});

test('a list that is cut short says so', () =>
  expect(readList(sample('app-nested.txt').split('OTHER')[0]).draft.warnings[0]).toMatch(
    /states 1,005.*add up to 365/,
  ));

test("Old World Builder's file is priced by its options", async () => {
  const on = (name_en, points, more = {}) => ({ name_en, points, active: true, ...more });
  const flag = { magic: { selected: [{ name_en: 'War Flag', points: 25 }] } };
  const core = [
    {
      ...{ name_en: 'Shieldbearers {hill}', points: 8, strength: 20 },
      equipment: [on('Axes, Slings', 1, { perModel: true }), on('Pikes', 2, { active: false })],
      command: [on('Standard bearer', 5, flag)],
      options: [{ name_en: 'Hound', points: 10, stackable: true, stackableCount: 2 }],
    },
  ];
  const text = JSON.stringify({ name: 'Thaw', game: 'some-game', army: 'hill-clans', points: 500, core });
  const { list } = await readImport(text);
  expect(list).toMatchObject({ faction: 'Hill Clans', points: 230, limit: 500 });
  expect(brief(text)).toEqual(['20 Shieldbearers 230']);
  expect(gearOf(list.units[0])).toEqual(['1 Axes', '1 Slings', '1 Standard bearer', '1 War Flag']);
  await expect(readImport(text.slice(0, -20))).rejects.toThrow('cut off');
});

test('past the limit it is refused, and below it a line of any length is read', () => {
  expect(() => read('1x Gull (5 pts)\n'.repeat(70_000))).toThrow('1,000,000 characters');
  for (const piece of [' ', '(', '1 ', ', ', '[1', '+ ', 'A', '. '])
    expect(read(`1x Gull (5 pts)\n${piece.repeat(200_000)}x`).units).toHaveLength(1);
});

test('damaged text is read or refused, and never crashes', () =>
  fc.assert(
    fc.property(
      spoilt(
        EXPECTED.map(({ file }) => sample(file)),
        ['\n', '(', ']', ': ', '++ ', '• ', '0x '],
      ),
      (bytes) => {
        try {
          expect(read(new TextDecoder().decode(bytes)).units.length).toBeGreaterThan(0);
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
        }
      },
    ),
    fuzzing(200),
  ));

describe.each(['short', 'full', 'markdown'])('the %s form', (form) => {
  const word = fc.constantFrom(
    ...[
      'Warden',
      'gull',
      'Ñora’s',
      '騎馬',
      '20',
      '2x',
      '3 with',
      '(95 pts)',
      '(40)',
      '[2]',
      '(Old)',
      '(',
      ']',
      'a,',
    ],
    ...[
      'Total:',
      '*',
      '**',
      '_',
      '\\',
      '“Red”',
      '#',
      '+',
      '-',
      '|',
      '<b>',
      'LEADING',
      '5 pts',
      'Lore -',
      'Char1:',
    ],
  );
  const name = fc.array(word, { minLength: 1, maxLength: 3 }).map((words) => words.join(' '));
  const gear = fc.array(fc.record({ name, count: fc.integer({ min: 1, max: 12 }) }), { maxLength: 3 });
  const models = fc.array(fc.record({ name, count: fc.integer({ min: 1, max: 9 }), gear }), {
    minLength: 1,
    maxLength: 3,
  });
  const unit = fc.record({
    ...{ name, models, gear, points: fc.option(fc.nat(1500)), customName: fc.oneof(fc.constant(''), name) },
    ...{
      role: fc.constantFrom('', 'Characters', 'Regiment 1', '歩兵'),
      notes: fc.array(name, { maxLength: 1 }),
    },
    ...{ plain: fc.boolean(), leads: fc.option(fc.nat(4)) },
  });
  const lists = fc
    .record({
      ...{
        name,
        game: name,
        faction: name,
        points: fc.nat(3000),
        limit: fc.option(fc.integer({ min: 1, max: 3000 })),
      },
      settings: fc.array(fc.record({ name, points: fc.constantFrom(0, 60) }), { maxLength: 2 }),
      ...{ errors: fc.array(name, { maxLength: 1 }), units: fc.array(unit, { minLength: 1, maxLength: 5 }) },
    })
    .map(({ units, ...rest }) => ({
      ...emptyList(),
      ...rest,
      units: units.map(({ plain, leads, ...given }, at) =>
        tidied(
          unitOf(`u${at}`, given.name, {
            ...given,
            ...(plain && { models: [{ ...given.models[0], name: given.name }] }),
            ...(leads !== null && leads !== at && leads < units.length && { leads: `u${leads}` }),
          }),
        ),
      ),
    }));
  const sorted = (gear) => gearOf({ gear: merged(gear) }).sort();
  const told = ({ units, settings, ...rest }) => ({
    ...rest,
    settings: settings.map(({ name, points }) => [name.toLowerCase(), points]),
    units: units.map(({ name, customName, points, leads, models, gear, notes }) => [
      [name, customName, points, leads, countOf(models)],
      form === 'short'
        ? sorted([...gear, ...models.flatMap((model) => model.gear)])
        : [sorted(gear), models.map((model) => [model.name, model.count, sorted(model.gear)]), notes],
    ]),
  });

  test('is read back to the same list', () =>
    fc.assert(
      fc.property(lists, (list) => {
        const text = writeList(list, form);
        expect(told(read(text)), text).toEqual(told(list));
      }),
      fuzzing(150),
    ));
});
