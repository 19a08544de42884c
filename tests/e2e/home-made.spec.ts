import { join } from 'node:path';
import { builderOf } from './pages/builder';
import { playPage } from './pages/play';
import { printOf } from './pages/print';
import { ruleEditorOf } from './pages/rule-editor';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';
import { enter } from './support/typing';

async function writeBrawl(page) {
  const editor = ruleEditorOf(page);
  await shellOf(page).go('Rules');
  await page.getByRole('link', { name: 'Write your own' }).click();
  await page.getByRole('button', { name: 'Start from nothing' }).click();
  await editor.field('Name of the rule set').fill('Brawl');

  await editor.open('Stat line');
  await editor.add('a stat', 'Fight');
  await editor.field('Written').selectOption('+');
  await editor.add('a stat', 'Grit');
  await editor.pickName('Wounds that remove a figure', 'Grit');
  await expect(editor.card).toContainText(/Fight\s*3\+\s*Grit\s*3/);

  await editor.open('Attacks');
  await editor.add('an attack');
  await editor.field('Name of the attack').fill('Punch');
  await editor.unfold('Hit');
  await editor.field('How many dice').fill('Models * Gritt');
  await expect(editor.part('Hit').getByRole('mark')).toHaveText('Gritt');
  await expect(editor.part('Hit')).toContainText('Did you mean "Grit"?');
  await expect(editor.sections).toContainText('1 to put right');
  await expectAccessible(page);
  await editor.field('How many dice').fill('Models * Grit');
  await editor.pickName('Score needed', 'Fight');
  await expect(editor.odds).toContainText('10.0 on average');
  await editor.add('a save');
  await expect(editor.odds).toContainText('5.0 on average');

  await editor.open('Points and limits');
  await editor.field('Points for a figure').fill('Grit * (7 - Fight)');
  await expect(editor.card).toContainText('12 points');
  await editor.open('Stat line');
  await editor.field('Name', editor.part('Grit')).fill('Nerve');
  await page.keyboard.press('Tab');
  await expect(editor.field('Wounds that remove a figure')).toHaveValue('Nerve');
  await shellOf(page).undo();
  await expect(editor.field('Wounds that remove a figure')).toHaveValue('Grit');
  await expect(editor.card).toContainText('Grit');
  return /home-[\w-]+/.exec(page.url())[0];
}

test('a small game is written, and two armies are built, printed and played to the end', async ({ app }) => {
  const { page } = app;
  const [shell, builder, editor, print, play] = [shellOf, builderOf, ruleEditorOf, printOf, playPage].map(
    (of) => of(page),
  );
  const id = await writeBrawl(page);

  for (const [army, model, grit] of [
    ['Dockers', 'Bruiser', 4],
    ['Sailors', 'Deckhand', 2],
  ]) {
    await shell.go('Armies');
    await builder.start(id, army);
    await page.keyboard.press('n');
    await builder.unitName.fill(model);
    await enter(builder.stat('Grit'), String(grit));
    await expect(builder.total).toContainText(`${grit * 4} points`);
    await page.getByRole('link', { name: 'Print cards' }).click();
    await expect(print.status).toHaveText('1 card of 63 × 88 mm, on 1 sheet');
    const [sheet] = await print.savePdf();
    for (const words of [model, '3+', `${grit * 4} points`])
      expect(sheet.text.toLowerCase()).toContain(words.toLowerCase());
  }

  await play.setUp(id);
  await play.start('Dockers', 'Sailors');
  await play.type('6', '1');
  await play.press('a', 'b');
  await expect(play.asked).toHaveText('Bruiser throws 4 dice for Hit: 3+');
  await expect(play.prompt.getByRole('figure', { name: 'Exact odds' })).toContainText('1.3 on average');
  await play.type('1 2 3 6', '1 4');
  await expect(play.log).toContainText('Deckhand takes 1 wound.');
  const game = new URL(page.url()).hash;

  await page.evaluate((hash) => (location.hash = hash), `#/rules/${id}/edit?section=stats`);
  await enter(editor.field('To', editor.part('Grit')), '3');
  await expect(editor.preview).toContainText(/1 army breaks these rules.*Dockers/s);
  await editor.open('Attacks');
  await page.getByRole('button', { name: 'Remove Punch' }).click();
  await shell.saved();

  await app.open(game);
  await expect(play.asked).toContainText('Sailors');
  await play.press('b', 'a');
  await play.type('1 1');
  await play.press('a', 'b');
  await play.type('6 6 6 6', '1 1 1 1');
  await expect(play.result).toContainText('Dockers wins');
});

test('an example is shared as one file, and imported in the app and on the command line', async ({
  app,
  folder,
}) => {
  const { page } = app;
  const [shell, editor] = [shellOf(page), ruleEditorOf(page)];
  const name = 'Hit, wound and save';
  await shell.find('Write your own');
  await page.getByRole('button', { name: `Start from this: ${name}` }).click();
  await editor.open('Rules and equipment');
  await editor.unfold('Cannon');
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await shell.menu(name, 'Save as a file');
  const file = join(folder, (await download).suggestedFilename());
  await (await download).saveAs(file);
  await shell.menu(name, 'Delete…');
  await shell.dialog.getByRole('button', { name: 'Move to the bin' }).click();
  await shell.saved();

  const { code, stdout } = await app.cli('import', file);
  expect([code, stdout]).toEqual([0, `The rule set "${name}": 5 stats, 3 phases, 2 attacks.\nImported.\n`]);
  await expect(page.getByRole('navigation', { name: 'Contents' })).toContainText(name);
  await page.getByRole('link', { name: 'Write your own' }).click();
  await page.getByRole('button', { name: 'Import a rule set' }).click();
  await shell.dialog.locator('input[type=file]').setInputFiles(file);
  await shell.dialog.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(shell.title).toHaveText(`${name} (2)`);
  await expect(page.getByRole('article', { name: 'Reference' })).toContainText(
    'weapon Strength - target Toughness',
  );
});
