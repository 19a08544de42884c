import { expect, test } from 'vitest';
import { RULE_SETS, ruleSet } from '#shared/app/games';
import { readImport } from '#shared/app/read-import';
import { armyAsText } from '#shared/armies/army-text';
import { importArmy, writeArmyFile } from '#shared/armies/file/file';
import { InputError } from '#shared/base/input-error';
import { entry, libraryWith, memoryLibrary } from '../../support/armies';

const musket = ruleSet('horse-and-musket');

/** Britain, under house rules and with a link to the collection. */
function saved() {
  const { library, put, army } = libraryWith(musket);
  const units = army().units.map((unit) => ({ ...unit, links: [{ entryId: 'Line', count: 1 }] }));
  put(
    entry('Line', {}),
    { kind: 'houseRules', id: 'club', ruleSet: musket.id, name: 'Club', values: { infantryValue: 2 } },
    { ...army(), name: 'Søren\'s "{army}": 1/2', houseRulesId: 'club', units },
  );
  return writeArmyFile(army(), library);
}

function edited(edit) {
  const json = JSON.parse(saved().text);
  edit(json);
  return JSON.stringify(json);
}

test.each(RULE_SETS.flatMap((rules) => rules.samples.map((sample) => [sample.name, rules, sample])))(
  '%s comes out of a file as it went in',
  async (_, rules, sample) => {
    const [mine, theirs] = [libraryWith(rules, sample), memoryLibrary()];
    const written = writeArmyFile(mine.army(), mine.library);
    const read = await readImport(new TextEncoder().encode(written.text));
    const army = theirs.library.get('army', theirs.apply(importArmy(read.file, theirs.library)));
    expect(read).toMatchObject({ kind: 'army', warnings: [] });
    expect(writeArmyFile(army, theirs.library)).toEqual(written);
    expect(armyAsText(army, rules, theirs.library)).toBe(armyAsText(mine.army(), rules, mine.library));
  },
);

test('it brings its house rules but no links, and a second import shares nothing with the first', async () => {
  const { library, apply } = memoryLibrary();
  const { file } = await readImport(saved().text);
  const [first, second] = [0, 1].map(() => library.get('army', apply(importArmy(file, library))));
  const idsOf = (army) => JSON.stringify(army).match(/id-\d+/g);
  expect(saved().name).toBe("Søren's {army} 1 2.sandtable-army");
  expect(idsOf(second).filter((id) => idsOf(first).includes(id))).toEqual([]);
  expect(library.get('houseRules', second.houseRulesId)).toMatchObject({
    name: 'Club (2)',
    values: { infantryValue: 2 },
  });
  expect(first.units[0]).not.toHaveProperty('links');
});

test.each([
  ['a byte-order mark and CRLF', (text) => Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`)],
  ['a greeting and a code fence', (text) => `Here it is:\n\`\`\`json\n${text}\`\`\`\n`],
  ['UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['windows-1252', (text) => Buffer.from(text, 'latin1')],
  [
    'its keys in another order',
    (text) => JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse())),
  ],
])('a file with %s reads the same', async (_, resave) => {
  expect(await readImport(resave(saved().text))).toEqual(await readImport(saved().text));
});

test('a file that is cut off says so, wherever the cut', async () => {
  const bytes = new TextEncoder().encode(saved().text);
  for (let end = 30; end < bytes.length - 1; end += end < 400 ? 1 : 97) {
    await expect(readImport(bytes.subarray(0, end))).rejects.toThrow('cut off');
  }
});

test.each([
  ['damaged text', () => saved().text.replace('"version": 1,', '"version": 1'), /damaged at line 4/],
  [
    'a newer version',
    () => edited((json) => Object.assign(json, { version: 3, units: 0 })),
    /newer Sandtable.*Update/,
  ],
  ['an unknown rule set', () => edited((json) => (json.ruleSet = 'chess')), /rule set "chess"/],
  [
    'a negative count',
    () => edited((json) => (json.units[1].members[0].count = -1)),
    /units\[1\]\.members\[0\]\.count/,
  ],
  [
    'a lost profile',
    () => edited((json) => json.profiles.pop()),
    /Unit 12 has a profile that is not in the file/,
  ],
  [
    'a profile twice',
    () => edited((json) => (json.units[0].members[1].profile = 0)),
    /Unit 1 lists a profile twice/,
  ],
  [
    'a stat of the wrong type',
    () => edited((json) => (json.profiles[0].stats.type = [])),
    /"Redcoat": Troop type is \[\]/,
  ],
  [
    'an impossible house rule',
    () => edited((json) => (json.houseRules.values.fireGroup = 0)),
    /house rules.* is 0, and must be/,
  ],
  [
    'endless nesting',
    () => `{"format":"sandtable-army","traits":${'['.repeat(9999)}${']'.repeat(9999)}}`,
    /nesting/,
  ],
])('a file with %s is refused with the cause', async (_, text, message) => {
  const error = await readImport(text()).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
});

test('a stat outside the rules is kept, and one that they lack is warned of', async () => {
  const { file, warnings } = await readImport(
    edited((json) => Object.assign(json.profiles[0].stats, { type: 'camels', luck: 3 })),
  );
  expect(file.profiles[0].stats.type).toBe('camels');
  expect(warnings).toEqual([expect.stringContaining('"luck" means nothing')]);
});

test('an army is not saved to a file that an import would refuse', async () => {
  const { library, army, unit } = libraryWith(musket);
  const withUnits = (length) => ({ ...army(), units: Array.from({ length }, () => unit()) });
  expect(() => writeArmyFile(withUnits(5001), library)).toThrow('would be too large to import');
  const wordy = { ...army(), notes: 'é'.repeat(27_000_000) };
  expect(() => writeArmyFile(wordy, library)).toThrow('would be too large to import');
  expect((await readImport(writeArmyFile(withUnits(5000), library).text)).file.units).toHaveLength(5000);
});
