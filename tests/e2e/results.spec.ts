import { collectionOf } from './pages/collection';
import { eventsOf } from './pages/events';
import { playPage } from './pages/play';
import { expect, test } from './support/app';
import { doubleClick } from './support/double-click';

test("a result chosen by hand, a duellist's stats, an argument out of range and a mistaken line of history", async ({
  app,
  page,
}) => {
  const [events, play] = [eventsOf(page), playPage(page)];
  const dialog = page.getByRole('dialog');
  await events.setUp(2);
  await events.start('League');
  await events.press('s');
  const result = dialog.getByRole('combobox', { name: 'Result' });
  await result.selectOption({ index: 1 });
  for (const side of [0, 1]) await dialog.getByRole('spinbutton').nth(side).fill('10');
  await events.press('Enter');
  await expect(events.panel).toContainText('wins 10–10');
  await events.press('s');
  await expect(result.locator(':checked')).toContainText('wins');
  await events.press('Escape');

  await play.setUp('duel');
  await play.start('Albert', 'Albrecht');
  await play.press('Shift+C');
  const albrecht = dialog.getByRole('group', { name: 'Albrecht', exact: true });
  const fold = albrecht.getByText('Stats, for this game only');
  const attack = albrecht.getByRole('spinbutton', { name: 'Attack' });
  await fold.click();
  await attack.fill('77');
  await fold.click();
  await dialog.getByRole('button', { name: 'Correct', exact: true }).click();
  await expect(attack).toBeFocused();
  await attack.fill('7');
  await play.press('Enter');
  await expect(play.asked).toContainText('Albrecht throws 7 dice to hit');

  await app.open('#/lab/calculator?with.attack=99');
  await expect(page.getByText(/Attack is 99, .* These odds are for 10\./)).toBeVisible();

  const collection = collectionOf(page);
  const history = collection.panel.getByRole('list', { name: 'History' });
  await collection.addSample();
  await collection.open('French line infantry');
  await collection.move(5, 'Painted');
  await expect(history).toContainText('5 from Primed to Painted');
  const lines = await history.getByRole('listitem').count();
  const crosses = history.getByRole('button');
  await doubleClick(crosses.first(), async () => crosses.first());
  await expect(history).not.toContainText('5 from Primed to Painted');
  await expect(history.getByRole('listitem')).toHaveCount(lines - 1);
  await expect(collection.panel).toContainText('13 of 24');
});
