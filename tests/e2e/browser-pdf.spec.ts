import { readdirSync } from 'node:fs';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { browserPdf } from '../../src-main/hosts/browser/pdf';
import { expect, test } from './support/app';
import { PDF_BROWSER, WHOLE_BROWSER } from './support/browsers';

test.beforeAll(() => void (process.env.SANDTABLE_BROWSER = WHOLE_BROWSER));
test.afterAll(() => void (process.env.SANDTABLE_BROWSER = PDF_BROWSER));

const A5 = { path: '/print.html?job=1', widthMm: 148, heightMm: 210 };

const serving = (script) => async () =>
  new Response(`<!doctype html><body><script>${script}</script>`, {
    headers: { 'content-type': 'text/html' },
  });

async function withEnvironment(changes, work) {
  const before = { ...process.env };
  Object.assign(process.env, changes);
  try {
    await work();
  } finally {
    for (const name of Object.keys(changes)) delete process.env[name];
    Object.assign(process.env, before);
  }
}

test('a page is printed at its own size, once it says that it is ready', async () => {
  const late = `window.printReady = fetch('/more').then(() => new Promise((go) => setTimeout(go, 300)))
    .then(() => document.body.append('Laid out'))`;
  const pdf = await getDocument({ data: new Uint8Array(await browserPdf(serving(late), A5)) }).promise;
  const sheet = await pdf.getPage(1);
  const [, , width, height] = sheet.view.map((points) => Math.round((points / 72) * 25.4));
  expect({ pages: pdf.numPages, width, height }).toEqual({ pages: 1, width: 148, height: 210 });
  expect((await sheet.getTextContent()).items.map((item) => item.str).join('')).toBe('Laid out');
});

test('a page that cannot be laid out gives its reason', async () => {
  const failing = serving(`window.printReady = Promise.reject(new Error('The card is too small.'))`);
  await expect(browserPdf(failing, A5)).rejects.toMatchObject({
    name: 'InputError',
    message: 'The card is too small.',
  });
  await expect(browserPdf(serving(''), A5)).rejects.toThrow('did not start');
});

test('cancelling stops a page that is never ready, and leaves no profile behind', async ({ folder }) => {
  const cancel = new AbortController();
  const page = serving(`window.printReady = new Promise(() => fetch('/waiting'))`);
  const profiles = () => readdirSync(folder).filter((name) => name.startsWith('sandtable-headless'));
  let during;
  const handler = (request) => {
    if (request.url.endsWith('/waiting')) {
      during = profiles();
      cancel.abort(new Error('Cancelled'));
    }
    return page();
  };
  await withEnvironment({ TMPDIR: folder, TEMP: folder }, () =>
    expect(browserPdf(handler, A5, cancel.signal)).rejects.toThrow('Cancelled'),
  );
  expect(during).toHaveLength(1);
  expect(profiles()).toEqual([]);
});

test('a program that is no browser is named in the error', () =>
  withEnvironment({ SANDTABLE_BROWSER: process.execPath }, () =>
    expect(browserPdf(serving(''), A5)).rejects.toThrow(`${process.execPath} stopped: `),
  ));
