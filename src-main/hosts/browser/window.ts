import { spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { messageOf } from '#shared/base/failure';
import { appFolder } from '../../system/folders';
import { browserFlags, findBrowser, snapFolder } from './find-browser';
import { keyOf, writePrivately } from './private-files';

export interface Windows {
  /** Opens another window. Calls `failed` with the reason if it cannot. */
  open(address: string, failed: (why: string) => void): void;
  /** Ends the browsers that this started. On macOS one outlives its last window. */
  close(): void;
}

/** Every user of a computer can read a command line, so the browser is given a private page that leads on. */
function pageLeadingTo(address: string, profile: string): string {
  const page = join(profile, 'Sandtable.html');
  const onward = `<script>location.replace(${JSON.stringify(address)})</script>`;
  writePrivately(
    page,
    `<!doctype html><meta name="color-scheme" content="light dark"><title>Sandtable</title>${onward}`,
  );
  return pathToFileURL(page).href;
}

/** Each library has a profile, so closing one's windows leaves another's alone. */
function windowFlags(executable: string, library: string, address: string): string[] {
  const profile = join(snapFolder(executable) ?? appFolder(), 'browser-profiles', keyOf(library));
  // After the first time, the browser remembers the size that the user left it at.
  const size = existsSync(profile) ? [] : ['--window-size=1280,800'];
  return [
    `--app=${pageLeadingTo(address, profile)}`,
    '--hide-crash-restore-bubble',
    '--disable-features=Translate',
    // Without this, a bar in the window warns of the flag that keeps the browser off the network.
    '--test-type',
    ...size,
    ...browserFlags(profile),
  ];
}

/** App-style windows of an installed browser. */
export function createWindows(library: string): Windows {
  const closing = new AbortController();

  return {
    open(address, failed) {
      const executable = findBrowser();
      if (!executable) return failed('No Chrome, Chromium or Edge was found.');
      let flags: string[];
      try {
        flags = windowFlags(executable, library, address);
      } catch (error) {
        return failed(`The browser's profile could not be made (${messageOf(error)}).`);
      }
      // With no pipe to us, the window outlives a host that is killed, and can say so.
      const browser = spawn(executable, flags, { stdio: 'ignore', signal: closing.signal });
      const report = (why: string): void => void (closing.signal.aborted || failed(`${executable} ${why}.`));
      browser.on('error', (error) => report(`would not start (${error.message})`));
      // It exits with 0 at once when it hands the window to a browser that already has the profile open.
      browser.on(
        'exit',
        (code, signal) => code === 0 || report(`stopped (${signal ?? `exit code ${code}`})`),
      );
      browser.unref();
    },
    close: () => closing.abort(),
  };
}
