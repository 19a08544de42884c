import { expect, type Page } from '@playwright/test';
import { playPage } from './play';

/** The virtual table, before a game and in one. Places are `[x, y]` in inches. */
export function tablePage(page: Page) {
  const play = playPage(page);
  const surface = page.getByRole('group', { name: 'The table from above' });

  async function pixelsOf([x, y]: number[]): Promise<[number, number]> {
    const box = (await surface.locator('.cloth').boundingBox())!;
    return [box.x + (box.width * x) / 24, box.y + (box.height * y) / 24];
  }

  const table = {
    ...play,
    surface,
    pixelsOf,
    piece: page.getByRole('region', { name: 'The piece' }),
    odds: play.prompt.getByRole('table', { name: 'Exact odds' }),
    counter: (letter: string) => surface.locator(`[data-figure=${letter}]`),

    /** Opens the set-up for a game on the table. Players are as the lists name them, such as "Greedy bot". */
    async setUp(seed: number, players: string[] = []) {
      await play.setUp('skirmash', seed);
      await page.getByRole('radio', { name: 'The virtual table' }).check();
      for (const [side, label] of players.entries())
        await page.getByRole('combobox', { name: 'is played by' }).nth(side).selectOption({ label });
    },
    async begin() {
      await play.press('ControlOrMeta+Enter');
      await expect(play.prompt).toBeVisible();
    },
    async point(place: number[]) {
      await page.mouse.move(...(await pixelsOf(place)), { steps: 3 });
    },
    async click(place: number[]) {
      await page.mouse.click(...(await pixelsOf(place)));
    },
    /** Picks up what is at one place and holds it over another. */
    async hold(from: number[], to: number[]) {
      await table.point(from);
      await page.mouse.down();
      await table.point(to);
    },
    async drag(from: number[], to: number[]) {
      await table.hold(from, to);
      await page.mouse.up();
    },
  };
  return table;
}
