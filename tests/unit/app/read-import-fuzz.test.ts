import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { RULE_SETS } from '#shared/app/games';
import { readImport } from '#shared/app/read-import';
import { createRecordSet } from '#shared/app/record-set';
import { reviewArmyFile } from '#shared/armies/file/read';
import { withInitials } from '#shared/base/fields';
import { InputError } from '#shared/base/input-error';
import { PHOTO_TYPES } from '#shared/collection/photos/files';
import { recognisePhoto } from '#shared/collection/photos/recognise';
import { planCollection } from '#shared/collection/sheets/plan';
import { openArchive } from '#shared/files/archive';
import { EXAMPLES } from '#shared/games/home-made/examples';
import { writeRuleSetFile } from '#shared/games/home-made/file';
import { ruleSetFrom } from '#shared/games/home-made/home-made';
import { fuzzing, mistyped, spoilt } from '../support/fuzzing';
import { collectionLibrary, workbook, zip } from '../support/sheets';

const fixtures = new URL('../../fixtures/', import.meta.url);
const paths = [
  ...readdirSync(new URL('collections', fixtures)).map((name) => `collections/${name}`),
  'duel/duel-32.tsv',
];
const seeds = [
  ...paths.map((path) => readFileSync(new URL(path, fixtures))),
  await workbook({ Tab: [['Name'], ['A']] }),
];

/** A file either makes a change that main accepts, or is refused with a message. */
async function importsOrExplains(content) {
  try {
    const imported = await readImport(content);
    if (imported.kind === 'army') reviewArmyFile(imported.file, createRecordSet());
    if (imported.kind === 'ruleSet') ruleSetFrom('home-test', imported.definition);
    if (imported.kind !== 'collection') return;
    const { totals } = planCollection(imported.sheets);
    expect(totals.painted).toBeLessThanOrEqual(totals.figures);
    const library = collectionLibrary();
    await library.import(content);
    expect((await library.import(content)).change.put).toEqual([]);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
  }
}

test('damaged files', () => {
  const damaged = spoilt(seeds, [...'",;\t\n#|/%.0 ']);
  return fc.assert(fc.asyncProperty(damaged, importsOrExplains), fuzzing(50));
});

test('any cells under any headings', () => {
  const heading = fc.constantFrom(
    '',
    ...'Name,Qty,Own,#,Painted,% done,Primed,Status,Price each,Bought,Finished,Tags,__proto__,Painting history,Sandtable ID'.split(
      ',',
    ),
  );
  const cell = fc.constantFrom(
    '',
    ...'Pike|Total|0|3|1.200|.5|40%|9/4|0/0|x|done|sold|2 built|2021|1/2/03|1e+99|9999999|constructor|-'.split(
      '|',
    ),
  );
  const sheet = fc.tuple(fc.array(heading, { minLength: 2 }), fc.array(fc.array(cell, { minLength: 2 })));
  const text = sheet.map(([header, rows]) => [header, ...rows].map((cells) => cells.join('\t')).join('\n'));
  return fc.assert(fc.asyncProperty(text, importsOrExplains), fuzzing(120));
});

// Damage to a zip's bytes gets no further than its checksums.
test('a workbook with damage inside its members', async () => {
  const bought = { value: new Date(0), format: 'dd/mm/yyyy' };
  const army = { value: 'Swiss', rowSpan: 2 };
  const rows = [
    ['Name', 'Qty', 'Bought', 'Done', 'Army'],
    ['Pike', 24, bought, { value: 0.5, format: '0%' }, army],
    ['Shot', 3, bought, true, null],
  ];
  const archive = await openArchive(await workbook({ Tab: rows }));
  const members = {};
  for (const path of [...archive.sizes.keys()].filter((path) => path.startsWith('xl/')))
    await archive.stream(path, (piece) => (members[path] = (members[path] ?? '') + Buffer.from(piece)));
  const words = [
    '',
    '-1',
    '1e999',
    '99999999999',
    'ZZZZZZZZ1',
    'A0:B99999999999',
    's',
    'd',
    'e',
    'NaN',
    '_xD800_',
    '__proto__',
    '[',
    '<',
  ];
  const edit = fc.tuple(fc.constantFrom(...Object.keys(members)), fc.nat(60), fc.constantFrom(...words));
  async function holds(edits) {
    const files = { ...members };
    for (const [path, place, word] of edits) {
      let seen = 0;
      files[path] = files[path].replace(/(?<==")[^"]*|(?<=>)[^<]+/g, (value) =>
        seen++ === place ? word : value,
      );
    }
    await importsOrExplains(await zip(files, { level: 0 }));
  }
  await fc.assert(fc.asyncProperty(fc.array(edit, { maxLength: 12, size: 'max' }), holds), fuzzing(30));
});

test('army files and rule set files with any value anywhere', () => {
  const armies = RULE_SETS.map((rules) => ({
    format: 'sandtable-army',
    version: 1,
    ruleSet: rules.id,
    name: 'Red',
    colour: '#aa0000',
    houseRules: { name: 'Ours', values: withInitials(rules.options) },
    profiles: [{ name: 'Pike', stats: withInitials(rules.profile.fields(withInitials(rules.options))) }],
    units: [{ name: '', members: [{ profile: 0, count: 1 }] }],
  }));
  const files = [...armies, ...EXAMPLES.map((example) => JSON.parse(writeRuleSetFile(example).text))];
  const texts = files.map((file) => JSON.stringify(file));
  const damaged = fc.oneof(mistyped(files), mistyped(files), spoilt(texts, [...'{}[]",:\\9-']));
  return fc.assert(fc.asyncProperty(damaged, importsOrExplains), fuzzing(120));
});

test('the first bytes of a photo', () => {
  const starts = ['\xff\xd8\xff\xe0', '\x89PNG\r\n', 'RIFF....WEBP', '....ftypheic', '....ftypmif1....avif'];
  const photos = spoilt(
    starts.map((start) => Buffer.from(start, 'latin1')),
    ['ftyp', 'RIFF', '\0'],
  );
  function holds(bytes) {
    try {
      expect(PHOTO_TYPES).toContain(recognisePhoto(bytes));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  }
  fc.assert(fc.property(photos, holds), fuzzing(500));
});
