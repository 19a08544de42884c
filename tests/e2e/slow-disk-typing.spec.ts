import { rename } from 'node:fs/promises';
import { campaignOf } from './pages/campaign';
import { collectionOf } from './pages/collection';
import { playPage } from './pages/play';
import { shellOf } from './pages/shell';
import { expect, test } from './support/app';
import { hold, SAVES } from './support/hold';

/** Makes an edit, whose save ends only after `meanwhile` has. */
async function slowly(page, edit, meanwhile) {
  const savesEnd = () => expect(shellOf(page).saveState()).toHaveText(/Saved|Editing/);
  await savesEnd();
  const letThrough = await hold(page, SAVES);
  await edit();
  await meanwhile();
  letThrough();
  await savesEnd();
}

/** A journal with one note, which is open for editing. */
async function editingNote(page) {
  const war = campaignOf(page, 'War');
  const field = (form) => page.getByRole('form', { name: form }).getByRole('textbox', { name: 'Note' });
  const [fresh, edited] = [field('New note'), field('Edit the note')];
  const saveAnd = (meanwhile) => slowly(page, () => page.keyboard.press('ControlOrMeta+Enter'), meanwhile);
  await war.start();
  await war.tab('Journal');
  await fresh.fill('Snow');
  await war.press('Add the note');
  await war.press('Edit the note');
  return { fresh, edited, saveAnd };
}

test('what is typed while a note is being saved stays where it was typed', async ({ app }) => {
  const { page } = app;
  const { fresh, edited, saveAnd } = await editingNote(page);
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

  await rename(`${app.library}-away`, app.library);
  await shellOf(page).messages.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByRole('main').getByText('Rain', { exact: true })).toBeVisible();
  await expect(fresh).toHaveValue('Hail');
});

test('a note moves to another day only when its editor closes, and the focus goes with it', async ({
  app: { page },
}) => {
  const { edited, saveAnd } = await editingNote(page);
  await page.getByRole('form', { name: 'Edit the note' }).getByLabel('Date').fill('2020-01-02');
  await edited.fill('Snow fell');
  await saveAnd(() => page.keyboard.type(' all day'));
  await expect(edited).toHaveValue('Snow fell all day');

  await page.keyboard.press('ControlOrMeta+Enter');
  const day = page.getByRole('heading', { name: /2020/ }).locator('..');
  await expect(day).toContainText('Snow fell all day');
  await expect(day.getByRole('button', { name: 'Edit the note' })).toBeFocused();
});

test('a unit’s markers outlast the saving of a roll, and stay with their unit', async ({ app: { page } }) => {
  const [play, { dialog }] = [playPage(page), shellOf(page)];
  const markers = dialog.getByRole('textbox', { name: /^Markers/ });
  const note = dialog.getByRole('textbox', { name: 'Note' });
  await play.setUp('skirmash');
  await play.start();
  await slowly(
    page,
    () => play.type('6', '1'),
    async () => {
      await play.press('Shift+M');
      await note.fill('In the wood');
      await markers.fill('Hidden');
    },
  );
  await expect(markers).toHaveValue('Hidden');
  await expect(note).toHaveValue('In the wood');
  await markers.blur();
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
