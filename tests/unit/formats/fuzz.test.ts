import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { planCollection } from '#shared/formats/collection/plan';
import { readImport } from '#shared/formats/read-import';
import { InputError } from '#shared/input-error';
import { collectionLibrary, workbook } from '../support/sheets';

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
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(12),
    fc.oneof(fc.constantFrom(...Buffer.from('",;\t\n#|/%.0 ')), fc.nat(255)),
  );
  const damaged = fc
    .tuple(fc.constantFrom(...seeds), fc.array(edit, { maxLength: 6 }))
    .map(([seed, edits]) => {
      const bytes = [...seed];
      for (const [at, length, byte] of edits) bytes.splice(at % bytes.length, length, byte);
      return Uint8Array.from(bytes);
    });
  return fc.assert(fc.asyncProperty(damaged, importsOrExplains), { seed: 1, numRuns: 150 });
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
  return fc.assert(fc.asyncProperty(text, importsOrExplains), { seed: 1, numRuns: 400 });
});
