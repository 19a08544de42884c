import { InputError } from '#shared/base/input-error';
import { MM_PER_INCH, untilPrintReady } from '../../print/ready';
import type { PrintablePage } from '../../system/host';
import type { Handler } from '../../system/node-http';
import { findBrowser } from './find-browser';
import { type DevTools, withHeadlessBrowser } from './headless';
import { serveOnLoopback } from './loopback';

type Send = <Result>(method: string, params?: object) => Promise<Result>;

async function openPage(devTools: DevTools, url: string): Promise<Send> {
  const { targetId } = await devTools.send<{ targetId: string }>('Target.createTarget', {
    url: 'about:blank',
  });
  const { sessionId } = await devTools.send<{ sessionId: string }>('Target.attachToTarget', {
    targetId,
    flatten: true,
  });
  const send: Send = (method, params) => devTools.send(method, params, sessionId);
  // Navigation is answered once the new document is in place, so what is evaluated next runs in that one.
  const { errorText } = await send<{ errorText?: string }>('Page.navigate', { url });
  if (errorText) throw new Error(`The page to be printed did not load: ${errorText}`);
  await evaluate(
    send,
    `document.readyState === 'complete' || new Promise((go) => addEventListener('load', () => go()))`,
  );
  return send;
}

async function evaluate(send: Send, expression: string): Promise<unknown> {
  const { result } = await send<{ result: { value?: unknown } }>('Runtime.evaluate', {
    expression,
    awaitPromise: true,
    returnByValue: true,
  });
  return result.value;
}

/** A PDF full of photos is too large for one message, so it is read as a stream. */
async function readStream(send: Send, handle: string): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  for (;;) {
    const chunk = await send<{ data: string; base64Encoded?: boolean; eof: boolean }>('IO.read', {
      handle,
      size: 4 * 1024 * 1024,
    });
    chunks.push(Buffer.from(chunk.data, chunk.base64Encoded ? 'base64' : 'utf8'));
    if (chunk.eof) return Buffer.concat(chunks);
  }
}

async function printPage(devTools: DevTools, url: string, page: PrintablePage): Promise<Uint8Array> {
  const send = await openPage(devTools, url);
  await untilPrintReady((script) => evaluate(send, script));
  const { stream } = await send<{ stream: string }>('Page.printToPDF', {
    paperWidth: page.widthMm / MM_PER_INCH,
    paperHeight: page.heightMm / MM_PER_INCH,
    marginTop: 0,
    marginBottom: 0,
    marginLeft: 0,
    marginRight: 0,
    preferCSSPageSize: true,
    printBackground: true,
    transferMode: 'ReturnAsStream',
    // As under Electron. Tagging a long job adds nearly half to its time.
    generateTaggedPDF: false,
  });
  return readStream(send, stream);
}

/** Prints one of a handler's pages at true size, through an installed browser. It needs no library or running app. */
export async function browserPdf(
  handler: Handler,
  page: PrintablePage,
  signal = new AbortController().signal,
): Promise<Uint8Array> {
  const executable = findBrowser();
  if (!executable) {
    throw new InputError(
      'Making a PDF needs Chrome, Chromium or Edge, and none was found. Install one, or set SANDTABLE_BROWSER to its path.',
    );
  }
  const server = await serveOnLoopback(handler);
  const url = server.address(page.path);
  return withHeadlessBrowser(executable, signal, (devTools) => printPage(devTools, url, page)).finally(
    server.close,
  );
}
