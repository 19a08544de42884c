import { z } from 'zod';
import { idSchema } from '../records/ids';
import type { RecordKind } from '../records/kinds';

/** What a spreadsheet said when it was last imported, so that the next import can tell who changed what. */
export const sheetMemorySchema = z.object({
  kind: z.literal('sheetMemory'),
  id: idSchema,
  /** The file's name, which is only a hint. Pasted rows have none. */
  name: z.string(),
  /** Its headings, folded. */
  columns: z.array(z.string()),
  /** The id of the stage that each of its words stood for, since a stage can be renamed. */
  stages: z.array(z.tuple([z.string(), idSchema])),
  /** The rows, packed into one text. Only an import unpacks it, so it costs a launch next to nothing. */
  packed: z.string(),
});

export type SheetMemory = z.infer<typeof sheetMemorySchema>;

declare module '../records/records' {
  interface RecordTypes {
    sheetMemory: SheetMemory;
  }
}

/** It outlives the entries that it names, so that one which was deleted for good is not imported again. */
export const sheetMemoryKind: RecordKind<SheetMemory> = { noun: 'memory of the sheet', links: [] };
