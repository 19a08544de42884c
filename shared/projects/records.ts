import { z } from 'zod';
import { clockSchema } from '../base/clock';
import { dateSchema } from '../collection/entry';
import { idSchema } from '../records/ids';
import { deletedAt, type RecordKind } from '../records/kinds';

export const PURCHASE_SORTS = ['paints', 'tools', 'books', 'other'] as const;

const daySchema = z.string().regex(/^\d{4}-\d\d-\d\d$/);

export const projectSchema = z.object({
  kind: z.literal('project'),
  id: idSchema,
  name: z.string(),
  /** Each with all of its figures. */
  entryIds: z.array(idSchema),
  /** It also has whatever this army needs, as the army now is. */
  armyId: idSchema.optional(),
  /** The pace so far is measured from this day. */
  begun: daySchema,
  due: daySchema.optional(),
  notes: z.string().optional(),
  deletedAt,
});

/** A spell of painting. What moved on in it is in the entries' own histories, as the moves that name it. */
export const sessionSchema = z.object({
  kind: z.literal('session'),
  id: idSchema,
  name: z.string(),
  on: daySchema,
  minutes: z.int().min(0),
  /** Only until it is finished. Meanwhile it counts for nothing. */
  clock: clockSchema.optional(),
  projectId: idSchema.optional(),
  /**
   * The figures that share its time. A split can leave an entry part of one. An entry that is deleted for good
   * leaves null, so that the others do not inherit its time.
   */
  work: z.array(z.object({ entryId: idSchema.nullable(), figures: z.number().positive() })),
  deletedAt,
});

/** Something for the hobby that is neither an entry nor a pot on the rack. */
export const purchaseSchema = z.object({
  kind: z.literal('purchase'),
  id: idSchema,
  name: z.string(),
  sort: z.enum(PURCHASE_SORTS),
  /** It is on the shopping list, and nothing has been spent yet. */
  wanted: z.literal(true).optional(),
  price: z.number().min(0).optional(),
  bought: dateSchema.optional(),
  deletedAt,
});

export type Project = z.infer<typeof projectSchema>;
export type Session = z.infer<typeof sessionSchema>;
export type Purchase = z.infer<typeof purchaseSchema>;

declare module '../records/records' {
  interface RecordTypes {
    project: Project;
    session: Session;
    purchase: Purchase;
  }
}

export const projectKind: RecordKind<Project> = {
  noun: 'project',
  links: [
    {
      to: 'entry',
      ids: ({ entryIds }) => entryIds,
      without: (project, gone) => ({ ...project, entryIds: project.entryIds.filter((id) => !gone.has(id)) }),
    },
    {
      to: 'army',
      ids: ({ armyId }) => [armyId ?? null],
      without: (project) => ({ ...project, armyId: undefined }),
    },
  ],
};

export const sessionKind: RecordKind<Session> = {
  noun: 'painting session',
  links: [
    {
      to: 'entry',
      ids: ({ work }) => work.map(({ entryId }) => entryId),
      without: (session, gone) => ({
        ...session,
        work: session.work.map((part) => (gone.has(part.entryId ?? '') ? { ...part, entryId: null } : part)),
      }),
    },
    {
      to: 'project',
      ids: ({ projectId }) => [projectId ?? null],
      without: (session) => ({ ...session, projectId: undefined }),
    },
  ],
};
