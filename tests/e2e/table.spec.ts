import { withInitials } from '#shared/base/fields';
import { playOut } from '#shared/engine/autoplay';
import { askBot, botAt, botSeed } from '#shared/games/skirmash/bots/decide';
import { skirmash } from '#shared/games/skirmash/skirmash';
import { onTable } from '#shared/games/skirmash/table/setting';
import { lineUp } from '#shared/rules/line-up';
import { SAMPLE_LAYOUTS } from '#shared/table/layouts/samples';
import { candidatesFor } from '#shared/tracker/line-ups';
import { eventsOf } from './pages/events';
import { shellOf } from './pages/shell';
import { tablePage } from './pages/table';
import { expectAccessible } from './support/accessibility';
import { expect, releaseTest, test } from './support/app';

// On the first layout A to E start along the bottom, 4″ apart from the left, and F to J along the top from the right.
const D = [16, 21.5];
const [F, G] = [
  [20, 2.5],
  [16, 2.5],
];

test('from an empty library, a whole game against a bot is played in bed with the space bar', async ({
  app,
  page,
}) => {
  const table = tablePage(page);
  await app.open('#/play');
  await expect(table.clock).toHaveText('Play');
  await table.press('b');
  await expect(page.getByRole('combobox', { name: 'The Reckless is played by' })).toHaveValue('greedy');
  // The same screen, with the dice fixed.
  await app.open('#/play/new?ruleSet=skirmash&table=bot&seed=1');
  await expect(page.getByRole('radio', { name: 'The virtual table' })).toBeChecked();
  await table.begin();
  await table.press('Shift+B');

  const heard = new Set();
  // Space at the result would start the next game, so it is pressed in the page, in the same breath as the look.
  const pressOn = () =>
    page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      const prompt = document.querySelector('[aria-label=Prompt]');
      const said = prompt?.textContent.match(/Hint:|Greedy bot:/g) ?? [];
      if (prompt)
        document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key: ' ', bubbles: true }));
      return prompt && said;
    });
  for (let said = await pressOn(); said; said = await pressOn()) said.forEach((each) => heard.add(each));
  expect(heard).toContain('Greedy bot:');
  await expect(table.result).toContainText(/wins|draw/);

  await table.press('Shift+B');
  await expect(table.table).toContainText('dead');
  await expectAccessible(page);
  await table.press('Shift+P');
  await expect(table.unit('D')).toContainText('16″ from the left, 21.5″ from the top');
  await expect(table.table).not.toContainText('dead');
});

test('a figure is moved and shoots, by pointer and by keys, and each gesture is one undo', async ({
  app: { page },
}) => {
  const table = tablePage(page);
  await table.setUp(1, ['A person', 'A person']);
  await table.begin();
  await table.type('6', '1');
  await table.click(D);
  await table.type('6644');

  await table.point(F);
  await expect(table.prompt).toContainText('The target is out of sight.');
  await table.point(G);
  // A die hits on 5+ and is saved on a 6: 5 in 18.
  await expect(table.odds.getByRole('row', { name: /^1 die/ })).toContainText('28%');
  await expect(table.odds.getByRole('row', { name: /^10 dice/ })).toContainText('96%');
  await expectAccessible(page);

  await table.drag(D, [13, 13]);
  await expect(table.prompt).toContainText('cannot stand in a building');
  await table.hold(D, [16, 5]);
  await expect(table.prompt).toContainText(/out of reach.*for 10 actions, leaving 0/);
  await table.press('Escape');
  await page.mouse.up();
  await expect(table.asked).toContainText('has 10 actions');

  await table.drag(D, [16, 19]);
  await expect(table.asked).toContainText('has 7 actions');
  await table.press('ControlOrMeta+z');
  await expect(table.asked).toContainText('has 10 actions');

  await table.press('ArrowUp', 'ArrowUp', 'Shift+ArrowUp');
  await expect(table.prompt).toContainText('2.25″ for 3 actions, leaving 7');
  await table.press('g', '4');
  await expect(table.asked).toContainText('throws 4 dice to hit Brawler G');
  await expect(table.unit('D')).toContainText('16″ from the left, 19.2″ from the top');
  await table.press('ControlOrMeta+z');
  await expect(table.unit('D')).toContainText('21.5″ from the top');

  await table.press('Shift+L', 'g');
  await expect(table.table.getByRole('status')).toContainText('18″');
  await table.press('Escape', 'Shift+Z');
  await expect(table.counter('J')).not.toBeInViewport();
  await table.drag([12, 17], [16, 23]);
  await expect(table.counter('D')).not.toBeInViewport();
  await table.press('Shift+Z');
  await table.point(D);
  await page.keyboard.down('Control');
  await page.mouse.wheel(0, -100);
  await page.keyboard.up('Control');
  await expect(table.counter('J')).not.toBeInViewport();
  await expect(table.counter('D')).toBeInViewport();
  await table.press('-');

  await table.press('Shift+I');
  await expect(table.prompt).toContainText('Hint: Veteran D');
  await table.press('Enter');
  await expect(table.asked).not.toContainText('has 10 actions');
  await table.press('ControlOrMeta+z');

  await table.drag(D, [16, 11.6]);
  await table.type('1');
  await table.click(G);
  await table.type('66666');
  await table.hold(G, [16.2, 10.4]);
  await expect(table.prompt).toContainText('In contact with Veteran D');
  await page.mouse.up();
  await table.click([16, 11.6]);
  await expect(table.asked).toContainText('to wound Veteran D');
  await table.type('66111');
  await expect(table.unit('D').getByRole('img')).toHaveAccessibleName('Wounds left: 2 of 4');
});

test('undo takes back the bot’s reply with the entry before it, and a game resumes after a crash', async ({
  app,
  page,
}) => {
  const table = tablePage(page);
  await table.setUp(1, ['A person', 'Best bot']);
  await table.begin();
  await table.type('6');
  await expect(table.asked).toContainText('The Steady: activate');
  await table.press('a');
  await table.type('111');
  await table.press('ArrowUp', 'Enter', 'Shift+E');
  await table.type('6');
  await expect(table.prompt).toContainText('Best bot:');
  await table.press('Shift+W');
  await expect(table.prompt).toContainText('Best bot is paused');
  await expectAccessible(page);
  const pausedAt = await table.asked.textContent();

  await table.press('ControlOrMeta+z');
  await expect(table.asked).toContainText('Trooper A throws to stay fresh');
  await table.press('ControlOrMeta+Shift+z');
  await expect(table.asked).toHaveText(pausedAt);

  await table.press('Shift+H');
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Trooper A throws to stay fresh/ })
    .click();
  await table.saved();
  await app.restart();
  await app.open();
  await expect(table.asked).toContainText('The Reckless: activate');
  await expect(table.prompt).toContainText('waits, since the game has been taken back');
  await expect(table.unit('A')).toContainText('4″ from the left, 20.5″ from the top');
  await table.press('Space');
  await expect(table.log).toContainText(/Activate (Brawler|Sniper)/);
});

test('bots keep still while a dialog is open, and play on when it closes', async ({ app: { page } }) => {
  const table = tablePage(page);
  await page.clock.install();
  await table.setUp(1, ['Greedy bot', 'Greedy bot']);
  await table.begin();
  await expect(table.prompt).toContainText('Greedy bot:');

  await table.press('Shift+H');
  await expect(page.getByRole('dialog')).toBeVisible();
  const logged = await table.log.textContent();
  // Time for several moves at the usual pace.
  await page.clock.runFor(3000);
  await expect(table.log).toHaveText(logged);

  await table.press('Escape');
  await expect(table.log).not.toHaveText(logged);
});

test('a figure is moved by hand for no actions, and glides unless motion is reduced', async ({
  app,
  page,
}) => {
  const table = tablePage(page);
  await app.open();
  await shellOf(page).go('Play');
  await page.getByRole('link', { name: 'Play against a bot' }).click();
  await expect(page.getByRole('combobox', { name: 'The Reckless is played by' })).toHaveValue('greedy');
  await table.setUp(1, ['A person', 'A person']);
  await table.begin();
  await table.type('6', '1');
  await table.press('d');
  await table.type('6644');
  // Animations are held at their start, so that any that begins is still there to be counted.
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Animation.setPlaybackRate', { playbackRate: 0 });
  const animations = () => table.surface.evaluate((all) => all.getAnimations({ subtree: true }).length);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.getByRole('button', { name: 'Move a figure by hand' }).click();
  await table.drag(F, [12, 12]);
  await expect(table.table.getByRole('status')).toContainText('cannot stand in a building');
  await expectAccessible(page);
  await table.click([20, 18]);
  await expect(table.unit('F')).toContainText('20″ from the left, 18″ from the top');
  await expect(table.asked).toContainText('has 10 actions');
  await table.press('f', '1');
  await table.type('6', '1');
  await expect(table.surface).toContainText('Killed');
  expect(await animations()).toBe(0);

  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await table.press('Shift+G', 'g', 'ArrowDown', 'ArrowLeft', 'Enter');
  await expect(table.unit('G')).toContainText('15″ from the left, 3.5″ from the top');
  expect(await table.counter('G').evaluate((counter) => counter.getAnimations().length)).toBe(1);
  await table.press('ControlOrMeta+z');
  await expect(table.unit('G')).toContainText('16″ from the left, 2.5″ from the top');
});

test('an event’s bout is played on the table, and its result counts', async ({ app, page }) => {
  const [table, events] = [tablePage(page), eventsOf(page)];
  await app.open();
  await shellOf(page).find('New event');
  await page.getByRole('combobox', { name: 'Rule set' }).selectOption('skirmash');
  await page.getByRole('checkbox', { name: 'All of Samples' }).check();
  await events.start('League');
  await table.press('t');
  await expect(table.surface).toBeVisible();
  await table.type('6', '1');
  await table.prompt.getByRole('button', { name: 'Concede or end the game' }).click();
  await table.prompt.getByRole('button', { name: 'Victory to The Steady' }).click();
  await page.getByRole('link', { name: 'To its event' }).click();
  await expect(page.getByRole('main')).toContainText(/· 1 of \d+ bout/);
});

test('terrain is laid out and saved, and the game starts on it as deployed', async ({ app, page }) => {
  const table = tablePage(page);
  const measure = (name) => table.piece.getByRole('spinbutton', { name });
  await table.setUp(1, ['A person', 'A person']);
  await page.getByRole('button', { name: 'Terrain and deployment' }).click();
  await table.press('g');
  await expect(page.getByText('the same from both edges')).toBeVisible();
  await table.press('l');
  await page.getByRole('button', { name: 'An empty table' }).click();

  await table.press('4', 'ArrowLeft', 'ArrowLeft', 'w', 'w', 'r', 'Shift+R');
  await expect(table.piece).toContainText('10″ from the left, 12″ from the top');
  await expect(measure('Width')).toHaveValue('5');
  await table.drag([10, 12], [16, 12]);
  await table.drag([18.85, 12], [20.5, 12]);
  await expect(measure('Width')).toHaveValue('7');
  await table.drag([17, 9.15], [22, 12]);
  await expect(measure('Turn')).toHaveValue('90');
  await table.press('ControlOrMeta+z');
  await expect(measure('Turn')).toHaveValue('0');
  await expect(page.getByText('differs from one edge')).toBeVisible();
  await table.press('t', '1', 'Delete');
  await expect(page.getByText('the same from both edges')).toBeVisible();
  await table.press('n');
  await expectAccessible(page);
  await table.press('s');
  await page.keyboard.type('Two barns');
  await table.press('Enter', 'Shift+T');

  await table.drag(D, [16, 15]);
  await expect(page.getByRole('tabpanel')).toContainText('must be in its side’s deployment zone');
  await table.drag(D, [18, 23]);
  await table.press('a', 'ArrowLeft', 'ArrowDown');
  await expect(page.getByRole('tabpanel')).toContainText('Trooper A is 3″ from the left, 22.5″ from the top');
  await expectAccessible(page);
  await table.begin();
  await expect(table.unit('D')).toContainText('18″ from the left, 23″ from the top');
  await table.type('6', '1');
  await table.press('d');
  await table.type('1111');
  await table.press('g');
  await expect(table.prompt).toContainText('out of sight');

  await table.saved();
  await app.open('#/play/new?ruleSet=skirmash');
  await page.getByRole('button', { name: 'Terrain and deployment' }).click();
  await table.press('l');
  await page.getByRole('button', { name: 'Delete Two barns' }).click();
  await app.open('#/armies?open=bin');
  await page.getByRole('button', { name: 'Restore Two barns' }).click();
  await expect(page.getByText('The bin is empty.')).toBeVisible();
});

releaseTest('two bots play the same game in the window as in Node', async ({ app: { page } }) => {
  const SEED = 7;
  const table = tablePage(page);
  await table.setUp(SEED, ['Best bot', 'Greedy bot']);
  await table.begin();
  await page.getByRole('combobox', { name: 'The bots’ pace' }).selectOption('instant');

  const sides = candidatesFor(skirmash, { all: () => [] }).map(({ force }) => force);
  const plain = {
    options: withInitials(skirmash.options),
    houseRules: null,
    sides: sides.slice(0, 2),
    scenario: {},
  };
  const { board } = SAMPLE_LAYOUTS[0];
  const setup = onTable(lineUp(skirmash, plain), { board, places: {}, players: ['best', 'greedy'] });
  const { result, state, steps } = playOut(skirmash.game, setup, SEED, {
    decide: (prompt, state) =>
      askBot(botAt(setup, prompt), { setup, state, prompt, seed: botSeed(SEED) }).answer,
  });

  await expect(table.result).toBeVisible({ timeout: 150_000 });
  await expect(table.result).toContainText(
    result.winner === null ? 'A draw' : `${sides[result.winner].name} wins`,
  );
  const tenths = (inches) => Math.round(inches * 10) / 10;
  for (const { id, wounds, stamina } of Object.values(state.figures)) {
    const { x, y } = state.places[id];
    await expect(table.unit(id).getByRole('img')).toHaveAccessibleName(
      `Wounds left: ${stamina - wounds} of ${stamina}`,
    );
    if (wounds < stamina)
      await expect(table.unit(id)).toContainText(`${tenths(x)}″ from the left, ${tenths(y)}″`);
  }
  await table.press('Shift+P');
  await expect(page.getByRole('heading', { name: `Step 0 of ${steps}` })).toBeVisible();
});
