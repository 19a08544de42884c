import { chmodSync, existsSync, mkdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { snapFolder } from '../../../../../src-main/hosts/browser/find-browser';
import { browserPdf } from '../../../../../src-main/hosts/browser/pdf';
import { startBrowserHost } from '../../../../../src-main/hosts/browser/start';
import { createWindows } from '../../../../../src-main/hosts/browser/window';
import { folderWith } from '../../../support/folder';
import { filesIn } from '../../../support/library';

/** A home with a browser in it that only notes what it was started with. */
function homeWithBrowser(comment = '') {
  const home = folderWith({
    browser: `#!/bin/sh\n# ${comment}\n{ printf '%s\\n' "$@"; env; } > "$0.tmp" && mv "$0.tmp" "$0.given"`,
  });
  chmodSync(join(home, 'browser'), 0o755);
  vi.stubEnv('HOME', home);
  vi.stubEnv('SANDTABLE_BROWSER', join(home, 'browser'));
  vi.stubEnv('SANDTABLE_APP_FOLDER', join(home, '.config'));
  onTestFinished(vi.unstubAllEnvs);
  return { home, given: () => vi.waitFor(() => readFileSync(join(home, 'browser.given'), 'utf8'), 10_000) };
}

describe.skipIf(process.platform === 'win32')("the host's token", () => {
  test('is on no command line, not in the library, and only in files that others cannot read', async () => {
    const { home, given } = homeWithBrowser();
    const library = join(home, 'library');
    const host = await startBrowserHost({ library, renderer: library, openWindow() {} });
    onTestFinished(() => host.close());
    const token = new URL(host.address).searchParams.get('token');
    createWindows(library).open(host.address, expect.unreachable);

    expect(await given()).not.toContain(token);
    const page = fileURLToPath(/^--app=(.*)/m.exec(await given())[1]);
    expect(readFileSync(page, 'utf8')).toContain(host.address);
    const holders = Object.entries(filesIn(home)).filter(([, text]) => text.includes(token));
    expect(holders).toHaveLength(2);
    for (const [path] of holders) {
      expect(path).toMatch(/^\.config/);
      expect([path, dirname(path)].map((it) => statSync(join(home, it)).mode & 0o077)).toEqual([0, 0]);
    }
  });

  test('is not given to the browser that prints when it starts', async () => {
    const { given } = homeWithBrowser();
    await expect(browserPdf(vi.fn(), { path: '/print.html' })).rejects.toThrow('stopped');
    expect(await given()).toContain('--remote-debugging-pipe');
    expect(await given()).not.toContain('token=');
  });
});

describe.skipIf(process.platform === 'win32')('a browser that is a snap', () => {
  test('has its profile in a folder that is not hidden', async () => {
    const { home, given } = homeWithBrowser('exec /snap/bin/chromium "$@"');
    createWindows('library').open('http://127.0.0.1:1/', expect.unreachable);
    expect(await given()).toContain(`--user-data-dir=${home}/snap/chromium/common/sandtable/`);
    expect(existsSync(join(home, '.config'))).toBe(false);
  });

  test('is known by its link, too', () => {
    const root = folderWith({ snap: '' });
    mkdirSync(join(root, 'bin'));
    symlinkSync(join(root, 'snap'), join(root, 'bin/chromium'));
    expect(snapFolder(join(root, 'bin/chromium'), '/home/a')).toBe('/home/a/snap/chromium/common/sandtable');
    expect(snapFolder(process.execPath)).toBeUndefined();
  });
});
