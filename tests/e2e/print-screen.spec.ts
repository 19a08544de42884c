import { armiesOf, PUBLISHED } from './pages/armies';
import { collectionOf } from './pages/collection';
import { playPage } from './pages/play';
import { printOf } from './pages/print';
import { rulesOf } from './pages/rules';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';
import { shapesOfSize, squeezed } from './support/pdf';
import { enter } from './support/typing';

async function openPublished(page) {
  await armiesOf(page).addSample();
  await page.getByRole('link', { name: 'Print cards' }).click();
  const print = printOf(page);
  await expect(print.status).toHaveText('32 cards of 63 × 88 mm, on 4 sheets');
  return print;
}

test("an army's preview is the page that prints, and the settings are remembered", async ({ app }) => {
  const { page } = app;
  const print = await openPublished(page);
  await print.choose('Letter');
  await print.choose('Duplex');
  await expect(print.status).toContainText('on both sides of 4 sheets');
  const pdf = await print.savePdf();
  expect(pdf.map((sheet) => shapesOfSize(sheet, 63, 88).length)).toEqual([9, 9, 9, 9, 9, 9, 5, 5]);
  expect(pdf[0].width).toBeCloseTo(215.9, 1);
  const letters = (text) => [...squeezed(text).toUpperCase()].sort().join('');
  expect(letters(pdf.map(({ text }) => text).join(''))).toBe(letters(await print.pages.textContent()));

  await shellOf(page).saved();
  await app.restart();
  await app.open('#/print');
  await expect(page.getByRole('radio', { name: 'Letter' })).toBeChecked();
  await expect(print.status).toContainText('on both sides of 4 sheets');
});

test('cards and copies are chosen, and one card is saved as a picture', async ({ app: { page } }) => {
  const print = await openPublished(page);
  await page.getByRole('button', { name: 'None' }).click();
  await expect(print.preview.getByRole('alert')).toContainText('No cards are chosen');
  await page.getByRole('button', { name: 'Save as PDF' }).click();
  await expect(shellOf(page).messages).toContainText('Nothing was saved. No cards are chosen');
  await page.getByRole('checkbox', { name: 'Ankh' }).check();
  await enter(page.getByRole('spinbutton', { name: 'Copies of Ankh' }), '10');
  await expect(print.status).toHaveText('10 cards of 63 × 88 mm, on 2 sheets');
  await print.choose('Ink saver');
  await expect(print.pages.getByText('Ankh')).toHaveCount(10);
  expect((await print.save('Save as PNG')).name).toBe('Ankh.png');
});

test('the numbers follow the chosen house rules', async ({ app: { page } }) => {
  await rulesOf(page).addHouseRules('Club night', { Budget: 18 });
  const print = await openPublished(page);
  await expect(print.pages).toContainText('1 over budget');
  await page.getByRole('combobox', { name: 'House rules' }).selectOption('Club night');
  await expect(print.pages).not.toContainText('over budget');
  await print.choose('Quick reference');
  await expect(print.status).toHaveText('1 page');
  await expect(print.pages).toContainText('You have 18 points');
});

test('Print opens the dialog on the finished pages', async ({ app: { page } }) => {
  await openPublished(page);
  const frame = page.frame({ url: /print\.html/ });
  const printed = await frame.evaluateHandle(() => {
    const seen = [];
    window.print = () => seen.push(document.querySelectorAll('.page').length);
    return seen;
  });
  await page.keyboard.press('ControlOrMeta+p');
  await expect.poll(() => printed.jsonValue()).toEqual([4]);
});

test('a long job shows progress, and can be cancelled', async ({ app: { page } }) => {
  await openPublished(page);
  await enter(page.getByRole('spinbutton', { name: 'Copies of each' }), '99');
  const started = page.waitForResponse(
    async (answer) => answer.url().endsWith('print/progress') && (await answer.json()),
  );
  await page.getByRole('button', { name: 'Save as PDF' }).click();
  await started;
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await expect(shellOf(page).messages).toContainText('Cancelled. Nothing was saved');
  await expect(page.getByRole('progressbar')).toBeHidden();
});

test('an empty library prints rules and aids, and a dead link says so', async ({ app }) => {
  const print = printOf(app.page);
  await app.open('#/print');
  await expect(print.status).toHaveText('1 page');
  await expectAccessible(app.page);
  await print.choose('Duel strip');
  await expect(print.pages).toContainText('Start');
  await armiesOf(app.page).addSample();
  await shellOf(app.page).go('Print');
  await expect(print.pages).toContainText(PUBLISHED);
  await app.open('#/print?game=gone');
  await expect(app.page.getByRole('main')).toContainText('There is no such game');
});

test('a combatant is printed from its own menu', async ({ app: { page } }) => {
  await armiesOf(page).addSample();
  await armiesOf(page).select('Ankh');
  await page.getByRole('button', { name: 'More for Ankh' }).click();
  await page.getByRole('menuitem', { name: 'Print this card' }).click();
  await expect(printOf(page).pages.getByRole('article')).toHaveText([/Ankh/]);
});

test('a game is printed from its own menu', async ({ app: { page } }) => {
  const [print, play] = [printOf(page), playPage(page)];
  await armiesOf(page).addSample();
  await play.setUp('duel');
  await play.start('Ankh', 'Han');
  await page.getByRole('button', { name: 'More for this game' }).click();
  await page.getByRole('menuitem', { name: 'Print' }).click();
  await expect(print.pages.getByRole('article')).toHaveText([/Ankh/, /Han/]);
  await print.choose('Battle report');
  await expect(print.pages).toContainText(/Ankh against Han.*Not finished/s);
});

test('the collection prints a catalogue of everything, or of what is ticked', async ({ app: { page } }) => {
  const [print, collection] = [printOf(page), collectionOf(page)];
  await collection.addSample();
  await collection.press('More for the collection');
  await page.getByRole('menuitem', { name: 'Print a catalogue' }).click();
  await expect(print.pages).toContainText(/Hedge wizard.*Voltigeurs/s);
  await shellOf(page).go('Collection');
  await collection.tick('Voltigeurs');
  await page.getByRole('button', { name: 'Print', exact: true }).press('Enter');
  await print.choose('Catalogue');
  await expect(print.pages.getByRole('heading', { level: 3 })).toHaveText(['Voltigeurs']);
});
