import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readDocument } from '#shared/armies/rosters/reading/document';
import { normalise } from '#shared/armies/rosters/reading/normalise';
import { flatten } from '#shared/armies/rosters/reading/tree';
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
import { expect, test } from './support/app';
import { measurePdf, squeezed } from './support/pdf';
import { runCli } from './support/processes';

const plain = (text: string) => squeezed(text).toLowerCase();

async function printed(file: string, output: string, ...flags: string[]) {
  const { code, stderr } = await runCli('cards', file, '-o', output, ...flags);
  expect(code, stderr).toBe(0);
  const pages = await measurePdf(await readFile(output));
  return pages.map(({ runs }) => plain(runs.map(({ text }) => text).join('')));
}

/** Whether the text is there whole, or broken only where one card ends and the next says "continued". */
function holds(pdf: string, text: string, before = ''): boolean {
  const rest = plain(text);
  if (pdf.includes(before + rest)) return true;
  for (let length = 1; pdf.includes(before + rest.slice(0, length)); length++) {
    const next = pdf.includes(`continued${rest.slice(length, length + 40)}`);
    if (next && holds(pdf, rest.slice(length), 'continued')) return true;
  }
  return false;
}

/** Every profile and rule of the file that the cards lack. A short value must be in its row, or by its label. */
async function missingFrom(pdf: string, file: string) {
  const roster = normalise((await readDocument(await readFile(file))).root);
  const holders = [
    roster,
    ...roster.forces,
    ...roster.forces.flatMap((force) => force.selections.flatMap(flatten)),
  ];
  const inRow = (name: string, values: { value: string }[], at: number) => {
    const cells = values.slice(0, at + 1).map(({ value }) => plain(value));
    const escaped = (text: string) => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
    const row = cells.map((cell, column) => `(?:${escaped(cell)})${column < at ? '?' : ''}`);
    return new RegExp(escaped(plain(name)) + row.join('')).test(pdf);
  };
  const missing = holders.flatMap(({ profiles, rules, notes }, place) => [
    ...(place > 0 && !holds(pdf, notes) ? [notes] : []),
    ...rules.filter(({ name, text }) => !holds(pdf, name + text)).map(({ name }) => name),
    ...profiles.flatMap(({ name, values }) => [
      ...(holds(pdf, name) ? [] : [name]),
      ...values
        .filter(({ label, value }, at) => {
          const ways = value.length > 8 ? [value] : [value + label, label + value, `${label}:${value}`];
          return (
            !['', '-'].includes(value) && !ways.some((way) => holds(pdf, way)) && !inRow(name, values, at)
          );
        })
        .map(({ label }) => `${name}: ${label}`),
    ]),
  ]);
  return [...new Set(missing)];
}

test('a roster prints whole, with or without a page of shared rules', async ({ folder }) => {
  const [file, output] = [join(folder, 'gull.json'), join(folder, 'gull.pdf')];
  await writeFile(file, asJson(greyGull()));
  const [cards] = await printed(file, output);
  expect(await missingFrom(cards, file)).toEqual([]);
  expect(cards).toContain('tidewrack');
  const pages = await printed(file, output, '--shared-rules', '--size', 'tarot', '--look', 'ink');
  expect(await missingFrom(pages.join(''), file)).toEqual([]);
  expect(pages.map((page) => page.includes('rollingdeck'))).toEqual([false, true]);
  expect(await missingFrom(pages[0], file)).toEqual(['Sea Legs']);
});

test('the signs that rosters use print, whatever fonts the computer has', async ({ folder }) => {
  const file = join(folder, 'signs.json');
  const gunner = pick('model', 'Gunner 💀', 1, {
    profiles: [statLine('Gunner')],
    selections: [weapon('⌖ Musket', 1, 'Range ⬟ ▲ ⬤'), weapon('⚔ Cutlass', 1, '✦ Parry ➤ ■')],
  });
  await writeFile(file, asJson(rosterOf([gunner])));
  const cards = (await printed(file, join(folder, 'signs.pdf'))).join('');
  expect([...'💀⌖⬟▲⬤⚔✦➤■'].filter((sign) => !cards.includes(sign))).toEqual([]);
});

test('every stat, weapon and rule of each sample roster is on its cards', async ({ folder }) => {
  test.skip(SAMPLES.length === 0, NO_SAMPLES);
  test.setTimeout(SAMPLES.length * 60_000);
  for (const { path, file } of sampled(SAMPLES, 8)) {
    const pages = await printed(path, join(folder, 'cards.pdf'));
    expect.soft(await missingFrom(pages.join(''), path), file).toEqual([]);
  }
});
