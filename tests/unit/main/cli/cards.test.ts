import { join } from 'node:path';
import { expect, test } from 'vitest';
import { duel } from '#shared/games/duel/duel';
import { armySubject } from '../../../../src-main/cli/cards-army';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { army, filesIn, houseRules, profile, put, storeIn } from '../../support/library';

async function libraryOfArmies() {
  const library = folderWith();
  const store = await storeIn(library);
  await store.save(
    put(
      { ...profile('Albert'), stats: duel.samples[0].units[0].members[0].stats },
      { ...houseRules('Club'), values: { budget: 20 } },
      army('Élite', ['Albert'], { houseRulesId: 'Club' }),
      army('one', [], { name: 'Twins' }),
      army('two', [], { name: 'Twins' }),
      army('Gone', [], { deletedAt: '2030-01-01T00:00:00.000Z' }),
    ),
  );
  await store.close();
  return library;
}

test.each([
  [[], 'Name one thing to print'],
  [['stable.tsv', '--army', 'Élite'], 'Name one thing to print'],
  [['--army', 'Elit'], 'Did you mean "Élite"?'],
  [['--army', 'Twins'], 'More than one army'],
  [['--army', 'gone'], 'is in the bin'],
])('cards %j is refused', async (args, why) => {
  const library = await libraryOfArmies();
  expect(await sandtable('cards', ...args, '-o', join(library, 'out.pdf'), '--library', library)).toEqual({
    code: 2,
    out: '',
    err: expect.stringContaining(why),
  });
});

test('an army prints under its own house rules, and --rule and --colour change only the print', async () => {
  const library = await libraryOfArmies();
  const before = filesIn(library);
  const printed = async (colour, rules) =>
    (await armySubject(' elite', colour, { library, rules: () => rules })).armies[0];
  const [own, other] = [await printed(undefined, {}), await printed('#0000ff', { budget: 30 })];
  expect([own.colour, other.colour]).toEqual(['#aa0000', '#0000ff']);
  expect(JSON.stringify(own)).toContain('of 20 points');
  expect(JSON.stringify(other)).toContain('of 30 points');
  expect(filesIn(library)).toEqual(before);
});
