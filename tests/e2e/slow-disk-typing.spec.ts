import { rename } from 'node:fs/promises';
import { campaignOf } from './pages/campaign';
import { collectionOf } from './pages/collection';
import { playPage } from './pages/play';
import { shellOf } from './pages/shell';
import { expect, test } from './support/app';
import { hold, SAVES } from './support/hold';

/** Makes an edit, whose save ends only after `meanwhile` has. */
async function slowly(page, edit, meanwhile) {
  await shellOf(page).saved();
  const letThrough = await hold(page, SAVES);
  await edit();
  await meanwhile();
  letThrough();
  await shellOf(page).saved();
}

test('what is typed while a note is being saved stays where it was typed', async ({ app }) => {
  const { page } = app;
  const war = campaignOf(page, 'War');
  const field = (form) => page.getByRole('form', { name: form }).getByRole('textbox', { name: 'Note' });
  const [fresh, edited] = [field('New note'), field('Edit the note')];
  const saveAnd = (meanwhile) => slowly(page, () => page.keyboard.press('ControlOrMeta+Enter'), meanwhile);
  await war.start();
  await war.tab('Journal');
  await fresh.fill('Snow');
  await war.press('Add the note');
  await war.press('Edit the note');

  await edited.fill('Snow fell');
  await saveAnd(() => page.keyboard.type(' all day'));
  await expect(edited).toHaveValue('Snow fell all day');

  await saveAnd(() => fresh.fill('Rain'));
  await expect(edited).toBeHidden();
  await expect(fresh).toBeFocused();

  await saveAnd(async () => {
    await page.keyboard.type('Hail');
    await rename(app.library, `${app.library}-away`);
  });
  await expect(fresh).toHaveValue('Rain\nHail');
});

test('a unit’s markers outlast the saving of a roll, and stay with their unit', async ({ app: { page } }) => {
  const [play, { dialog }] = [playPage(page), shellOf(page)];
  const markers = dialog.getByRole('textbox', { name: /^Markers/ });
  await play.setUp('skirmash');
  await play.start();
  await slowly(
    page,
    () => play.type('6', '1'),
    () => play.press('Shift+M').then(() => markers.fill('Hidden')),
  );
  await expect(markers).toHaveValue('Hidden');
  await dialog.getByRole('combobox', { name: 'Unit' }).selectOption('B');
  await expect(markers).toHaveValue('');
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(play.unit('A')).toContainText('Hidden');
});

test('the next move of figures, and a split’s name, outlast the saving of a move', async ({
  app: { page },
}) => {
  const [collection, shell] = [collectionOf(page), shellOf(page)];
  const count = collection.panel.getByRole('spinbutton', { name: 'How many to move' });
  const name = shell.dialog.getByRole('textbox', { name: 'Its name' });
  await collection.addSample();
  await collection.open('French line infantry');
  await slowly(
    page,
    () => collection.move(1, 'Painted'),
    async () => {
      await count.fill('2');
      await shell.menu('French line infantry', 'Split');
      await name.fill('Grenadiers');
    },
  );
  await expect(name).toHaveValue('Grenadiers');
  await page.keyboard.press('Escape');
  await expect(count).toHaveValue('2');
});
