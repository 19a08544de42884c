import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { RULE_SETS } from '#shared/app/games';
import { withInitials } from '#shared/base/fields';
import { openArchive } from '#shared/files/archive';
import { jobFor } from '#shared/print/printables/index';
import { subjectOf } from '#shared/print/subject';
import { settingsWith } from '../unit/support/printing';
import { IS_RELEASE } from '../unit/support/release';
import { expect, test } from './support/app';
import { measurePdf, shapesOfSize, squeezed, textIn } from './support/pdf';
import { renderJob } from './support/print-jobs';
import { inProject, runCli, spawnCli } from './support/processes';

const PUBLISHED = inProject('tests/fixtures/duel/duel-32.tsv');

async function print(folder, ...flags) {
  const output = join(folder, 'out.pdf');
  expect(await runCli('cards', PUBLISHED, '-o', output, ...flags)).toMatchObject({ code: 0, stderr: '' });
  return measurePdf(await readFile(output));
}

for (const paper of ['a4', 'letter']) {
  test(`the published 32 print nine to a sheet of ${paper}, with the illegal one flagged`, async ({
    folder,
  }) => {
    const pages = await print(folder, '--paper', paper);
    const cards = pages.map((page) => shapesOfSize(page, 63, 88).map((box) => textIn(page, box)));
    expect(cards.map((sheet) => sheet.length)).toEqual([9, 9, 9, 5]);
    expect(cards.flat().filter((text) => text.includes('overbudget'))).toEqual([
      expect.stringContaining('Androphage'),
    ]);
    expect(cards[0][0]).toMatch(/Albert.*Range8,hitson5\+.*Skilled.*Strong.*Knockback/);
  });
}

test('it takes house rules, a choice of cards and copies', async ({ folder }) => {
  const [page] = await print(
    folder,
    '--only',
    'androphage',
    '--copies',
    '2',
    '--rule',
    'budget=16',
    '--size',
    '70x120',
  );
  const cards = shapesOfSize(page, 70, 120).map((box) => textIn(page, box));
  expect(cards).toEqual(Array(2).fill(expect.stringContaining('16of16points')));
  expect(page.text).not.toContain('over budget');
});

test('the roster sheet carries totals and warnings, and the strip follows the house rules', async ({
  folder,
}) => {
  const [sheet] = await print(folder, '--what', 'roster');
  expect(squeezed(sheet.text)).toMatch(/32combatants.*Androphage:1overbudget.*Albert/);
  const [strip] = await print(folder, '--what', 'strip', '--rule', 'stripLength=11');
  expect(shapesOfSize(strip, 33, 33)).toHaveLength(11);
});

// print-aids.spec.ts prints those of the army games in one job.
for (const ruleSet of RULE_SETS.filter(
  ({ id }) => IS_RELEASE || ['duel', 'joust', 'any-game'].includes(id),
)) {
  test(`the quick reference of ${ruleSet.name} is one page, with every rule`, async () => {
    const subject = subjectOf('', [], { ruleSet, options: withInitials(ruleSet.options), houseRules: null });
    const job = jobFor(subject, 'reference', {
      settings: settingsWith({ paper: 'letter' }),
      copies: () => 1,
    });
    const pages = await measurePdf((await renderJob(job)).bytes);
    expect(pages).toHaveLength(1);
    const rules = subject.reference.flatMap((chapter) => (chapter.screenOnly ? [] : chapter.rules));
    expect(rules.filter(({ text }) => !squeezed(pages[0].text).includes(squeezed(text)))).toEqual([]);
    expect(Math.min(...pages[0].runs.map(({ points }) => points))).toBeGreaterThanOrEqual(6);
  });
}

test('a zip holds a PNG of each face', async ({ folder }) => {
  const output = join(folder, 'cards.zip');
  const { stdout } = await runCli(
    'cards',
    PUBLISHED,
    '-o',
    output,
    '--only',
    'Han',
    '--sides',
    'fold',
    '--json',
  );
  expect(JSON.parse(stdout)).toEqual({ file: output, pages: 2, units: 32, cards: 1, warnings: [] });
  expect([...(await openArchive(await readFile(output))).sizes.keys()]).toEqual([
    '1 Han.png',
    '2 Han back.png',
  ]);
});

test('bad input exits 2 with its cause, and leaves the old file as it was', async ({ folder }) => {
  const [output, table] = [join(folder, 'out.pdf'), join(folder, 'bad.tsv')];
  await writeFile(output, 'old');
  await writeFile(table, 'NAME\tSP\tAT\tDF\tHL\tCLASS + RULES\nAlbert\t2\t4\t3\t10\tShoot, Skiled\n');
  const cases = [
    [[table], /bad\.tsv.*Skilled/s],
    [[join(folder, 'none.tsv')], /none\.tsv: There is no such file/],
    [[PUBLISHED, '--paper', 'a3'], /a4, letter/],
    [[PUBLISHED, '--size', '10x10'], /from 40x55/],
    [[PUBLISHED, '--offset', '3'], /ACROSS,DOWN/],
    [[PUBLISHED, '--only', 'Antiop'], /Did you mean "Antiope"/],
    [[PUBLISHED, '--what', 'poster'], /It has: cards, roster/],
    [[PUBLISHED, '--size', '190x260', '--sides', 'fold'], /does not fit on A4/],
    [[PUBLISHED, '-o', join(folder, 'none', 'out.pdf')], /There is no folder/],
    [[PUBLISHED, '-o', join(folder, 'cards.jpg')], /End its name with \.pdf, \.png, \.zip or \.html/],
    [[PUBLISHED, '-o', join(folder, 'a.png'), '--only', 'Han', '--only', 'Wei'], /2 pictures/],
  ];
  for (const [args, cause] of cases) {
    const outcome = await runCli('cards', '-o', output, ...args);
    expect(outcome).toEqual({ code: 2, stdout: '', stderr: expect.stringMatching(cause) });
  }
  const failed = await spawnCli(['cards', PUBLISHED, '-o', output], {
    SANDTABLE_BROWSER: join(folder, 'none'),
  }).ended;
  expect(failed).toMatchObject({ code: 2, stderr: expect.stringContaining('none') });
  expect(await readFile(output, 'utf8')).toBe('old');
  expect((await readdir(folder)).sort()).toEqual(['bad.tsv', 'out.pdf']);
});
