import { collectionOf } from './pages/collection';
import { expect, test } from './support/app';

test('a rack is stocked by keyboard alone, and a photo finds its nearest paint', async ({ app, page }) => {
  const { keyboard } = page;
  const tile = (name: string) => page.getByRole('region', { name: 'Rack' }).getByRole('button', { name });
  await app.open('#/collection/paints?from=all&brand=Citadel&range=Base');
  await expect(tile('Abaddon Black')).toBeVisible();
  for (const key of ['/', 'ArrowDown']) await keyboard.press(key);
  await expect(tile('Abaddon Black')).toBeFocused();
  for (const key of ['Space', 'ArrowRight', 'l', 'End', 'w']) await keyboard.press(key);
  await expect(page.getByText('2 paints, 2 to buy')).toBeVisible();
  await expect(tile('Zandri Dust')).toBeFocused();

  await keyboard.press('a');
  await keyboard.type('70.950');
  await keyboard.press('Enter');
  await expect(page.getByText('Black is on the rack.')).toBeVisible();
  await keyboard.press('Escape');
  await keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Zandri Dust' })).toBeVisible();
  await expect(tile('Zandri Dust')).toBeFocused();
  await keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('2 paints, 2 to buy')).toBeVisible();

  await app.open('#/collection/paints?open=match');
  await page.getByRole('dialog').locator('[type=file]').setInputFiles('tests/fixtures/photos/upright.png');
  await page.getByRole('application').click({ position: { x: 9, y: 9 } });
  await expect(page.getByLabel('Colour in hex')).not.toHaveValue('#9c2f24');
  await expect(page.getByRole('list', { name: 'Nearest paints' }).getByRole('button')).toHaveCount(2);
});

test('an entry’s text becomes a recipe, which shows what is missing and prints', async ({ app, page }) => {
  await app.cli('import', 'tests/fixtures/paints/rack.csv');
  await app.open('#/collection');
  const collection = collectionOf(page);
  await collection.quickAdd('12 Guards');
  await collection.open('Guards');
  await collection.panel.getByLabel('Paint recipe').fill('Boots: base Corvus Black, wash Nuln Oil');
  await collection.press('Turn the text into a recipe');
  const missing = page.getByRole('list', { name: 'Missing from the rack' });
  await expect(missing).toContainText(/Corvus Black\s+Your nearest is Black/);

  await collection.press('Add a step');
  await page.keyboard.type('Drybrush');
  await collection.press('Add a paint to step 3');
  await page.keyboard.type('dawnstone');
  await expect(page.getByRole('option').first()).toContainText('Layer');
  await page.keyboard.press('Enter');
  await expect(missing.getByRole('listitem')).toHaveCount(2);
  await page.getByRole('region', { name: 'Recipe' }).getByRole('link', { name: 'Print' }).click();
  await expect(page.frameLocator('iframe').locator('.recipe-step').last()).toContainText(
    /Drybrush\s+Dawnstone/,
  );
});
