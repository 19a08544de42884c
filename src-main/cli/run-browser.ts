import { findBrowser } from '../hosts/browser/find-browser';
import { afterLastWindow } from '../hosts/browser/last-window';
import { startBrowserHost } from '../hosts/browser/start';
import { createWindows } from '../hosts/browser/window';
import { LibraryInUse } from '../store/lock';
import { builtRenderer } from '../system/built';
import type { Cli } from './conventions';

const announce = (cli: Cli, address: string): void => cli.print({ address }, () => address);

async function joinRunningApp(cli: Cli, running: LibraryInUse, window: boolean): Promise<void> {
  const { address } = await running.call('app/show', { window });
  cli.warn(`Sandtable already has ${cli.library} open.`);
  if (address) announce(cli, address);
}

/** Runs the browser host until it is stopped by a signal or, if it opens a window, until the last one closes. */
export async function runBrowserHost(cli: Cli, window: boolean): Promise<void> {
  const { library } = cli;
  // A mistaken SANDTABLE_BROWSER is refused before anything is opened.
  if (window) findBrowser();
  const windows = createWindows(library);
  const openWindow = (address: string): void =>
    windows.open(address, (why) => cli.warn(`${why} Open this address in a browser: ${address}`));

  let stop: (why: 'signal' | 'windows gone') => void;
  const stopped = new Promise<Parameters<typeof stop>[0]>((resolve) => (stop = resolve));
  const onWindows = window ? afterLastWindow(() => stop('windows gone')) : undefined;
  const options = { library, renderer: builtRenderer, onWindows, openWindow, withWindow: window };
  const host = await startBrowserHost(options).catch((error: unknown) => {
    if (error instanceof LibraryInUse) return error;
    windows.close();
    throw error;
  });
  if (host instanceof LibraryInUse) return joinRunningApp(cli, host, window);

  // A signal may come twice, from the terminal and from npm, and the second must not cut the closing short.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => stop('signal'));
  announce(cli, host.address);

  await host.close((await stopped) === 'windows gone');
  windows.close();
}
