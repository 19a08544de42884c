import { homedir } from 'node:os';
import { posix, win32 } from 'node:path';

/** Where this user's own files for the app live. It is the folder that Electron calls `userData`. */
export function appFolder(platform = process.platform, env = process.env, home = homedir()): string {
  if (env.SANDTABLE_APP_FOLDER) return env.SANDTABLE_APP_FOLDER;
  if (platform === 'win32')
    return win32.join(env.APPDATA || win32.join(home, 'AppData', 'Roaming'), 'Sandtable');
  if (platform === 'darwin') return posix.join(home, 'Library', 'Application Support', 'Sandtable');
  return posix.join(env.XDG_CONFIG_HOME || posix.join(home, '.config'), 'Sandtable');
}

/** Where the library is until another folder is chosen. */
export function defaultLibraryFolder(
  platform = process.platform,
  env = process.env,
  home = homedir(),
): string {
  return (platform === 'win32' ? win32 : posix).join(appFolder(platform, env, home), 'library');
}
