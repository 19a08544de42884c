import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { appFolder } from '../folders';
import { browserFlags, findBrowser } from './find-browser';

export interface Windows {
  /** Opens another window. Calls `failed` with the reason if it cannot. */
  open(address: string, failed: (why: string) => void): void;
  /** Ends the browsers that this started. On macOS one outlives its last window. */
  close(): void;
}

/** App-style windows of an installed browser. Each library has a profile, so closing one leaves another's alone. */
export function createWindows(library: string): Windows {
  const name = createHash('sha256').update(library).digest('hex').slice(0, 16);
  const profile = join(appFolder(), 'browser-profiles', name);
  const closing = new AbortController();

  return {
    open(address, failed) {
      const executable = findBrowser();
      if (!executable) return failed('No Chrome, Chromium or Edge was found.');
      // Without --test-type, a bar in the window warns of the flag that keeps the browser off the network.
      const flags = [
        `--app=${address}`,
        '--hide-crash-restore-bubble',
        '--disable-features=Translate',
        '--test-type',
      ];
      // After the first time, the browser remembers the size that the user left it at.
      if (!existsSync(profile)) flags.push('--window-size=1280,800');
      // With no pipe to us, the window outlives a host that is killed, and can say so.
      const browser = spawn(executable, [...flags, ...browserFlags(profile)], {
        stdio: 'ignore',
        signal: closing.signal,
      });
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
