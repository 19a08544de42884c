import { armiesOf } from '../e2e/pages/armies';
import { printOf } from '../e2e/pages/print';
import { expect, picture, printedPicture, test } from './camera';

test('paints', async ({ app, page }) => {
  await app.open('#/collection/paints?from=all&brand=Citadel&range=Base');
  await expect(page.getByRole('region', { name: 'Rack' })).toBeVisible();
  await picture('paints', page);
});

test('cards', async ({ app, page }) => {
  await app.open('#/armies');
  await armiesOf(page).addSample();
  await page.getByRole('main').getByRole('link', { name: 'Print' }).click();
  await printedPicture('cards', (await printOf(page).save('Save as PDF')).bytes);
});
