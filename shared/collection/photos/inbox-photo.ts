import { z } from 'zod';
import { idSchema } from '../../records/ids';
import { deletedAt, type RecordKind } from '../../records/kinds';
import { photoSchema } from '../entry';
import { photoFilesOf } from './files';

/** A photo that waits to be given to an entry. */
export const inboxPhotoSchema = z.object({
  kind: z.literal('inboxPhoto'),
  id: idSchema,
  /** The name of the file that it came from. */
  name: z.string(),
  /** The folders that it came in, the outermost first. */
  folders: z.array(z.string()).optional(),
  photo: photoSchema,
  deletedAt,
});

export type InboxPhoto = z.infer<typeof inboxPhotoSchema>;

declare module '../../records/records' {
  interface RecordTypes {
    inboxPhoto: InboxPhoto;
  }
}

export const inboxPhotoKind: RecordKind<InboxPhoto> = {
  noun: 'photo',
  files: { noun: 'file', names: ({ photo }) => photoFilesOf({ photos: [photo] }) },
  links: [],
};
