import { sampled } from '../unit/support/release';
import { playPage } from './pages/play';
import { rulesOf } from './pages/rules';
import { shellOf } from './pages/shell';
import { expectAccessible } from './support/accessibility';
import { expect, releaseTest, test } from './support/app';
import { look, playOn, unitKeys } from './support/keyboard-player';

/** Each turn the first unit of the first side charges, and a few units fire. `dice` gives the keys for a roll. */
function general(dice = () => undefined) {
  const done = new Map();
  const times = (what, { clock }) =>
    done.set(what + clock, (done.get(what + clock) ?? 0) + 1).get(what + clock);
  return (seen) => {
    const units = unitKeys(seen);
    if (seen.dice) return dice(seen);
    if (seen.rows.length > 0) return seen.rows.includes('a') ? ['a', 'Enter'] : ['Enter'];
    if (/fires next|marker/.test(seen.asked)) return times('fire', seen) <= 2 ? [units.at(-1)] : undefined;
    return units.length > 0 ? [units[0]] : undefined;
  };
}

for (const period of sampled(['ancients', 'hundred-years-war', 'horse-and-musket', 'modern'], 3)) {
  test(`a turn of ${period} is played with typed dice`, async ({ app: { page } }) => {
    const play = playPage(page);
    await play.setUp(period);
    await play.start();
    let rolls = 0;
    const keysFor = general(({ dice }) => [...String(6 - (rolls++ % 2)).repeat(dice), 'Enter']);
    const seen = await playOn(page, (now) => (now.clock.includes('Turn 2') ? null : keysFor(now)));
    expect(seen.filter(({ dice, clock }) => dice && clock.includes('Fire')).length).toBeGreaterThan(1);
    await expect(play.clock).toContainText('Turn 2 of 8 · Movement');
    await expect(play.log).toContainText(/loses|kill|destroy/);
  });
}

releaseTest(
  'a whole day of twelve units a side, all in view, with a volley in five keys or fewer',
  async ({ app: { page } }) => {
    const play = playPage(page);
    await play.setUp('ancients');
    await play.start('Rome', 'Carthage');
    const before = await playOn(page, ({ clock }) => (clock.includes('Fire') ? null : undefined));
    expect(before.filter(({ rows }) => rows.length > 0).map(({ rows }) => rows.length)).toEqual([12, 12]);

    await play.press('i', 'm', '2');
    await expect(play.prompt.getByRole('figure', { name: 'Exact odds' })).toContainText('3.3 on average');
    await play.press('Space');
    expect((await look(page)).asked).toContain('Who fires next');
    await expect(play.log).toContainText('Cretan Archers');

    const seen = await playOn(page, general());
    expect(seen.some(({ clock, dice }) => dice && clock.includes('Melee'))).toBe(true);
    await expect(play.clock).toContainText('Turn 8 of 8');
    await expect(play.result).toContainText(/Carthage lost \d+ of 159 figures/);
    const tiles = await play.table.getByRole('listitem').all();
    expect(tiles).toHaveLength(24);
    for (const tile of tiles) await expect(tile).toBeInViewport({ ratio: 1 });
  },
);

test('written orders show nowhere until both are revealed', async ({ app: { page } }) => {
  const [play, { dialog }, { editor }] = [playPage(page), shellOf(page), rulesOf(page)];
  const words = play.prompt.getByRole('textbox', { name: 'Orders in words' });
  const SECRETS = /Take the mill|Hold the ford|[Cc]harge[sd]/;
  async function expectUnseen() {
    await play.press('Shift+H');
    await expect(dialog).toContainText('written down, unseen');
    expect(await page.locator('body').innerHTML()).not.toMatch(SECRETS);
    await play.press('Escape');
  }

  await play.setUp('ancients');
  await page.getByRole('link', { name: 'Read or change these rules' }).click();
  await page.getByRole('button', { name: 'New house rules' }).click();
  await editor.getByRole('textbox', { name: 'Name' }).fill('Orders');
  await editor.getByRole('combobox', { name: 'Order of movement' }).selectOption('orders');
  await play.setUp('ancients');
  await page.getByRole('combobox', { name: 'House rules' }).selectOption('Orders');
  await play.start('Rome', 'Carthage');

  await expect(play.prompt).toContainText('Pass the laptop to Rome');
  await play.press('Enter');
  await page.keyboard.type('Take the mill');
  await play.press('Tab', 'a');
  await expectAccessible(page);
  await play.press('Enter');
  await expect(play.prompt).toContainText('Pass the laptop to Carthage');
  await expectUnseen();
  await play.press('ControlOrMeta+z');
  await expect(play.prompt).toContainText('Pass the laptop to Rome');
  await expectUnseen();
  await play.press('ControlOrMeta+Shift+z', 'Enter');
  await words.fill('Hold the ford');
  await play.press('Enter');
  await expectUnseen();

  await play.press('Space');
  await expect(play.log).toContainText(/Orders of Rome: “Take the mill”; .* charges.*Hold the ford/s);
  await expect(play.asked).toContainText('charge whom?');
});

test('a marker leaves a half-filled form as it was, and a second shot remembers the range', async ({
  app: { page },
}) => {
  const play = playPage(page);
  await play.setUp('hundred-years-war');
  await play.start('England', 'France');
  await play.type('6', '1');
  await play.press('f');
  await play.unit('M').click({ button: 'right' });
  await page.getByRole('textbox', { name: /^Markers/ }).fill('Hidden');
  await play.press('Enter');
  await expect(play.unit('M')).toContainText('Hidden');
  await play.press('Enter', 'Enter');
  await expect(play.unit('F')).toContainText('short move');

  await play.press('e', 'n', '3', 'Space', 'n');
  await expect(play.prompt.getByRole('button', { name: /^Long/ })).toBeFocused();
  await play.press('Space');
  await expect(play.asked).toContainText('long range');
});

test('a crowded tile keeps both of its counts, and a long list of targets leaves the rule in view', async ({
  app: { page },
}) => {
  const play = playPage(page);
  await play.setUp('modern');
  await play.start();
  await play.type('6', '1');
  await play.press('Enter', 'Enter');
  await play.type('1', '6');
  await play.press('x', 'Space', 'Space');
  await expect(play.unit('X').getByRole('img')).toHaveCount(2);
  await expect(play.prompt.getByText('ranges in on')).toBeInViewport({ ratio: 1 });
});
