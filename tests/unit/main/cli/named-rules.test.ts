import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeRuleSetFile } from '#shared/games/home-made/file';
import { withLibrary } from '../../../../src-main/cli/with-library';
import { sandtable } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { POWDER_AND_SABRE } from '../../support/home-made';

test('a table of profiles is imported under a home-made rule set of the library', async () => {
  const stats = POWDER_AND_SABRE.stats.map(({ name }) => name);
  const folder = folderWith({
    'rules.sandtable-rules': writeRuleSetFile(POWDER_AND_SABRE).text,
    'guard.csv': `Name,${stats.join()}\nGrenadier,${stats.map(() => 4).join()}\n`,
  });
  const library = join(folder, 'library');
  const add = (file, ...flags) => sandtable('import', join(folder, file), '--library', library, ...flags);
  const addTable = () => add('guard.csv', '--rule-set', 'powder and sabre');
  expect((await addTable()).err).toContain('There is no rule set');
  expect(existsSync(library)).toBe(false);
  await add('rules.sandtable-rules');
  expect((await addTable()).out).toContain('Grenadier');
  await withLibrary(library, ({ all }) =>
    expect(all('army')).toMatchObject([{ name: 'guard', ruleSet: all('ruleSet')[0].id }]),
  );
});
