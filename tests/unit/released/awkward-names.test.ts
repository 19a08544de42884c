import { expect, test } from 'vitest';
import { armyAsText } from '#shared/armies/army-text';
import { exportCsv, exportXlsx } from '#shared/collection/sheets/export';
import { STAGES } from '#shared/collection/stages';
import { openArchive } from '#shared/files/archive';
import { readSetting } from '#shared/records/settings';
import { ruleSetIn } from '#shared/rules/rule-sets';
import { folderWith } from '../support/folder';
import { plainReport } from '../support/reports';
import { stockLibrary } from '../support/stocked/library';
import { playerOf } from '../support/stocked/playing';

test('names full of markup, formulas and right-to-left script stay text in every export', async () => {
  const { library } = await stockLibrary(folderWith());
  const [entries, stages] = [library.all('entry'), readSetting(library, STAGES)];

  const csv = new TextDecoder().decode(exportCsv(entries, stages));
  for (const { name } of entries) expect(csv).toContain(name);
  expect(csv).toContain("'=cmd|");
  expect(csv).not.toMatch(/(^|,)"?[=+@]/m);

  const workbook = await openArchive(await exportXlsx(entries, stages));
  const pieces = [];
  for (const path of workbook.sizes.keys())
    await workbook.stream(path, (piece) => pieces.push(Buffer.from(piece)));
  const xml = Buffer.concat(pieces).toString();
  expect(xml).toContain('=cmd|A1!&lt;blink&gt;');
  expect(xml).not.toMatch(/<blink|<f[ >]/);

  for (const army of library.all('army')) {
    const text = armyAsText(army, ruleSetIn(library, army.ruleSet), library).replace(/\\(.)/g, '$1');
    for (const { name } of [army, ...army.units.filter(({ setting }) => !setting)])
      expect(text).toContain(name);
  }
  for (const { id, sides } of library.all('game')) {
    const { rules, play } = playerOf({ library }, id);
    const text = plainReport(rules, play());
    for (const { name } of sides) expect(text).toContain(name);
  }
});
