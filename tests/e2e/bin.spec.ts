import { playPage } from './pages/play';
import { shellOf } from './pages/shell';
import { expect } from './support/app';
import { test } from './sweep/stocked';

test('a replay cannot correct or mark the live game', async ({ app, page, stock: { games } }) => {
  const { dialog } = shellOf(page);
  const correct = dialog.getByRole('button', { name: 'Correct its values' });
  await app.open(`#/play/${games.umpired}?replay`);
  await playPage(page).unit('A').click();
  await expect(correct).toBeDisabled();
  await expect(dialog.getByRole('textbox', { name: 'Note' })).toBeDisabled();
  // The note was written later in the game.
  await expect(dialog.getByRole('textbox', { name: 'Note' })).toHaveValue('');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('banner').getByRole('button', { name: 'Undo' })).toBeDisabled();

  await page.getByRole('button', { name: 'Close the replay' }).click();
  await page.keyboard.press('Shift+M');
  await expect(correct).toBeEnabled();
});

test('what is in the bin can only be restored, even in a window that had it open', async ({
  app,
  page,
  stock,
}) => {
  const main = page.getByRole('main');
  const other = await app.newWindow();
  const deleteFrom = (menu: RegExp) => async () => {
    await other.getByRole('button', { name: menu }).first().click();
    await other.getByRole('menuitem', { name: 'Delete' }).click();
  };
  const game = `#/play/${stock.games.ancients}`;
  const deleteGame = async () => {
    await shellOf(other).go('Play');
    const row = other.getByRole('listitem').filter({ has: other.locator(`[href="${game}"]`) });
    await row.getByRole('button', { name: /^Delete/ }).click();
  };
  for (const [place, remove] of [
    [game, deleteGame],
    [`#/events/${stock.events.knockout}`, deleteFrom(/^More for/)],
    [`#/events/campaign/${stock.campaign}`, deleteFrom(/^More for/)],
  ] as const) {
    await app.open(place);
    await other.evaluate((place) => (location.hash = place), place);
    await remove();
    await expect(main).toContainText('is in the bin');
    await expect(main.getByRole('button')).toHaveText(['Restore']);
    await main.getByRole('button').click();
    await expect(main.getByRole('button', { name: /^More for/ })).toBeVisible();
  }
});

test('deleting for good asks first, and names the armies that would lose their cost', async ({
  app,
  page,
  stock,
}) => {
  const { library, homeMade } = stock;
  const { name } = library.get('ruleSet', homeMade);
  const army = library.all('army').find(({ ruleSet }) => ruleSet === homeMade);
  await app.open(`#/rules/${homeMade}`);
  await page.getByRole('button', { name: /^More for/ }).click();
  await page.getByRole('menuitem', { name: 'Delete' }).click();
  await page.getByRole('button', { name: 'Move to the bin' }).click();
  await app.open('#/armies?open=bin');

  const forGood = page.getByRole('button', { name: `Delete ${name} for good` });
  const question = page.getByRole('dialog', { name: /for good\?$/ });
  await forGood.click();
  await expect(question).toContainText('keep their present costs');
  await expect(question).toContainText(army.name);
  await page.keyboard.press('Enter');
  await expect(question).toBeHidden();
  await forGood.click();
  await question.getByRole('button', { name: 'Delete for good' }).click();
  await expect(forGood).toBeHidden();
  await expect(page.getByRole('dialog', { name: 'The bin' })).toBeVisible();
});
