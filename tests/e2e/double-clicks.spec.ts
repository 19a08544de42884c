import { collectionOf } from './pages/collection';
import { eventsOf } from './pages/events';
import { playPage } from './pages/play';
import { shellOf } from './pages/shell';
import { expect, test } from './support/app';
import { doubleClick, holdKey } from './support/double-click';

test('in a game, a double click or a held key gives one answer', async ({ app: { page } }) => {
  const play = playPage(page);
  const button = (name: string | RegExp) => play.prompt.getByRole('button', { name });
  await play.setUp('ancients');
  await play.start();
  while (!(await button('Accept').isVisible())) await play.press('Space');

  // One side's moves are accepted, and the other side is still asked for its own.
  const first = await play.asked.innerText();
  await doubleClick(button('Accept'), async () => button('Accept'));
  await expect(play.asked).not.toHaveText(first);
  await expect(play.clock).toContainText('Turn 1 of 8 · Movement');
  await shellOf(page).undo();
  await expect(play.asked).toHaveText(first);
  await holdKey(page, 'Enter');
  await shellOf(page).undo();
  await expect(play.asked).toHaveText(first);
  await holdKey(page, 'Space');
  await shellOf(page).undo();
  await expect(play.asked).toHaveText(first);

  // One phase is ended, and not the next as well.
  await play.press('Enter', 'Enter');
  const phase = await play.clock.innerText();
  const onward = button('All have fired');
  await doubleClick(onward, async () => play.prompt.getByRole('button').first());
  await shellOf(page).undo();
  await expect(play.clock).toHaveText(phase);
  await expect(onward).toBeVisible();

  await play.setUp('para-bellum');
  await play.start();
  while (!(await button('Concede').isVisible())) await play.press('Space');
  await doubleClick(button('Concede or end the game…'), async () => button(/draw/i));
  await expect(button(/draw/i)).toBeVisible();
  await expect(play.result).toBeHidden();
  await button(/draw/i).click();
  await expect(play.result).toContainText(/draw/i);
});

test('a double click or a held key decides one bout, and undo can be clicked in a run', async ({
  app: { page },
}) => {
  const events = eventsOf(page);
  await events.setUp(8);
  await events.start();
  await doubleClick(events.panel.getByRole('button', { name: / wins$/ }).first());
  await events.expectDecided('1 of 7');
  await holdKey(page, '1');
  await events.expectDecided('2 of 7');
  await doubleClick(events.panel.getByRole('button', { name: 'Fight' }));
  await events.expectDecided('3 of 7');

  await shellOf(page).saved();
  await doubleClick(page.getByRole('banner').getByRole('button', { name: 'Undo' }), shellOf(page).saved);
  await events.expectDecided('1 of 7');

  await doubleClick(page.getByRole('button', { name: 'Print' }));
  await expect(page.getByRole('menu')).toBeVisible();
  await page.keyboard.press('Escape');
  await doubleClick(page.getByRole('button', { name: 'Find' }));
  await expect(shellOf(page).palette).toBeVisible();
});

test('figures are moved once, while cells, words and steppers keep their double click', async ({ app }) => {
  const { page } = app;
  const collection = collectionOf(page);
  await collection.addSample();
  await collection.quickAdd('10 Pikemen');
  await collection.search.fill('Pikemen');
  await doubleClick(collection.row('Pikemen').getByText('Pikemen'));
  await expect(collection.grid.getByRole('textbox')).toHaveValue('Pikemen');
  await page.keyboard.press('Escape');

  await collection.open('Pikemen');
  await collection.panel.getByRole('spinbutton', { name: 'How many to move' }).fill('4');
  const move = collection.panel.getByRole('button', { name: 'Move them' });
  await doubleClick(move, async () => move);
  await expect(collection.panel.getByRole('list', { name: 'History' }).getByText(/from/)).toHaveCount(1);

  await collection.search.dblclick({ position: { x: 50, y: 12 } });
  await holdKey(page, 'x', 3);
  await expect(collection.search).toHaveValue('xxx');

  await playPage(page).setUp('ancients');
  await playPage(page).start();
  await page.getByRole('button', { name: 'Dice tray' }).click();
  await doubleClick(page.getByRole('button', { name: 'D20' }));
  await page.keyboard.press('Escape');
  await expect(playPage(page).log.getByText('Dice tray: D20')).toHaveCount(2);
});
