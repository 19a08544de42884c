import { findSubject } from '#shared/print/library-subjects';
import { jobFor } from '#shared/print/printables/index';
import { withLibrary } from '../../src-main/cli/with-library';
import { applicant, eventOf, fieldOf } from '../unit/support/events';
import { settingsWith } from '../unit/support/printing';
import { printOf } from './pages/print';
import { expect, test } from './support/app';
import { measurePdf, squeezed } from './support/pdf';
import { renderJob } from './support/print-jobs';

test('a bracket of 64 prints in sections, with every name whole and clear of the foot of the page', async () => {
  const names = Array.from({ length: 64 }, (_, index) => `<b>Åsa</b> Fotherington-Smythe the ${index}th`);
  const field = fieldOf(64).map(({ force }, index) =>
    applicant(names[index], force.units[0].members[0].stats),
  );
  const event = eventOf('knockout', field, {
    name: 'The Great Midwinter Championship of the Northern Marches and Isles',
  });
  event.enter('0-0', 1, [7, 12]);
  const subject = findSubject(event.library, { kind: 'event', id: event.id }).subject(null);
  const job = jobFor(subject, 'bracket', { settings: settingsWith({ paper: 'letter' }), copies: () => 1 });
  const pages = await measurePdf((await renderJob(job)).bytes);

  const texts = pages.map(({ text }) => squeezed(text));
  expect(texts.map((text) => names.filter((name) => text.includes(squeezed(name))).length)).toEqual([
    32, 32, 0,
  ]);
  expect(texts[0]).toContain(squeezed('Winner to 57'));
  expect(texts[2]).toContain(squeezed('Winner of 49'));
  for (const { runs } of pages) {
    const foot = runs.find(({ text }) => squeezed(text).toLowerCase() === 'sandtable');
    expect(runs.filter((run) => run !== foot && run.y > foot.y - 4)).toEqual([]);
  }
});

test("the Print screen offers an event's pages", async ({ app }) => {
  const event = eventOf('double', 5);
  event.playOn();
  await withLibrary(app.library, (library) =>
    library.apply({ label: 'Cup', put: event.library.list(), remove: [] }),
  );
  await app.page.getByRole('link', { name: 'Print', exact: true }).click();
  await app.page.getByRole('combobox', { name: 'For' }).selectOption({ label: 'Cup' });
  const print = printOf(app.page);
  await expect(print.status).toHaveText('2 pages');
  await expect(print.pages).toContainText('Grand final');
  await print.choose('Standings');
  await expect(print.pages).toContainText("Out in the losers' final");
  expect((await print.savePdf())[0].text).toContain('Champion');
});
