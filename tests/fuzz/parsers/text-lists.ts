import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { readImport } from '#shared/app/read-import';
import { importRoster, keepRoster } from '#shared/armies/rosters/import-roster';
import { readList } from '#shared/armies/text-lists/draft';
import { importMatched, matchIn } from '#shared/armies/text-lists/matching/adopt';
import { sourceFor } from '#shared/armies/text-lists/matching/faction';
import { memoryLibrary } from '../../unit/support/armies';
import { addFiles } from '../../unit/support/catalogue-files';
import { mistyped, spoilt } from '../../unit/support/fuzzing';
import { sampleFiles } from '../../unit/support/game-data';
import { expectUsable } from './usable';

const FOLDER = new URL('../../fixtures/text-lists/', import.meta.url);

/** This one is of our sample game data, so that it is matched with it. */
const MATCHED = readFileSync(new URL('../command-line/watch.txt', FOLDER), 'utf8');
const TEXTS = readdirSync(FOLDER)
  .filter((name) => name.endsWith('.txt'))
  .map((name) => readFileSync(new URL(name, FOLDER), 'utf8'))
  .concat(MATCHED, MATCHED);
const OLD_WORLD_BUILDER = {
  ...{ name: 'Thaw', game: 'some-game', army: 'hill-clans', points: 500 },
  core: [
    {
      ...{ name_en: 'Shieldbearers', points: 10, strength: 20 },
      equipment: [{ name_en: 'Axes', points: 1, perModel: true, active: true }],
      command: [{ name_en: 'Standard bearer', points: 5, active: true, magic: { selected: [] } }],
      items: [{ selected: [{ name_en: 'War Flag', points: 25, amount: 1 }] }],
    },
  ],
};

const MARKS = [
  ...'\n()[]|,:+-#*',
  '++ ',
  '• ',
  '◦ ',
  '0x ',
  '99999x ',
  ' (5 pts)',
  '__proto__',
  'constructor',
];
const NUMBERS = ['0', '-1', '1.5', '1,000', '999', '9999', '99999', '1e9', '9'.repeat(25)];
const damaged = spoilt(TEXTS, MARKS).map((bytes) => new TextDecoder().decode(bytes));
const line = fc.constantFrom(...TEXTS.flatMap((text) => text.split('\n')));
const place = fc.noBias(fc.nat());
const edit = fc.tuple(place, fc.nat(2), fc.array(line, { maxLength: 3 }));
const reordered = fc.tuple(fc.constantFrom(...TEXTS), fc.array(edit)).map(([text, edits]) => {
  const lines = text.split('\n');
  for (const [at, dropped, put] of edits) lines.splice(at % (lines.length + 1), dropped, ...put);
  return lines.join('\n');
});
const renumbered = fc
  .tuple(fc.oneof(reordered, damaged), fc.infiniteStream(fc.option(fc.constantFrom(...NUMBERS), { freq: 2 })))
  .map(([text, numbers]) => text.replace(/\d+/g, (number) => numbers.next().value ?? number));

const stocked = memoryLibrary();
stocked.library.readDocuments = async () => {};
await addFiles(stocked, Object.fromEntries(sampleFiles().map(({ name, content }) => [name, content])));

export const textLists = {
  inputs: fc.oneof(damaged, reordered, renumbered, mistyped([OLD_WORLD_BUILDER])),
  async holds(text) {
    const read = readList(text);
    const { library, apply } = memoryLibrary();
    const id = apply(
      importRoster(await keepRoster(read.draft, library.keep), { colour: '#aa0000' }, library),
    );
    expectUsable(library.get('army', id), library);
    const source = sourceFor(read.list, stocked.library);
    if (source) {
      const matched = await matchIn(stocked.library, read.list, source);
      const { change } = await importMatched(read, matched, { ...stocked.library, keep: library.keep });
      expectUsable(change.put[0], stocked.library);
    }
    await readImport(text);
  },
};
