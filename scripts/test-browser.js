import { existsSync, readFileSync } from 'node:fs';
import { inProject, run, runTool } from './programs.js';

function isRootOnDebian() {
  if (process.getuid?.() !== 0 || !existsSync('/etc/os-release')) return false;
  return /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));
}

function installFromDebian(packages) {
  const options = { env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } };
  // One unreachable source fails the update, though Debian's own lists may have come.
  run('apt-get', ['update', '-qq'], options);
  const flags = ['-y', '-qq', '-o', 'DPkg::Lock::Timeout=300'];
  return run('apt-get', ['install', ...flags, ...packages], options);
}

/** Sees that the tests have a browser: an installed one, else Debian's, else Playwright's. Says whether they do. */
export async function installBrowser() {
  const { runnerImport } = await import('vite');
  const { module } = await runnerImport(inProject('src-main/hosts/browser/find-browser.ts'));
  const { chromium } = await import('@playwright/test');
  const hasBrowser = Boolean(module.findBrowser()) || existsSync(chromium.executablePath());
  if (!isRootOnDebian())
    return hasBrowser || runTool('@playwright/test', ['install', '--no-shell', 'chromium']);
  if (hasBrowser && existsSync('/usr/bin/chromium-headless-shell')) return true;
  console.log('Installing Chromium for the tests…');
  return installFromDebian(['chromium', 'chromium-headless-shell']) || hasBrowser;
}
