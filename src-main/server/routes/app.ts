import { uptime } from 'node:os';
import type { appApi } from '#shared/app/api/host';
import { InputError } from '#shared/base/input-error';
import manifest from '../../../package.json' with { type: 'json' };
import type { Routes } from '#shared/base/endpoint';
import { bootName } from '../../system/boot';
import type { Services } from './route';

let run: Promise<string> | undefined;
/** When the computer started, by this process's own timer, which is finer than the uptime. */
let boot = -Infinity;

function uptimeNow(): number {
  const [up, timer] = [uptime() * 1000, performance.now()];
  // The timer may stand still while the computer sleeps, and the uptime does not.
  if (Math.abs(timer - boot - up) > 2000) boot = timer - up;
  return Math.round(timer - boot);
}

export function appRoutes({ news, show, host, backups, changeFolder }: Services): Routes<typeof appApi> {
  return {
    'app/show': async ({ window }) => ({ address: await show(window) }),
    'app/take-file': ({ id }) => news.takeFile(id),
    'app/instant': async () => ({ run: await (run ??= bootName()), up: uptimeNow(), wall: Date.now() }),
    'app/about': () => ({
      version: manifest.version,
      folder: backups.library.folder,
      canAskFolder: !!host.askFolder,
    }),
    async 'app/change-folder'({ typed, move }) {
      if (typed !== undefined && host.askFolder) throw new InputError('Here a folder is chosen, not typed.');
      const title = move ? 'Choose where the library will be' : 'Choose the folder of a library';
      const folder = typed ?? (await host.askFolder?.(title)) ?? null;
      if (folder !== null) await changeFolder(folder, move);
    },
  };
}
