import { expect, test } from 'vitest';
import { launched } from './launched';

const letter = { path: '/print.html?job=1', widthMm: 215.9, heightMm: 279.4 };
const never = new AbortController().signal;

const printing = async () => ({
  ...(await launched()),
  ...(await import('../../../../../src-main/hosts/electron/printing')),
});

test('a PDF is asked for in inches, at true size, from a hidden window that then goes', async () => {
  const { pdf, pages, windows } = await printing();
  expect(String(await pdf(letter, never))).toBe('%PDF-1.7');
  expect(pages.printToPDF).toHaveBeenCalledExactlyOnceWith({
    pageSize: { width: expect.closeTo(8.5), height: expect.closeTo(11) },
    margins: { top: 0, bottom: 0, left: 0, right: 0 },
    preferCSSPageSize: true,
    printBackground: true,
  });
  expect(windows[1]).toMatchObject({
    url: 'app://sandtable/print.html?job=1',
    visible: false,
    destroyed: true,
  });
});

test('a printer is given upright paper in microns', async () => {
  const { print, pages } = await printing();
  expect(await print({ ...letter, widthMm: 297, heightMm: 210 }, never)).toBe('printed');
  expect(pages.print.mock.lastCall[0]).toEqual({
    pageSize: { width: 210_000, height: 297_000 },
    landscape: true,
    margins: { marginType: 'none' },
    printBackground: true,
  });
});

test('a cancelled print dialog is no error, and a failed job is', async () => {
  const { print, pages } = await printing();
  pages.print.mockImplementationOnce((_, done) => done(false, 'Print job canceled'));
  expect(await print(letter, never)).toBe('cancelled');
  pages.print.mockImplementationOnce((_, done) => done(false, 'Invalid printer settings'));
  await expect(print(letter, never)).rejects.toThrow('Nothing was printed (Invalid printer settings)');
});

test.each([
  ['cannot be laid out', async () => 'The card is too small.', 'The card is too small.'],
  ['crashes', (window) => new Promise(() => window.webContents.emit('render-process-gone')), 'crashed'],
  ['is cancelled', (_, cancel) => new Promise(() => cancel.abort(new Error('Cancelled'))), 'Cancelled'],
])('a page that %s is not printed, and its window goes', async (_, happen, message) => {
  const { pdf, pages, windows } = await printing();
  const cancel = new AbortController();
  pages.executeJavaScript.mockImplementationOnce(() => happen(windows[1], cancel));
  await expect(pdf(letter, cancel.signal)).rejects.toThrow(message);
  expect(pages.printToPDF).not.toHaveBeenCalled();
  expect(windows[1].destroyed).toBe(true);
});
