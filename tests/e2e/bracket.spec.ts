import { ruleSet } from '#shared/app/games';
import { withLibrary } from '../../src-main/cli/with-library';
import { eventOf, peopleOf } from '../unit/support/events';
import { expect, test } from './support/app';

const NAMES = ['Alexandra Fotherington-Smythe', 'Christopher Richardson', 'Maximilian von Hohenzollern'];

test('a bracket shows long names whole in a small window', async ({ app, page }) => {
  const names = Array.from({ length: 16 }, (_, at) => NAMES[at] ?? `Player ${at}`);
  const event = eventOf('knockout', peopleOf(...names), { rules: ruleSet('any-game') });
  event.enter('0-0', 0, [12, 7]);
  event.playOn();
  await withLibrary(app.library, (library) =>
    library.apply({ label: 'Cup', put: event.library.list(), remove: [] }),
  );
  await app.open(`#/events/${event.id}`);
  await page.getByRole('tab', { name: 'Bracket' }).click();
  const shown = page.getByRole('region', { name: 'Bracket', exact: true }).locator('bdi');
  await expect(shown).toHaveCount(30);
  const cutOff = await shown.evaluateAll((all) =>
    all
      .filter((name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 4)
      .map(({ textContent }) => textContent),
  );
  expect(cutOff).toEqual([]);
});
