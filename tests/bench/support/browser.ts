import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, chromium, type Page } from '@playwright/test';
import { findBrowser, quietFlags } from '../../../src-main/hosts/browser/find-browser';
import { startHost } from '../../e2e/support/processes';

/** Lends `work` an empty folder, for a library or for files. */
export async function withFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'sandtable-bench-'));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export const launchBrowser = (): Promise<Browser> =>
  chromium.launch({ executablePath: findBrowser(), args: quietFlags });

/** Starts the built app on a library, and lends `work` its window once the first screen shows. */
export async function withApp<Result>(
  library: string,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const host = await startHost(library);
  let browser;
  try {
    browser = await launchBrowser();
    const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: 'en-GB' });
    const page = await context.newPage();
    await page.goto(host.address);
    await page.getByRole('main').getByRole('heading').first().waitFor();
    return await work(page);
  } finally {
    await browser?.close();
    await host.stop();
  }
}

/**
 * Presses a key, and gives the milliseconds from the key's event until the frame is drawn that first shows a change
 * in the element that `selector` finds. It is timed in the page, so driving the browser costs it nothing.
 */
export async function timeKey(page: Page, key: string, selector = 'main'): Promise<number> {
  const watch = await page.evaluateHandle((selector) => {
    const element = document.querySelector(selector);
    if (!element) throw new Error(`Nothing matches ${selector}.`);
    const elapsed = new Promise<number>((resolve, reject) => {
      setTimeout(() => reject(new Error(`The key changed nothing in ${selector}.`)), 10_000);
      const pressed = ({ timeStamp }: Event) => {
        new MutationObserver((_, observer) => {
          observer.disconnect();
          // A task queued from an animation frame runs once that frame has been painted.
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
        }).observe(element, { subtree: true, childList: true, characterData: true, attributes: true });
      };
      addEventListener('keydown', pressed, { capture: true, once: true });
    });
    return { elapsed };
  }, selector);
  await page.keyboard.press(key);
  return watch.evaluate(({ elapsed }) => elapsed);
}

/** The megabytes in use by a page and its workers together, once their garbage has been collected. */
export async function heapOf(page: Page): Promise<number> {
  const session = await page.context().newCDPSession(page);
  const workers: string[] = [];
  session.on('Target.attachedToTarget', ({ sessionId }) => workers.push(sessionId));
  await session.send('Target.setAutoAttach', {
    autoAttach: true,
    waitForDebuggerOnStart: false,
    flatten: false,
  });
  async function askWorker(sessionId: string, method: string): Promise<{ usedSize: number }> {
    const answer = new Promise<{ message: string }>((resolve) =>
      session.once('Target.receivedMessageFromTarget', resolve),
    );
    await session.send('Target.sendMessageToTarget', {
      sessionId,
      message: JSON.stringify({ id: 1, method }),
    });
    return JSON.parse((await answer).message).result;
  }
  await session.send('HeapProfiler.collectGarbage');
  let bytes = (await session.send('Runtime.getHeapUsage')).usedSize;
  for (const worker of workers) {
    await askWorker(worker, 'HeapProfiler.collectGarbage');
    bytes += (await askWorker(worker, 'Runtime.getHeapUsage')).usedSize;
  }
  await session.detach();
  return bytes / 1e6;
}
