import { expect, test } from './support/app';

test('help opens on the page for the screen, and leaves the screen as it was', async ({ app, page }) => {
  await app.open('#/collection/paints');
  await page.getByRole('button', { name: 'Help' }).click();
  const manual = page.getByRole('dialog', { name: 'Manual' });
  const title = manual.getByRole('article').getByRole('heading', { level: 2 });
  await expect(title).toContainText('Paints');
  await expect
    .poll(() =>
      manual
        .getByRole('img')
        .first()
        .evaluate((picture) => picture.naturalWidth),
    )
    .toBeGreaterThan(0);

  await manual.getByRole('searchbox').fill('4d6kh3');
  await manual.getByRole('navigation').getByRole('link', { name: /^Dice/ }).first().click();
  await expect(title).toContainText('Dice');
  await manual.getByRole('button', { name: 'Back' }).click();
  await expect(title).toContainText('Paints');

  const opened = page.waitForEvent('popup');
  await manual.getByRole('button', { name: 'Read in a window of its own' }).click();
  const own = await opened;
  await expect(own.getByRole('heading', { level: 2 })).toContainText('Paints');
  await own.getByRole('navigation').getByRole('link', { name: 'Backups' }).click();
  await expect(own.getByRole('heading', { level: 2 })).toContainText(/Back/);
  await expect(own.getByRole('navigation', { name: 'Main' })).toBeHidden();
  await expect(manual).toBeHidden();
  expect(page.url()).toMatch(/#\/collection\/paints$/);
});
