import { z } from 'zod';
import type { PhotoFile } from '../photos/files';
import { takesFile } from './endpoint';

export const photosApi = {
  /** The answer comes once the file is safe on disk, so an entry may then name it. `photoUrl` says where it is served. */
  'photos/add': takesFile(z.object({})).gives<PhotoFile>(),
};
