import { armiesOf } from './pages/armies';
import { rulesOf } from './pages/rules';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/app';
import { enter } from './support/typing';

// Most tests run with motion reduced. These have the animations that most users see.
test.use({ reducedMotion: 'no-preference' });

test('the palette finds profiles, rules and commands', async ({ app }) => {
  const [armies, shell] = [armiesOf(app.page), shellOf(app.page)];
  await armies.addSample();
  await shell.find('vampiric');
  await expect(rulesOf(app.page).rule('Vampiric.')).toBeFocused();
  await shell.find('octpoid');
  await expect(armies.name).toHaveValue('Octopoid');

  await app.page.keyboard.press('ControlOrMeta+k');
  await app.page.keyboard.press('Escape');
  await shell.find('dark theme');
  await shell.saved();
  await app.open();
  await expect(app.page.locator('html')).toHaveCSS('color-scheme', 'dark');
});

test('? lists the keys of the present screen only', async ({ app: { page } }) => {
  const shell = shellOf(page);
  await armiesOf(page).addSample();
  await armiesOf(page).roster.press('?');
  await expect(shell.dialog.getByRole('term')).toContainText(['New combatant', 'Find anything']);
  await page.keyboard.press('Escape');
  await expect(armiesOf(page).roster).toBeFocused();
  await shell.go('Rules');
  await expect(rulesOf(page).reference).toBeVisible();
  await page.keyboard.press('?');
  await expect(shell.dialog).toContainText('Search the rules');
  await expect(shell.dialog).not.toContainText('New combatant');
});

test('undo takes back typing first, and elsewhere names and shows the last change', async ({
  app: { page },
}) => {
  const [armies, shell] = [armiesOf(page), shellOf(page)];
  await armies.addSample();
  await armies.select('Vlad');
  await armies.name.press('End');
  await page.keyboard.type('i');
  await shell.undo();
  await expect(armies.name).toHaveValue('Vlad');
  await expect(shell.messages).toBeEmpty();

  await enter(armies.stat('Speed'), '1');
  await shell.go('Rules');
  await shell.undo();
  await expect(shell.messages).toContainText('Undone: Change Speed of Vlad');
  await expect(armies.name).toHaveValue('Vlad');
  await expect(armies.stat('Speed')).toHaveValue('3');
  await shell.redo();
  await expect(armies.stat('Speed')).toHaveValue('1');
});

test('a page that loses its host says so, and takes no edits', async ({ app }) => {
  const armies = armiesOf(app.page);
  await armies.addSample();
  await shellOf(app.page).saved();
  await app.kill();
  await expect(app.page.getByRole('alertdialog')).toContainText('Sandtable is not answering');
  for (const key of ['Escape', 'Escape', 'n']) await app.page.keyboard.press(key);
  await expect(app.page.getByRole('alertdialog')).toBeVisible();
  await expect(armies.lines).toHaveCount(32);
  await expectAccessible(app.page);
});

test('a screen that fails gives its details, and the others still work', async ({ app }) => {
  const shell = shellOf(app.page);
  app.allowError(/No scrolling today/);
  await app.page.evaluate(() => {
    Element.prototype.scrollIntoView = () => {
      throw new Error('No scrolling today');
    };
    location.hash = '#/rules/duel?rule=stats';
  });
  await expect(app.page.getByRole('textbox', { name: 'Details' })).toHaveValue(/No scrolling today/);
  await expectAccessible(app.page);
  await shell.go('Rules');
  await expect(rulesOf(app.page).reference).toBeVisible();
});

test('a fault outside any screen gives its details too, and never a blank window', async ({
  app,
  page,
  context,
}) => {
  app.allowError(/No dialogs today|Unforeseen/);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const copied = () => page.evaluate(() => navigator.clipboard.readText());

  await page.evaluate(() => void setTimeout(() => Promise.reject(new TypeError('Unforeseen'))));
  await page.getByRole('button', { name: 'Copy the details' }).click();
  await expect.poll(copied).toContain('TypeError: Unforeseen');

  await page.evaluate(() => {
    HTMLDialogElement.prototype.showModal = () => {
      throw new Error('No dialogs today');
    };
  });
  await page.keyboard.press('Control+k');
  await expect(page.getByRole('textbox', { name: 'Details' })).toHaveValue(/No dialogs today/);
  await page.getByRole('button', { name: 'Copy the details' }).click();
  await expect.poll(copied).toContain('No dialogs today');
  await page.getByRole('button', { name: 'Back to the start' }).click();
  await expect(page.getByRole('navigation')).toBeVisible();
});

test('a link to nowhere offers a way back', async ({ app }) => {
  await app.open('#/armies/nobody');
  await app.page.getByRole('link', { name: 'See all armies' }).click();
  await expect(shellOf(app.page).title).toHaveText('Armies');
});
