import { expect, type Page } from '@playwright/test';
import { shellOf } from './shell';

/** The Play screen: setting a game up, and the tracker. */
export function playPage(page: Page) {
  const prompt = page.getByRole('region', { name: 'Prompt' });
  const play = {
    prompt,
    asked: prompt.getByRole('heading'),
    dice: page.getByRole('textbox', { name: 'Your dice' }),
    clock: page.getByRole('heading', { level: 1 }),
    log: page.getByRole('log'),
    table: page.getByRole('region', { name: 'Table' }),
    result: page.getByRole('region', { name: 'Result' }),
    chances: page.getByRole('region', { name: 'Exact chance of winning from here' }).getByRole('img'),
    card: (name: string) => page.getByRole('article', { name: `Card of ${name}` }),
    /** The tile of the unit with this letter. */
    unit: (letter: string) => play.table.getByRole('button', { name: new RegExp(`^${letter} `) }),

    /** Opens the set-up screen. A seed fixes the app's dice. */
    async setUp(ruleSet: string, seed = 1) {
      await page.evaluate((hash) => (location.hash = hash), `#/play/new?ruleSet=${ruleSet}&seed=${seed}`);
      await expect(play.clock).toHaveText('New game');
    },
    async start(first?: string, second?: string) {
      if (first) await page.getByRole('combobox', { name: 'First side' }).selectOption({ label: first });
      if (second) await page.getByRole('combobox', { name: 'Second side' }).selectOption({ label: second });
      await page.getByRole('button', { name: 'Start the game' }).click();
      await expect(prompt).toBeVisible();
    },
    /** Types each roll without touching the mouse, so the focus must already be there. */
    async type(...rolls: string[]) {
      for (const roll of rolls) {
        await expect(play.dice).toBeFocused();
        await page.keyboard.type(roll);
        await page.keyboard.press('Enter');
      }
    },
    async press(...keys: string[]) {
      for (const key of keys) await page.keyboard.press(key);
    },
    saved: shellOf(page).saved,
  };
  return play;
}
