import { serveOnLoopback } from '../../src-main/hosts/browser/loopback';
import { cardOf, cardsJob, faceOf, jobOf } from '../unit/support/printing';
import { expect, test } from './support/app';
import { measurePdf, runsIn, shapesOfSize, squeezed, textIn } from './support/pdf';
import { drawPhotos, photoAt, photoFile, pressWith, renderJob } from './support/print-jobs';

/** Words that each occur once in a document, so that a lost or doubled one shows. */
const words = (stem, count) => Array.from({ length: count }, (_, index) => `${stem}${index}z`);
const rule = (term, count) => ({ term, text: words(term.toLowerCase(), count).join(' '), source: 'author' });

async function printCards(cards, settings = {}, [width, height] = [63, 88]) {
  const pages = await measurePdf((await renderJob(cardsJob(cards, settings))).bytes);
  const faces = pages.flatMap((page) =>
    shapesOfSize(page, width, height).map((box) => ({
      box,
      runs: runsIn(page, box),
      text: textIn(page, box),
    })),
  );
  expect(faces.flatMap(({ runs }) => runs)).toHaveLength(pages.flatMap(({ runs }) => runs).length);
  for (const { box, runs } of faces) {
    expect(Math.min(...runs.map(({ points }) => points))).toBeGreaterThanOrEqual(6);
    expect(Math.max(...runs.map(({ x, length }) => x + length))).toBeLessThan(box.x + width - 2);
    // Nothing runs into the foot.
    const foot = runs.findLast(({ text }) => text === 'Levy').y;
    expect(runs.filter(({ y }) => Math.abs(y - foot) > 0.1 && y > foot - 3)).toEqual([]);
  }
  return faces.map(({ text }) => text);
}

function expectEachOnce(texts, wanted) {
  const all = texts.join('');
  expect(wanted.filter((word) => all.split(word).length !== 2)).toEqual([]);
}

for (const look of ['heraldic', 'manual', 'ink']) {
  test(`the longest name and the most rules run on, whole, in the ${look} look`, async () => {
    const name = words('Name', 16).join(' ');
    const rules = [...'ABCDEFGHIJKLMN'].map((letter) => rule(`R${letter}`, 30));
    const faces = await printCards(
      [cardOf(faceOf(name, { rules, tracks: [{ label: 'Wounds', boxes: 30 }] }))],
      { look },
    );
    expect(faces.length).toBeGreaterThan(2);
    expect(faces[0]).toContain(squeezed(name));
    for (const { term, text } of rules)
      expect(faces.filter((face) => face.includes(squeezed(term + text)))).toHaveLength(1);
    faces.forEach((face, index) => expect(face).toContain(`${index + 1}of${faces.length}`));
  });
}

test('a rule, a row or a word that is longer than any card loses nothing, even on the smallest', async () => {
  const rows = [['Pike', words('cell', 300).join(' ')], ...words('Row', 40).map((name) => [name, '4+'])];
  const wide = { title: 'Guns', head: words('Head', 14), rows: [words('value', 14)] };
  const face = faceOf('W'.repeat(90), {
    rules: [rule('Saga', 600)],
    tables: [{ title: '', head: ['Weapon', 'Effect'], rows }, wide],
  });
  const faces = await printCards(
    [cardOf(face)],
    { size: 'own', ownSize: { width: 40, height: 55 }, paper: 'letter' },
    [40, 55],
  );
  expect(faces[0]).toContain('W'.repeat(90));
  expectEachOnce(faces, [
    ...words('saga', 600),
    ...words('cell', 300),
    ...words('Row', 40),
    ...words('value', 14),
  ]);
  for (const text of faces.filter((each) => each.includes('Row'))) expect(text).toContain('Effect');
});

test('with backs, what runs on is printed behind its front', async () => {
  const face = faceOf('Bard', { rules: [rule('Ode', 60), rule('Lay', 120)] });
  const [front, back, ...others] = await printCards([cardOf(face)], { sides: 'duplex' });
  expect([front, back, others]).toEqual([
    expect.stringContaining('ode0z'),
    expect.stringContaining('lay119z'),
    [],
  ]);
});

test('a back gives a long name whole, with its letter', async () => {
  const name = words('Name', 20).join(' ');
  const [, back] = await printCards([cardOf(faceOf(name), { tag: 'B' })], { sides: 'duplex' });
  expect(back).toContain(squeezed(`${name} B`));
});

test('any script survives as text, and markup stays text', async () => {
  const names = ['Bjørn på Łąka', 'Святослав', 'Ἀχιλλεύς', 'Trần Hưng Đạo', '<b>Orc</b> & "co"'];
  const faces = await printCards(names.map((name) => cardOf(faceOf(name))));
  names.forEach((name, index) => expect(faces[index]).toContain(squeezed(name)));
});

test('a photo prints at 300 dpi, and a missing or broken one is named', async ({ page }) => {
  const photos = { ...(await drawPhotos(page, 1, 3000, 2000)), [photoFile(2)]: Buffer.from('no picture') };
  const cards = ['Seen', 'Lost', 'Torn'].map((name, index) =>
    cardOf(faceOf(name), { photo: photoAt(index) }),
  );
  const { bytes, warnings } = await renderJob(cardsJob(cards), photos);
  const [sheet] = await measurePdf(bytes);
  expect(sheet.images.map(({ dpi }) => Math.round(dpi / 10) * 10)).toEqual([300]);
  expect(shapesOfSize(sheet, 63, 88)).toHaveLength(3);
  expect(warnings).toEqual([
    expect.stringContaining('photo of Lost'),
    expect.stringContaining('photo of Torn'),
  ]);
});

test('small photos arrive together, and one that two cards share is on both', async ({ page }) => {
  const { handler } = pressWith(await drawPhotos(page, 5, 720, 540));
  const server = await serveOnLoopback(handler);
  const asked = [];
  page.on('request', (request) => asked.push(...(request.url().match(/^http.*photos\/.*/) ?? [])));
  await page.goto(server.address('/print.html'));
  const cards = [0, 1, 2, 3, 4, 0].map((index) => cardOf(faceOf('Orc'), { photo: photoAt(index) }));
  await page.evaluate((job) => window.show(job, { onprogress() {} }), cardsJob(cards)).finally(server.close);
  const widths = await page.locator('.card img').evaluateAll((all) => all.map((img) => img.naturalWidth));
  expect(widths.map((width) => width > 600)).toEqual(Array(6).fill(true));
  expect(asked).toEqual([expect.stringContaining('photos/inline')]);
});

test('a PNG is 300 dpi, and looks like the card that prints', async ({ page, browser }) => {
  const card = cardOf(faceOf('Seen/Heard'), { photo: photoAt(0), copies: 3 });
  const photos = await drawPhotos(page, 1, 700, 500);
  const { name, bytes } = await renderJob(cardsJob([card]), photos, 'png');
  expect(name).toBe('Seen Heard.png');
  const png = Buffer.from(bytes);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([744, 1039]);
  expect(png.readUInt32BE(png.indexOf('pHYs') + 4)).toBe(11811);

  const server = await serveOnLoopback(pressWith(photos).handler);
  const fine = await browser.newPage({ deviceScaleFactor: 300 / 96, viewport: { width: 800, height: 600 } });
  await fine.goto(server.address('/print.html'));
  await fine.evaluate((job) => window.show(job, { onprogress() {} }), cardsJob([card])).finally(server.close);
  await fine.emulateMedia({ media: 'print' });
  // At the corner it lies on whole pixels, as it does in the PNG.
  await fine.addStyleTag({ content: '.board, .slot { transform: none !important }' });
  const printed = await fine.screenshot({ clip: { x: 0, y: 0, width: 238, height: 333 } });
  await fine.close();
  // The mean difference, of 255, once both are too blurred for the rounding of an edge to count.
  const difference = await page.evaluate(
    async (pictures) => {
      const [a, b] = await Promise.all(
        pictures.map(async (base64) => {
          const blob = await (await fetch(`data:image/png;base64,${base64}`)).blob();
          const context = new OffscreenCanvas(744, 1039).getContext('2d');
          context.filter = 'blur(6px)';
          context.drawImage(await createImageBitmap(blob), 0, 0, 744, 1039);
          return context.getImageData(0, 0, 744, 1039).data;
        }),
      );
      return a.reduce((sum, value, index) => sum + Math.abs(value - b[index]), 0) / a.length;
    },
    [png, printed].map((picture) => picture.toString('base64')),
  );
  expect(difference).toBeLessThan(3);
});

test('a PNG draws symbols and emoji, not the same empty box for each', async () => {
  const pictures = [];
  // Two from each of the fonts that fill in for the text's own.
  for (const sign of '⌖⯑🜁🜂💀🐉') {
    const card = cardOf(faceOf('Gunner', { subtitle: sign }));
    const { bytes } = await renderJob(cardsJob([card]), {}, 'png');
    pictures.push(Buffer.from(bytes).toString('base64'));
  }
  expect(new Set(pictures).size).toBe(6);
});

test('a long table runs on under its headings, and no row is cut by a page break', async () => {
  const rows = words('Unit', 400).map((name, index) => [name, words(`n${index}w`, index % 25).join(' ')]);
  const blocks = [{ type: 'table', head: ['Name', 'Notes'], rows }];
  const documents = [{ title: 'Horde', subtitle: '', facts: [], columns: 1, onePage: false, blocks }];
  const pages = await measurePdf((await renderJob(jobOf({ layout: 'documents', documents }))).bytes);
  const texts = pages.map(({ text }) => squeezed(text));
  for (const text of texts) expect(text).toContain('NameNotes');
  expect(rows.filter((row) => !texts.some((text) => text.includes(squeezed(row.join('')))))).toEqual([]);
});
