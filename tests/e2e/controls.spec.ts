import { eventsOf } from './pages/events';
import { shellOf } from './pages/shell';
import { expect, test } from './support/app';

test('menus, tabs and searched lists are worked by the keyboard, and give the focus back', async ({
  app: { page },
}) => {
  const [shell, events] = [shellOf(page), eventsOf(page)];
  await events.setUp(4);
  await events.start();

  await page.getByRole('tab', { name: 'Bracket' }).press('ArrowLeft');
  await expect(page.getByRole('tab', { name: 'Entrants', selected: true })).toBeFocused();
  await events.press('ArrowLeft');
  await expect(page.getByRole('tabpanel', { name: 'Standings' }).getByRole('table')).toBeVisible();

  const more = page.getByRole('button', { name: /^More for/ });
  const items = page.getByRole('menuitem');
  await more.click();
  await expect(items.first()).toBeVisible();
  // The screen's own keys wait: this one would decide a bout.
  await events.press('1', 'Escape');
  await expect(more).toBeFocused();
  await events.expectDecided('0 of 3');
  await events.press('Enter');
  await expect(items.first()).toBeFocused();
  await events.press('ArrowUp');
  await expect(items.last()).toBeFocused();
  await events.press('r', 'Enter');
  await expect(shell.dialog.getByRole('textbox')).toBeFocused();
  await events.press('Escape');
  await expect(more).toBeFocused();
  await events.press('Enter', 'Shift+Tab');
  await expect(page.getByRole('button', { name: 'Print' })).toBeFocused();
  await more.click();
  await more.click();
  await expect(items).toHaveCount(0);
  await more.click();
  await expect(items.first()).toBeFocused();
  await shell.title.click();
  await expect(items).toHaveCount(0);

  await events.press('ControlOrMeta+k');
  const [field, options] = [shell.palette.getByRole('combobox'), shell.palette.getByRole('option')];
  await events.press('ArrowUp');
  await expect(options.last()).toHaveAttribute('aria-selected', 'true');
  await expect(options.last()).toBeInViewport();
  await page.keyboard.type('heme');
  await events.press('Home', 't');
  await expect(field).toHaveValue('theme');
  await expect(options.first()).toHaveAttribute('aria-selected', 'true');
  await events.press('ArrowDown');
  await expect(field).toHaveAttribute('aria-activedescendant', await options.nth(1).getAttribute('id'));
});
