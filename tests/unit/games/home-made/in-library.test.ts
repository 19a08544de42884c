import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { changeSchema } from '#shared/app/kinds';
import { readImport } from '#shared/app/read-import';
import { createRecordSet } from '#shared/app/record-set';
import { addArmy } from '#shared/armies/edits';
import { importArmy, writeArmyFile } from '#shared/armies/file/file';
import { reviewArmy } from '#shared/armies/review';
import { writeRuleSetFile } from '#shared/games/home-made/file';
import { addRuleSet } from '#shared/games/home-made/in-library';
import { deleteForGood, moveToBin } from '#shared/records/bin';
import { checkChange } from '#shared/records/references';
import { ruleSetIn, ruleSetOfGame, ruleSetsIn } from '#shared/rules/rule-sets';
import { newGame } from '#shared/tracker/stored-games';
import { HIT_WOUND_SAVE, RAIDERS } from '../../support/home-made';
import { setupOf } from '../../support/script';

function emptyLibrary() {
  const records = createRecordSet();
  const apply = (change) => {
    checkChange(records, change);
    records.apply(changeSchema.parse(change));
  };
  const make = ({ change, id }) => (apply(change), records.find(id));
  return { ...records, apply, make, newId: randomUUID, now: () => '2030-01-01T00:00:00Z' };
}

function withArmy() {
  const library = emptyLibrary();
  const record = library.make(addRuleSet(HIT_WOUND_SAVE, library));
  const rules = ruleSetIn(library, record.id);
  return { library, record, rules, army: library.make(addArmy(rules.id, rules.samples[0], library)) };
}

const faultsOf = (library, army) =>
  reviewArmy(army, ruleSetIn(library, army.ruleSet), library).findings.map(({ text }) => text);

test('a game keeps the rules that it began with, and an army outlives them whole', () => {
  const { library, record, rules, army } = withArmy();
  const game = library.make(newGame(rules, setupOf(rules, [[{}], [{}]]), 1, library));
  const stats = library.all('profile').map((profile) => profile.stats);
  expect(faultsOf(library, army)).toEqual([]);

  library.apply({ label: '', put: [{ ...record, attacks: [], specials: [] }], remove: [] });
  expect(faultsOf(library, army).join()).toContain('no longer offers');
  library.apply(moveToBin([record], library));
  expect(faultsOf(library, army).join()).toContain('is in the bin');
  expect(ruleSetsIn(library).map(({ id }) => id)).not.toContain(record.id);
  library.apply(deleteForGood([record], library));

  expect(library.all('army')).toEqual([{ ...army, ruleSet: 'any-game' }]);
  expect(library.all('profile').map((profile) => profile.stats)).toEqual(stats);
  expect(ruleSetIn(library, game.ruleSet).name).toBe('A deleted rule set');
  expect(ruleSetOfGame(game, library.all('opening')[0], library).definition).toEqual(HIT_WOUND_SAVE);
});

test("an army's file brings its rule set, once, and its free-form profiles", async () => {
  const { library, army } = withArmy();
  library.apply({ label: '', put: [{ ...library.all('profile')[0], stats: RAIDERS }], remove: [] });
  const { file, warnings } = await readImport(writeArmyFile(army, library).text);
  const friend = emptyLibrary();
  const [first, second] = [1, 2].map(() => friend.make(importArmy(file, friend)));
  expect(warnings).toEqual([]);
  expect(friend.all('ruleSet')).toMatchObject([{ ...HIT_WOUND_SAVE, id: first.ruleSet }]);
  expect(second.ruleSet).toBe(first.ruleSet);
});

const { text } = writeRuleSetFile(HIT_WOUND_SAVE);

test.each([
  ['as it was written', text],
  [
    'with a byte-order mark and Windows line ends',
    new TextEncoder().encode(`\ufeff${text.replaceAll('\n', '\r\n')}`),
  ],
  ['from a message', `Try these!\n\`\`\`json\n${text}\`\`\`\n`],
])('a rule set file is read %s', async (_, content) => {
  expect(await readImport(content)).toEqual({ kind: 'ruleSet', definition: HIT_WOUND_SAVE });
});

const numbered = (count) => Array.from({ length: count }, (_, at) => ({ id: `part-${at}` }));

test.each([
  [300, (count) => ({ stats: numbered(count) }), 'stats: it can have at most 300 items.'],
  [4000, (count) => ({ blurb: 'a'.repeat(count) }), 'blurb: it can have at most 4,000 characters.'],
  [99_999, (pointsLimit) => ({ pointsLimit }), 'pointsLimit: it can be at most 99,999.'],
])('a rule set file is read at a limit of %i, and names it when past it', async (most, part, message) => {
  const read = (count) => readImport(writeRuleSetFile({ ...HIT_WOUND_SAVE, ...part(count) }).text);
  expect((await read(most)).definition).toMatchObject(part(most));
  await expect(read(most + 1)).rejects.toThrow(`The rule set file is not valid at ${message}`);
});

test.each([
  [text.slice(0, 900), /a rule set file, but it is cut off/],
  [text.replace('"stats": [', '"stats": [[{}}],['), /damaged|cut off/],
  [text.replace('"version": 1', '"version": 2'), /newer Sandtable/],
  [text.replace('"sides": 6', '"sides": 1000'), /attacks\[0\]\.rolls\[0\]\.sides.*100/],
  [text.replace('"pointsLimit"', '"pointLimit"'), /pointLimit/],
  [text.replace('"id": "skill"', '"id": "move"'), /stats: two of these have the same id/],
  [text.replace('"kit": [', `"kit": ${'['.repeat(5000)}`), /nesting/],
])('a bad rule set file gets its cause (%#)', async (content, message) => {
  await expect(readImport(content)).rejects.toThrow(message);
});
