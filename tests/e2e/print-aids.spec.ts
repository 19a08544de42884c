import { ruleSet } from '#shared/app/games';
import { withInitials } from '#shared/base/fields';
import { findSubject } from '#shared/print/library-subjects';
import { jobFor } from '#shared/print/printables/index';
import { libraryWith } from '../unit/support/armies';
import { jobOf, settingsWith } from '../unit/support/printing';
import { setupOf } from '../unit/support/script';
import { expect, test } from './support/app';
import { measurePdf, runsIn, shapesOfSize, squeezed, textIn, TOLERANCE_MM } from './support/pdf';
import { drawPhotos, photoAt, photoFile, renderJob } from './support/print-jobs';

const INCH = 25.4;
const print = async (job) => measurePdf((await renderJob(job)).bytes);
const piecesOf = (id, aid, values, forces = []) =>
  ruleSet(id)
    .aids(withInitials(ruleSet(id).options, values), forces)
    .find(({ id }) => id === aid).pieces;

test("the rule sets' discs, rulers and counters are true size, and no name is clipped", async () => {
  const name = Array.from({ length: 40 }, (_, index) => `Title${index}z`);
  const { sides } = setupOf(ruleSet('skirmash'), [[{ name: name.join(' ') }]]);
  const pieces = [
    piecesOf('horse-and-musket', 'rulers', { musketShort: 2.5, musketMedium: 6, musketLong: 10 })[0],
    ...piecesOf('modern', 'discs'),
    ...piecesOf('skirmash', 'counters', {}, sides),
  ];
  const [page, ...others] = await print(jobOf({ layout: 'pieces', pieces }, { paper: 'letter' }));
  expect(others).toEqual([]);
  expect([3, 4].map((inches) => shapesOfSize(page, inches * INCH, inches * INCH).length)).toEqual([1, 1]);

  // The sheet lies sideways, so the ruler runs down the page.
  const [ruler] = shapesOfSize(page, 24, 10 * INCH);
  const inchMarks = page.strokes.filter(({ width, height }) => height < 0.01 && Math.abs(width - 5) < 0.01);
  expect(inchMarks).toHaveLength(11);
  inchMarks.forEach(({ y }, inch) => expect(Math.abs(y - ruler.y - inch * INCH)).toBeLessThan(TOLERANCE_MM));
  expect([2.5, 3.5, 4].map((inches) => textIn(page, shapesOfSize(page, 9, inches * INCH)[0]))).toEqual(
    [1, 2, 3].map((off) => `${off}offeachdie`),
  );

  const squares = shapesOfSize(page, 25, 25);
  const written = squares.map((box) => textIn(page, box)).join('');
  expect(written.match(/Title\d+z/g)).toEqual(name);
  for (const box of squares) {
    expect(Math.max(...runsIn(page, box).map(({ y, length }) => y + length))).toBeLessThan(box.y + 25);
  }
  expect(Math.min(...page.runs.map(({ points }) => points))).toBeGreaterThanOrEqual(6);
});

test("each army game's quick reference is one page, on the smaller paper", async () => {
  const games = ['skirmash', 'para-bellum', 'ancients', 'hundred-years-war', 'horse-and-musket', 'modern'];
  const documents = games.flatMap((id) => {
    const subject = findSubject(libraryWith(ruleSet(id)).library, { kind: 'rules', id }).subject(null);
    return jobFor(subject, 'reference', { settings: settingsWith() }).content.documents;
  });
  const pages = await print(jobOf({ layout: 'documents', documents }, { paper: 'letter' }));
  expect(pages).toHaveLength(games.length);
  pages.forEach(({ text, runs }, index) => {
    const paragraphs = documents[index].blocks.filter(({ type }) => type === 'paragraph');
    expect(paragraphs.filter((block) => !squeezed(text).includes(squeezed(block.text)))).toEqual([]);
    expect(Math.min(...runs.map(({ points }) => points))).toBeGreaterThanOrEqual(6);
  });
});

test('a long catalogue has every entry whole, photos at 300 dpi, and a warning for the others', async ({
  page,
}) => {
  const [[fine], [coarse]] = [await drawPhotos(page, 1, 2000, 1500), await drawPhotos(page, 1, 120, 90)].map(
    Object.values,
  );
  const files = { 0: photoAt(0), 130: photoAt(0), 131: photoAt(1), 132: photoAt(2) };
  const blocks = Array.from({ length: 140 }, (_, index) => ({
    type: 'item',
    name: `Entry${index}z`,
    lines: ['Perry'],
    value: `£${index}.50`,
    photo: files[index],
  }));
  const documents = [{ title: 'All', subtitle: '', facts: [], columns: 2, onePage: false, blocks }];
  const { bytes, warnings } = await renderJob(jobOf({ layout: 'documents', documents }), {
    [photoFile(0)]: fine,
    [photoFile(2)]: coarse,
  });
  const pages = await measurePdf(bytes);
  expect(pages.flatMap(({ text }) => squeezed(text).match(/Entry\d+zPerry£\d+\.50/g))).toEqual(
    blocks.map(({ name, value }) => `${name}Perry${value}`),
  );
  expect(pages.flatMap(({ images }) => images).map(({ dpi }) => Math.round(dpi / 10) * 10)).toEqual([
    300,
    300,
    expect.closeTo(85, -1.2),
  ]);
  expect(warnings).toEqual([
    expect.stringContaining('Entry131z is missing'),
    expect.stringMatching(/Entry132z is only \d+ dpi/),
  ]);
});
