import { z } from 'zod';
import { photoSchema } from '../collection/entry';
import { photoFilesOf } from '../collection/photos/files';
import { idSchema } from '../records/ids';
import type { RecordKind } from '../records/kinds';

export const LONGEST_CAPTION = 500;

/** `start`, `end`, or a turn's number. It names no step, so what is put there outlasts an undo. */
const part = z.string().regex(/^(start|end|\d+)$/);

/** What the user has added to a game's report. The rest is worked out from the game whenever it is shown. */
export const reportSchema = z.object({
  kind: z.literal('report'),
  id: idSchema,
  gameId: idSchema,
  /** Its title. */
  name: z.string(),
  commentary: z.array(z.object({ part, text: z.string() })),
  /** `facts` are those of the sentence that it replaces, and it is used only while they hold. No text leaves it out. */
  rewritten: z.array(z.object({ part, facts: z.string(), text: z.string() })),
  photos: z.array(photoSchema.extend({ part, caption: z.string().max(LONGEST_CAPTION) })),
});

export type ReportRecord = z.infer<typeof reportSchema>;
export type ReportPhoto = ReportRecord['photos'][number];
export type Rewrite = ReportRecord['rewritten'][number];

declare module '../records/records' {
  interface RecordTypes {
    report: ReportRecord;
  }
}

export const reportKind: RecordKind<ReportRecord> = {
  noun: 'battle report',
  links: [{ to: 'game', ids: ({ gameId }) => [gameId] }],
  files: { noun: 'photo', names: photoFilesOf },
};
