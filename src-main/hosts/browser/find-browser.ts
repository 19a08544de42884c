import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, delimiter, join } from 'node:path';
import { InputError } from '#shared/base/input-error';

const commands = [
  'google-chrome-stable',
  'google-chrome',
  'chromium',
  'chromium-browser',
  'microsoft-edge-stable',
  'microsoft-edge',
];
const macApps = ['Google Chrome', 'Chromium', 'Microsoft Edge'];
const windowsPrograms = [
  'Google/Chrome/Application/chrome.exe',
  'Chromium/Application/chrome.exe',
  'Microsoft/Edge/Application/msedge.exe',
];

/** Each name under each folder, the first name's first. */
function under(folders: (string | undefined)[], names: string[]): string[] {
  return names.flatMap((name) => folders.flatMap((folder) => (folder ? [join(folder, name)] : [])));
}

function usualPlaces(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string[] {
  if (platform === 'win32') {
    return under([env.LOCALAPPDATA, env.PROGRAMFILES, env['PROGRAMFILES(X86)']], windowsPrograms);
  }
  const onPath = under(env.PATH?.split(delimiter) ?? [], commands);
  if (platform !== 'darwin') return onPath;
  const programs = macApps.map((name) => `${name}.app/Contents/MacOS/${name}`);
  return [...under(['/Applications', env.HOME && join(env.HOME, 'Applications')], programs), ...onPath];
}

/** The path of an installed Chrome, Chromium or Edge, if there is one. */
export function findBrowser(env = process.env, platform = process.platform): string | undefined {
  const chosen = env.SANDTABLE_BROWSER;
  if (!chosen) return usualPlaces(env, platform).find((path) => existsSync(path));
  if (existsSync(chosen)) return chosen;
  throw new InputError(
    `SANDTABLE_BROWSER names ${chosen}, which does not exist. Set it to the full path of Chrome, Chromium or Edge, or unset it.`,
  );
}

/** Ubuntu's `chromium-browser` is a short script that runs the snap. */
const LONGEST_SCRIPT = 20_000;

/** Where a browser that is a snap, as Ubuntu's Chromium is, can keep a profile. It is barred from hidden folders. */
export function snapFolder(executable: string, home = homedir()): string | undefined {
  const snap =
    basename(realpathSync(executable)) === 'snap'
      ? basename(executable)
      : statSync(executable).size < LONGEST_SCRIPT &&
        /\/snap\/bin\/([\w-]+)/.exec(readFileSync(executable, 'utf8'))?.[1];
  return snap ? join(home, 'snap', snap, 'common', 'sandtable') : undefined;
}

/** Keep a browser from asking questions or going to the network of its own accord. */
export const quietFlags = [
  '--no-first-run',
  '--no-default-browser-check',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-extensions',
  '--disable-sync',
  '--disable-quic',
  '--no-proxy-server',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];

/** The flags for a browser of our own, which shares nothing with the one that the user browses with. */
export function browserFlags(profile: string): string[] {
  return [
    ...quietFlags,
    `--user-data-dir=${profile}`,
    // The profile holds no passwords, so there is no call to unlock the system's keyring.
    '--password-store=basic',
    '--use-mock-keychain',
    // Chromium refuses to start as root with its sandbox on.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(process.env.SANDTABLE_BROWSER_FLAGS?.split(' ').filter(Boolean) ?? []),
  ];
}
