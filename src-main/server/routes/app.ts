import type { appApi } from '#shared/app/api/host';
import { InputError } from '#shared/base/input-error';
import manifest from '../../../package.json' with { type: 'json' };
import type { Routes } from '#shared/base/endpoint';
import type { Services } from './route';

export function appRoutes({ news, show, host, backups, changeFolder }: Services): Routes<typeof appApi> {
  return {
    'app/show': async ({ window }) => ({ address: await show(window) }),
    'app/take-file': ({ id }) => news.takeFile(id),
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
