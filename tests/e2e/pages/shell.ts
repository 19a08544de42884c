import { expect, type Page } from '@playwright/test';

/** What is on every screen: the navigation, the palette, menus and messages. */
export function shellOf(page: Page) {
  const palette = page.getByRole('dialog', { name: 'Find anything' });
  /** Bed mode hides it. */
  const saveState = ({ includeHidden = false } = {}) =>
    page.getByRole('status', { name: 'Library', includeHidden });
  return {
    title: page.getByRole('heading', { level: 1 }),
    messages: page.getByRole('region', { name: 'Messages' }),
    dialog: page.getByRole('dialog'),
    palette,
    saveState,
    go: (screen: string) =>
      page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: screen }).click(),
    saved: () => expect(saveState()).toHaveText('Saved'),
    undo: () => page.keyboard.press('ControlOrMeta+z'),
    redo: () => page.keyboard.press('ControlOrMeta+Shift+z'),
    /** Takes the first thing that the palette finds. */
    async find(words: string) {
      await page.keyboard.press('ControlOrMeta+k');
      await palette.getByRole('combobox').fill(words);
      await page.keyboard.press('Enter');
      await expect(palette).toBeHidden();
    },
    /** Picks an item from the "More for …" menu of something. */
    async menu(subject: string, item: string) {
      await page.getByRole('button', { name: `More for ${subject}`, exact: true }).click();
      await page.getByRole('menuitem', { name: item }).click();
    },
  };
}
