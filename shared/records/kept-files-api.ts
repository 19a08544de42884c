import { z } from 'zod';
import { takes, takesFile } from '../base/endpoint';
import { keptEndingSchema, keptNameSchema } from './kept-files';

export const filesApi = {
  /** It gives the file's name once that is safe on disk, so that a record may then name it. */
  'files/keep': takesFile(z.object({ ending: keptEndingSchema })).gives<string>(),
  /** Null if the file is missing or altered. */
  'files/read': takes(z.object({ name: keptNameSchema })).gives<Blob | null>(),
};
