import { armiesOf } from './pages/armies';
import { playPage } from './pages/play';
import { printOf } from './pages/print';
import { shellOf } from './pages/shell';
import { expect, test } from './support/app';
import { shapesOfSize, textIn } from './support/pdf';

// Most tests run with motion reduced. These have the animations that most users see.
test.use({ reducedMotion: 'no-preference' });

test('from an empty library to printed cards and a fight that outlives its host', async ({ app }) => {
  const { page } = app;
  const [armies, play, print, shell] = [armiesOf(page), playPage(page), printOf(page), shellOf(page)];

  await test.step('load the 32, and see Androphage flagged', async () => {
    await armies.addSample();
    await armies.select('Androphage');
    await expect(armies.warnings).toContainText('16 of 15');
  });

  await test.step('build a combatant', async () => {
    await armies.build('Ironhand', { Speed: 5, Attack: 5, Defence: 3, Health: 10 }, ['Fighter', 'Brutal']);
    await expect(armies.points).toContainText('15 of 15 points');
  });

  await test.step('print the cards, and measure them', async () => {
    await page
      .getByRole('main')
      .getByRole('link', { name: /^Print/ })
      .first()
      .click();
    await print.choose('A4');
    const pages = await print.savePdf();
    const cards = pages.flatMap((sheet) => shapesOfSize(sheet, 63, 88).map((box) => textIn(sheet, box)));
    expect(pages.map(({ width, height }) => [Math.round(width), Math.round(height)])).toEqual(
      Array(4).fill([210, 297]),
    );
    expect(cards).toHaveLength(33);
    expect(cards.find((text) => text.includes('Ironhand'))).toMatch(/Brutal.*natural6/);
    expect(cards.find((text) => text.includes('Androphage'))).toContain('overbudget');
  });

  await test.step('fight with typed dice, into the middle of a turn', async () => {
    await play.setUp('duel');
    await play.start('Ironhand', 'Albert');
    await play.type('66531');
    await expect(play.asked).toContainText('Ironhand throws 4 dice to damage');
    await shell.saved();
  });

  await test.step('kill the host, and start it again', async () => {
    await app.restart();
    await app.open();
    await expect(play.asked).toContainText('Ironhand throws 4 dice to damage');
    await expect(play.log).toContainText('4 successes');
  });

  await test.step('finish the same fight', async () => {
    await play.type('6641');
    await expect(play.card('Albert').getByRole('img', { name: 'Health: 5 of 10' })).toBeVisible();
    await play.type('1111', '66611', '664');
    await expect(play.result).toContainText('Ironhand wins');
    await shell.saved();
    const { stdout } = await app.cli('check', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ ok: true, profiles: 33, armies: 1, games: 1 });
  });
});
