import { readFile } from 'node:fs/promises';
import { eventsOf } from './pages/events';
import { shellOf } from './pages/shell';
import { expect, test } from './support/app';

const NINE = ['Ann\tOrks\tOwls', 'Bob\tElves\tOwls', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal', 'Ivy'].join('\n');

// Each line is the name, the points, and the tie-breaks: Schedule, Scored and Margin. A win or a bye is 3 points and a
// draw 1. Schedule is the mean, over one's opponents, of their points for each round that they were in.

// Ann 15–5 Ed, Bob 12–8 Flo, Cy 9–11 Gus, Di 6–14 Hal, and Ivy has the bye. Each winner's opponent has 0 a round, and
// each loser's has 3, so Scored orders both halves.
const AFTER_ONE = [
  'Ann 3 0.00 15 10',
  'Hal 3 0.00 14 8',
  'Bob 3 0.00 12 4',
  'Gus 3 0.00 11 2',
  'Ivy 3 0.00 0 0',
  'Cy 0 3.00 9 −2',
  'Flo 0 3.00 8 −4',
  'Di 0 3.00 6 −8',
  'Ed 0 3.00 5 −10',
];

// Bob against Flo is corrected to 8–12. Ann 13–7 Bob, Hal 10–10 Gus, Ivy 4–16 Cy, Di 9–11 Jo, and Flo walks over Ed.
// Points a round: Ann, Flo and Jo (one round) 3; Gus and Hal 2; Cy and Ivy 1½; Bob, Di and Ed 0.
const AFTER_TWO = [
  'Ann 6 0.00 28 16', // (Ed 0 + Bob 0) / 2
  'Flo 6 0.00 12 4', // (Bob 0 + Ed 0) / 2
  'Gus 4 1.75 21 2', // (Cy 1½ + Hal 2) / 2
  'Hal 4 1.00 24 8', // (Di 0 + Gus 2) / 2
  'Cy 3 1.75 25 10', // (Gus 2 + Ivy 1½) / 2
  'Ivy 3 1.50 4 −12', // Cy 1½
  'Jo 3 0.00 11 2', // Di 0
  'Bob 0 3.00 15 −10', // (Flo 3 + Ann 3) / 2
  'Di 0 2.50 15 −10', // (Hal 2 + Jo 3) / 2
  'Ed (dropped out) 0 3.00 5 −10', // (Ann 3 + Flo 3) / 2
];

// Ann 9–11 Flo, Gus 14–6 Ivy, Hal 12–8 Cy, Jo 10–10 Bob, and Di has the bye.
// Points a round: Flo 3; Gus and Hal 7/3; Ann and Jo 2; Cy, Di and Ivy 1; Bob 1/3; Ed 0.
const AFTER_THREE = [
  'Flo 9 0.78 23 6', // (Bob 1/3 + Ed 0 + Ann 2) / 3
  'Hal 7 1.44 36 12', // (Di 1 + Gus 7/3 + Cy 1) / 3, and one more scored than Gus
  'Gus 7 1.44 35 10', // (Cy 1 + Hal 7/3 + Ivy 1) / 3
  'Ann 6 1.11 37 14', // (Ed 0 + Bob 1/3 + Flo 3) / 3
  'Jo 4 0.67 21 2', // (Di 1 + Bob 1/3) / 2
  'Di 3 2.17 15 −10', // (Hal 7/3 + Jo 2) / 2
  'Cy 3 1.89 33 6', // (Gus 7/3 + Ivy 1 + Hal 7/3) / 3
  'Ivy 3 1.67 10 −20', // (Cy 1 + Gus 7/3) / 2
  'Bob 1 2.33 25 −10', // (Flo 3 + Ann 2 + Jo 2) / 3
  'Ed (dropped out) 0 2.50 5 −10', // (Ann 2 + Flo 3) / 2
];

test('a Swiss of nine pasted names has a late entrant, a correction, a drop-out and a restart', async ({
  app,
  page,
}) => {
  const [events, shell] = [eventsOf(page), shellOf(page)];
  const expectStandings = async (lines: string[]) => {
    await events.open('Standings');
    await expect
      .poll(() => events.columns('Entrant', 'Points', 'Schedule', 'Scored', 'Margin'))
      .toEqual(lines);
    await events.open('Rounds');
  };
  await app.open('#/events/new?ruleSet=duel');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('Club night');
  await page.getByRole('textbox', { name: 'Names' }).fill(NINE);
  await page.getByRole('combobox', { name: 'Rule set' }).selectOption('Any game');
  await page.getByRole('combobox', { name: 'Rounds in the event' }).selectOption('3');
  await page.getByRole('spinbutton', { name: 'Minutes in a round' }).fill('90');
  await events.start('Swiss');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Club night');

  await page.getByRole('button', { name: 'Start round 1' }).click();
  for (const result of ['Ann 15 5 Ed', 'Bob 12 8 Flo', 'Cy 9 11 Gus', 'Di 6 14 Hal'])
    await events.score(result);
  await expectStandings(AFTER_ONE);

  await events.press('a');
  await shell.dialog.getByRole('textbox', { name: 'Names' }).fill('Jo');
  await shell.dialog.getByRole('button', { name: 'Add', exact: true }).click();
  await page.getByRole('button', { name: 'Start round 2' }).click();
  await page.getByRole('button', { name: 'Start the clock' }).click();
  const tables = await events.tables();

  await page.getByRole('combobox', { name: 'Round' }).selectOption('Round 1');
  await events.score('Bob 8 12 Flo');
  await expect(shell.dialog).toContainText('No other result or pairing is disturbed');
  await events.goAhead();
  await events.open('Standings');
  await page.getByRole('button', { name: 'Drop Ed' }).click();
  await expect(shell.dialog).toContainText('Flo wins by a walkover');
  await events.goAhead();
  await expect(shell.messages).toContainText('Done: Drop Ed');

  await app.kill();
  await app.restart();
  await app.open(new URL(page.url()).hash.replace(/\?.*/, ''));
  await expect(page.getByRole('button', { name: 'Pause the clock' })).toBeVisible();
  expect(await events.tables()).toEqual(tables);
  const hall = await app.newWindow(`${new URL(page.url()).hash}?display`);
  const seatOf = (name: string) =>
    hall.getByRole('row').filter({ has: hall.getByRole('rowheader', { name }) });
  await expect(seatOf('Jo')).toHaveText(/Jo\s*\d\s*Di/);
  await expect(hall.getByRole('timer')).toHaveText(/1:[23]\d:\d\d/);
  for (const result of ['Ann 13 7 Bob', 'Hal 10 10 Gus', 'Ivy 4 16 Cy', 'Di 9 11 Jo'])
    await events.score(result);
  await expectStandings(AFTER_TWO);
  await expect(hall.getByRole('main')).toContainText('Round 3: the pairings are coming');

  await events.press('Shift+S');
  await expect(seatOf('Di')).toContainText('Has the bye');
  for (const result of ['Ann 9 11 Flo', 'Gus 14 6 Ivy', 'Hal 12 8 Cy', 'Jo 10 10 Bob'])
    await events.score(result);
  await expectStandings(AFTER_THREE);
  await expect(events.champion).toContainText('Flo');

  const saving = page.waitForEvent('download');
  await shell.menu('Club night', 'Export as a web page');
  expect(await readFile(await (await saving).path(), 'utf8')).toMatch(
    /Won by[^]*Flo[^]*Round 3[^]*Hal wins 12–8/,
  );
});

test('a ladder takes the results of any two, by the days on which they were played', async ({
  app,
  page,
}) => {
  const [events, shell] = [eventsOf(page), shellOf(page)];
  await app.open('#/events/new');
  await page.getByRole('textbox', { name: 'Names' }).fill('Ann\nBob\nCy');
  await page.getByRole('radio', { name: 'Ladder' }).check();
  await page.getByRole('button', { name: 'Start the event' }).click();
  for (const [winner, loser, day] of [
    ['Bob', 'Cy', '2024-03-08'],
    ['Cy', 'Ann', '2024-03-01'],
  ] as const) {
    await page.getByRole('button', { name: 'Enter any result' }).click();
    await page.getByRole('combobox', { name: 'First entrant' }).selectOption({ label: winner });
    await page.getByRole('combobox', { name: 'Second entrant' }).selectOption({ label: loser });
    await page.getByRole('combobox', { name: 'Result' }).selectOption({ label: `${winner} wins` });
    await page.getByLabel('Played on').fill(day);
    await page.getByRole('button', { name: 'Enter the result' }).click();
  }
  await expect.poll(() => events.columns('Entrant')).toEqual(['Bob', 'Cy', 'Ann']);
  await shell.menu('Ladder of 3', 'End the ladder');
  await events.goAhead();
  await expect(events.champion).toContainText('Bob');
});
