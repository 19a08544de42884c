import { join } from 'node:path';
import type { Browser, Page } from '@playwright/test';
import { ruleSet } from '#shared/app/games';
import { enlist } from '#shared/armies/muster';
import { withInitials } from '#shared/base/fields';
import { withLibrary } from '../../src-main/cli/with-library';
import { serveOnLoopback } from '../../src-main/hosts/browser/loopback';
import { browserPdf } from '../../src-main/hosts/browser/pdf';
import type { Handler } from '../../src-main/system/node-http';
import { printOf } from '../e2e/pages/print';
import { drawPhotos, photoAt, type Photos, pressWith, renderJob } from '../e2e/support/print-jobs';
import { cardOf, cardsJob } from '../unit/support/printing';
import { launchBrowser, withApp, withFolder } from './support/browser';
import { type Measurement, medianOf, quantile, timeOnce } from './support/measure';

const COUNT = 500;
const RUNS = 3;

const duel = ruleSet('duel');
const [published] = duel.samples;
const members = Array.from({ length: COUNT }, (_, index) => {
  const [member] = published.units[index % published.units.length].members;
  return { ...member, name: `${member.name} ${index}` };
});
const job = cardsJob(
  members.map(({ name, stats }, index) =>
    cardOf(duel.profile.card(name, stats, withInitials(duel.options)), {
      photo: photoAt(index),
    }),
  ),
);

/** The job's pages once laid out, as a plain document with no script. */
async function finishedPage(browser: Browser, handler: Handler) {
  const server = await serveOnLoopback(handler);
  const page = await browser.newPage();
  await page.goto(server.address('/print.html'));
  const html = await page.evaluate(async (job) => {
    await window.show(job, { onprogress() {} });
    for (const script of document.querySelectorAll('script, [rel=modulepreload]')) script.remove();
    const paper = `<style>${document.adoptedStyleSheets[0].cssRules[0].cssText}</style>`;
    const ready = '<script>window.printReady = document.fonts.ready</script>';
    return `<!doctype html>${document.documentElement.outerHTML.replace('</head>', `${paper}${ready}</head>`)}`;
  }, job);
  await page.close();
  await server.close();
  return html;
}

/** Both start a browser and end with the PDF's bytes. They take turns, so that a busy moment slows both. */
async function timePrinting(browser: Browser, photos: Photos) {
  const { handler } = pressWith(photos);
  const html = await finishedPage(browser, handler);
  const plain: Handler = async (request) =>
    request.url.includes('/finished')
      ? new Response(html, { headers: { 'content-type': 'text/html' } })
      : handler(request);
  const [whole, alone] = [[], []];
  for (let run = 0; run < RUNS; run++) {
    whole.push(await timeOnce(() => renderJob(job, photos)));
    alone.push(await timeOnce(() => browserPdf(plain, { path: '/finished', widthMm: 210, heightMm: 297 })));
  }
  return [whole, alone].map((figures) => quantile(figures, 0.5));
}

/** From the click on a look until the frame is drawn that shows the first sheet in it. */
function timeLook(page: Page, look: string) {
  return page.getByRole('radio', { name: look }).evaluate(
    (radio: HTMLElement) =>
      new Promise<number>((resolve) => {
        const start = performance.now();
        new MutationObserver((_, observer) => {
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
        }).observe(document.querySelector('iframe').contentDocument.querySelector('.book'), {
          childList: true,
        });
        radio.click();
      }),
  );
}

async function timePreview(library: string) {
  await withLibrary(library, (records) => {
    const units = members.map((member) => ({ members: [member] }));
    const { army, profiles } = enlist(duel.id, { ...published, units }, records);
    return records.apply({ label: 'Muster', put: [army, ...profiles], remove: [] });
  });
  return withApp(library, async (page) => {
    await page.getByRole('link', { name: 'Print', exact: true }).click();
    let turn = 0;
    return medianOf(5, async () => {
      await printOf(page).status.getByText('56 sheets').waitFor({ timeout: 120_000 });
      return timeLook(page, ['Field manual', 'Heraldic'][turn++ % 2]);
    });
  });
}

export default async (): Promise<Measurement[]> => {
  const browser = await launchBrowser();
  const [whole, alone] = await drawPhotos(await browser.newPage(), COUNT, 720, 540)
    .then((photos) => timePrinting(browser, photos))
    .finally(() => browser.close());
  const preview = await withFolder((folder) => timePreview(join(folder, 'library')));
  return [
    {
      work: '500 cards with 300 dpi photos to PDF, from starting the browser',
      figure: whole,
      unit: 'ms',
      target: { atMost: 5000 },
    },
    { work: 'Chromium alone, on the same finished page', figure: alone, unit: 'ms' },
    { work: '500 cards against Chromium alone', figure: whole / alone, unit: 'times', target: { atMost: 2 } },
    {
      work: 'a setting to the preview of 500 cards, first sheet',
      figure: preview,
      unit: 'ms',
      target: { atMost: 200 },
    },
  ];
};
