import { z } from 'zod';
import { takes, takesFile } from '../../base/endpoint';
import type { PhotoFile } from './files';

export const photosApi = {
  /** The answer comes once the file is safe on disk, so an entry may then name it. `photoUrl` says where it is served. */
  'photos/add': takesFile(z.object({})).gives<PhotoFile>(),
  /** For each photo's address, one that holds the picture itself; or the same one again, if it is large or missing. */
  'photos/inline': takes(z.object({ urls: z.array(z.string()).max(200) })).gives<string[]>(),
};
