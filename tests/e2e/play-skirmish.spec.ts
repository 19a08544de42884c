import { playPage } from './pages/play';
import { expectAccessible } from './support/accessibility';
import { expect, releaseTest, test } from './support/app';
import { look, playOn, unitKeys } from './support/keyboard-player';

const firstUnit = (seen) => (unitKeys(seen).length > 0 ? [unitKeys(seen)[0]] : undefined);

test('SKIRMASH is played to its end by keyboard, a shot taking eight keys or fewer', async ({
  app: { page },
}) => {
  const play = playPage(page);
  await play.setUp('skirmash');
  await expect(page.getByRole('button', { name: 'Start the game' })).toBeEnabled();
  await play.press('ControlOrMeta+Enter');
  await play.type('6', '1');

  await play.press('a', 'Space', 'f', 'ArrowRight');
  await expect(play.prompt.getByRole('figure', { name: 'Exact odds' })).toContainText('wounds');
  await expectAccessible(page);
  await play.press('Enter', 'Space', 'Space', 'Space');
  expect((await look(page)).asked).toMatch(/^The Reckless: activate/);
  await expect(play.log).toContainText('Soft cover');

  await playOn(page, firstUnit);
  await expect(play.result).toContainText(/wins|draw/);
  await expect(play.result).toContainText('lost');
  await expectAccessible(page);
});

releaseTest('Para Bellum is played to its end by keyboard', async ({ app: { page } }) => {
  const play = playPage(page);
  await play.setUp('para-bellum');
  await expect(page.getByRole('button', { name: 'Start the game' })).toBeEnabled();
  await play.press('ControlOrMeta+Enter');
  await expect(play.table).toContainText('Command Points');
  const cutOff = await play.table
    .locator('button, button span')
    .evaluateAll((parts) =>
      parts.filter((part) => part.scrollWidth > part.clientWidth + 1).map((part) => part.textContent),
    );
  expect(cutOff, 'what does not fit its tile').toEqual([]);
  const keyOf = ({ options }, words) =>
    options
      .filter(({ label }) => words.test(label))
      .map(({ key }) => key)
      .slice(0, 1);
  const seen = await playOn(page, (now) => {
    const wanted = [
      ...(now.clock.includes('Turn 2') ? keyOf(now, /^(Concede|Victory)/) : []),
      ...keyOf(now, /^(Shoot|Aimed)/),
    ];
    return wanted.length > 0 ? [wanted[0]] : firstUnit(now);
  });
  expect(seen.some(({ dice, asked }) => dice && asked.includes('to hit'))).toBe(true);
  await expect(play.result).toContainText(/wins|draw/);
});

test('ten a side with no armies prepared, all in view, with markers, an entered result and reinforcements', async ({
  app: { page },
}) => {
  const play = playPage(page);
  const dialog = page.getByRole('dialog');
  async function makeUp(name, count) {
    await dialog.getByRole('textbox', { name: 'Name' }).fill(name);
    await dialog.getByRole('spinbutton', { name: 'How many' }).fill(String(count));
    await play.press('Enter');
  }

  await play.setUp('skirmash');
  for (const [side, label] of [
    ['First side', 'Red'],
    ['Second side', 'Blue'],
  ]) {
    await page.getByRole('combobox', { name: side }).selectOption({ label });
    await page.getByRole('region', { name: side }).getByRole('button', { name: 'Add for this game' }).click();
    await makeUp('<b>Guard</b>', 10);
  }
  await play.start();
  await play.type('6', '1');
  await expect(play.unit('K')).toContainText('<b>Guard</b> K');

  await play.press('a');
  await play.type('=6');
  await play.press('k', 'Enter');
  await play.type('#1');
  await expect(play.unit('K').getByRole('img')).toHaveAccessibleName(/2 of 3/);
  await expect(play.unit('L').getByRole('img')).toHaveAccessibleName(/3 of 3/);

  await play.unit('L').click({ button: 'right' });
  await dialog.getByRole('textbox', { name: /^Markers/ }).fill('Hidden');
  await play.press('Enter');
  await expect(play.unit('L')).toContainText('Hidden');

  await play.press('Shift+R');
  await makeUp('Latecomer', 1);
  await expect(play.unit('U')).toContainText('Latecomer');
  for (const tile of await play.table.getByRole('listitem').all())
    await expect(tile).toBeInViewport({ ratio: 1 });
  await play.press('ControlOrMeta+z');
  await expect(play.unit('U')).toBeHidden();
});
