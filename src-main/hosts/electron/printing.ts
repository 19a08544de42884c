import { once } from 'node:events';
import { BrowserWindow, type WebContents } from 'electron';
import { InputError } from '#shared/base/input-error';
import { MM_PER_INCH, untilPrintReady } from '../../print/ready';
import type { PrintablePage } from '../../system/host';
import { ORIGIN } from './origin';
import { WEB_PREFERENCES } from './security';

/** Lays the page out in a hidden window, and lends that to `print`. */
async function withPage<Result>(
  page: PrintablePage,
  print: (contents: WebContents) => Promise<Result>,
  signal: AbortSignal,
): Promise<Result> {
  signal.throwIfAborted();
  const webPreferences = { ...WEB_PREFERENCES, backgroundThrottling: false };
  const window = new BrowserWindow({ show: false, webPreferences });
  const contents = window.webContents;

  async function work(): Promise<Result> {
    await window.loadURL(ORIGIN + page.path);
    await untilPrintReady((script) => contents.executeJavaScript(script));
    return print(contents);
  }
  // A page that has gone never answers.
  const crash = once(contents, 'render-process-gone', { signal }).then(
    () => Promise.reject(new InputError('The page to be printed crashed. Try fewer pages at a time.')),
    () => Promise.reject(signal.reason),
  );
  try {
    return await Promise.race([work(), crash]);
  } finally {
    window.destroy();
  }
}

export function pdf(page: PrintablePage, signal: AbortSignal): Promise<Uint8Array> {
  const options = {
    pageSize: { width: page.widthMm / MM_PER_INCH, height: page.heightMm / MM_PER_INCH },
    margins: { top: 0, bottom: 0, left: 0, right: 0 },
    preferCSSPageSize: true,
    printBackground: true,
  };
  return withPage(page, (contents) => contents.printToPDF(options), signal);
}

export function print(page: PrintablePage, signal: AbortSignal): Promise<'printed' | 'cancelled'> {
  // A printer knows its paper upright, and in microns.
  const [width, height] = [Math.min, Math.max].map((side) =>
    Math.round(side(page.widthMm, page.heightMm) * 1000),
  );
  const options = {
    pageSize: { width: width!, height: height! },
    landscape: page.widthMm > page.heightMm,
    margins: { marginType: 'none' as const },
    printBackground: true,
  };
  return withPage(
    page,
    async (contents) => {
      const [printed, why] = await new Promise<[boolean, string]>((resolve) =>
        contents.print(options, (...outcome) => resolve(outcome)),
      );
      if (printed) return 'printed';
      if (/cancel/i.test(why)) return 'cancelled';
      throw new InputError(`Nothing was printed (${why}). Check the printer, or save a PDF and print that.`);
    },
    signal,
  );
}
