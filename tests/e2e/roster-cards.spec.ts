import { readdirSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readDocument } from '#shared/armies/rosters/reading/document';
import { normalise } from '#shared/armies/rosters/reading/normalise';
import { flatten } from '#shared/armies/rosters/reading/tree';
import { CARD_SIZES } from '#shared/rules/paper';
import { crew } from '../unit/support/fleet';
import {
  asJson,
  greyGull,
  NO_SAMPLES,
  pick,
  rosterOf,
  SAMPLES,
  statLine,
  weapon,
} from '../unit/support/rosters';
import { sampled } from '../unit/support/release';
import { printOf } from './pages/print';
import { expect, test } from './support/app';
import { type MeasuredPage, measurePdf, runsIn, shapesOfSize, squeezed, textIn } from './support/pdf';
import { inProject, runCli } from './support/processes';

const plain = (text: string) => squeezed(text).toLowerCase();

/** The rosters that come with the sample game data. */
const LISTS =
  SAMPLES.length === 0
    ? []
    : readdirSync(inProject('../shared/samples/catalogues'))
        .filter((file) => /\.rosz$|-nr\.json$/.test(file))
        .map((file) => ({ file, path: inProject(`../shared/samples/catalogues/${file}`) }));

async function printed(file: string, output: string, ...flags: string[]) {
  const { code, stdout, stderr } = await runCli('cards', file, '-o', output, '--json', ...flags);
  expect(code, stderr).toBe(0);
  const measured = await measurePdf(await readFile(output));
  const texts = measured.map(({ runs }) => plain(runs.map(({ text }) => text).join('')));
  return { ...JSON.parse(stdout), measured, texts, text: texts.join('') };
}

/** The most letters that the foot of one card or page and the head of the next have between them. */
const FURNITURE = 300;

/** Whether the text is there whole, or broken only where one card or page ends and the next begins. */
function holds(pdf: string, text: string, within = Infinity): boolean {
  const rest = plain(text);
  const start = rest.slice(0, 12);
  for (let at = pdf.indexOf(start); at >= 0 && at <= within; at = pdf.indexOf(start, at + 1)) {
    let length = start.length;
    while (length < rest.length && pdf[at + length] === rest[length]) length++;
    if (length === rest.length) return true;
    // What follows the break may happen to begin as the rest does.
    const resumes = (cut: number) => {
      const after = pdf.slice(at + cut);
      return /continued|glossary/.test(after.slice(0, FURNITURE)) && holds(after, rest.slice(cut), FURNITURE);
    };
    if ([length, length - 1, length - 2].some((cut) => cut > 0 && resumes(cut))) return true;
  }
  return false;
}

/** Every note, profile and rule of the file that the PDF lacks. A row's numbers must be in order, and near its name. */
async function missingFrom(pdf: string, file: string) {
  const roster = normalise((await readDocument(await readFile(file))).root);
  const holders = [
    roster,
    ...roster.forces,
    ...roster.forces.flatMap((force) => force.selections.flatMap(flatten)),
  ];
  const escaped = (text: string) => plain(text).replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const isNumber = ({ label, value }) =>
    value.length <= 8 && /\d/.test(value) && !pdf.includes(plain(`${label}:${value}`));
  const inRow = (name: string, values: { value: string }[]) => {
    const row = values.map(({ value }) => escaped(value)).join('.{0,14}?');
    return new RegExp(`${escaped(name)}.{0,250}?${row}|${row}.{0,2500}?${escaped(name)}`).test(pdf);
  };
  const missing = holders.flatMap(({ profiles, rules, notes }) => [
    ...(holds(pdf, notes) ? [] : [notes]),
    ...rules.filter(({ name, text }) => !holds(pdf, name) || !holds(pdf, text)).map(({ name }) => name),
    ...profiles.flatMap(({ name, values }) => [
      ...(holds(pdf, name) && (values.length < 2 || inRow(name, values.filter(isNumber))) ? [] : [name]),
      ...values
        // Circles to tick are drawn as boxes, beside their label.
        .filter(({ label, value }) => value !== '-' && !holds(pdf, /^O+$/.test(value) ? label : value))
        .map(({ label }) => `${name}: ${label}`),
    ]),
  ]);
  return [...new Set(missing)];
}

/** Text that is under 6.5 pt, or that reaches a card's edge or runs into its foot. */
function illegible(pages: MeasuredPage[]) {
  const cramped = pages.flatMap((page) =>
    Object.values(CARD_SIZES)
      .flatMap(({ width, height }) => shapesOfSize(page, width, height))
      .flatMap((card) => {
        const runs = runsIn(page, card);
        const foot = card.y + card.height - runs.at(-1).y;
        const below = (y: number) => card.y + card.height - y;
        return runs.filter(
          ({ x, y, length }) =>
            x + length > card.x + card.width - 2.2 ||
            below(y) < 1.2 ||
            (foot < 2.5 && below(y) > foot + 0.1 && below(y) < foot + 2),
        );
      }),
  );
  const small = pages.flatMap(({ runs }) => runs.filter(({ points }) => points < 6.5));
  return [...cramped, ...small].map(({ text }) => text);
}

test('a roster prints whole, a card to a unit, with its shared rules once after them', async ({ folder }) => {
  const [file, output] = [join(folder, 'gull.json'), join(folder, 'gull.pdf')];
  await writeFile(file, asJson(greyGull()));
  const { measured, texts, text, ...counts } = await printed(file, output);
  expect(counts).toMatchObject({ units: 2, cards: 2, pages: 2 });
  expect(shapesOfSize(measured[0], 63, 88)).toHaveLength(2);
  expect(await missingFrom(text, file)).toEqual([]);
  expect(await missingFrom(texts[0], file)).toEqual(['For Friday.', 'Plunder', 'Sea Legs']);
  expect(texts[0]).toMatch(/sealegs.*tidewrack/);
});

test('the deck has the smallest size that holds all but a giant, unless one is asked for', async ({
  folder,
}) => {
  const [file, output] = [join(folder, 'fleet.json'), join(folder, 'fleet.pdf')];
  const twins = Array.from({ length: 12 }, (_, at) => crew('Twins', { abilities: 3, place: at * 8 }));
  const units = [crew('Giant', { abilities: 8 }), crew('Fore'), crew('Main'), crew('Mizzen'), ...twins];
  await writeFile(file, asJson(rosterOf(units)));
  const deck = await printed(file, output);
  const cards = deck.measured.flatMap((page) => shapesOfSize(page, 97, 131).map((box) => textIn(page, box)));
  expect(cards.map((text) => /\dof2(?!0)/.exec(text)?.[0])).toEqual(['1of2', '2of2', ...Array(4)]);
  const again = await printed(file, output, '--size', 'standard', '--no-glossary');
  expect(again.measured.flatMap((page) => shapesOfSize(page, 63, 88))).toHaveLength(again.cards);
  for (const { text } of [deck, again]) expect(await missingFrom(text, file)).toEqual([]);
  expect(illegible(deck.measured)).toEqual([]);
  expect(Math.min(...again.measured.flatMap(({ runs }) => runs.map(({ points }) => points)))).toBeGreaterThan(
    6.5,
  );
});

test('a rule that is clicked in the preview can be shortened or left off', async ({ app, folder }) => {
  const [{ page }, print] = [app, printOf(app.page)];
  await writeFile(join(folder, 'gull.json'), asJson(greyGull()));
  await app.cli('import', join(folder, 'gull.json'));
  await app.open('#/print');
  await expect(print.status).toHaveText('2 cards of 63 × 88 mm, on 2 sheets');
  await print.pages.getByText('acts again').click();
  await page.getByRole('textbox', { name: 'Shorter wording of Bellow' }).fill('Encore.');
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(print.pages).toContainText('Bellow Encore.');
  await page.getByRole('button', { name: 'Rules and phases…' }).click();
  await page.getByRole('checkbox', { name: 'Leave off Sea Legs' }).check();
  await expect(print.pages).not.toContainText('Sea Legs');
});

test('the signs that rosters use print, whatever fonts the computer has', async ({ folder }) => {
  const file = join(folder, 'signs.json');
  const gunner = pick('model', 'Gunner 💀', 1, {
    profiles: [statLine('Gunner')],
    selections: [weapon('⌖ Musket', 1, 'Range ⬟ ▲ ⬤'), weapon('⚔ Cutlass', 1, '✦ Parry ➤ ■')],
  });
  await writeFile(file, asJson(rosterOf([gunner])));
  const { text: cards } = await printed(file, join(folder, 'signs.pdf'));
  expect([...'💀⌖⬟▲⬤⚔✦➤■'].filter((sign) => !cards.includes(sign))).toEqual([]);
});

test('each sample roster prints every stat, weapon and rule, legibly and on little paper', async ({
  folder,
}) => {
  test.skip(SAMPLES.length === 0, NO_SAMPLES);
  test.setTimeout(SAMPLES.length * 60_000);
  for (const { path, file } of sampled([...SAMPLES, ...LISTS], 8)) {
    const { text, measured, units, cards, pages } = await printed(path, join(folder, 'cards.pdf'));
    expect.soft(await missingFrom(text, path), file).toEqual([]);
    expect.soft(illegible(measured), file).toEqual([]);
    expect.soft(cards, file).toBeLessThanOrEqual(1.25 * units + 2);
    expect.soft(pages, file).toBeLessThanOrEqual(units / 2 + 4);
  }
});
