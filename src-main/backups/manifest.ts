import { z } from 'zod';

/** The one member of a `.sandtable` file that a library's folder lacks. It saves reading the rest. */
export const MANIFEST = 'contents.json';

const count = z.int().min(0);

export const manifestSchema = z.object({
  madeAt: z.iso.datetime(),
  revision: count,
  holdings: z.object({
    entries: count,
    figures: count,
    profiles: count,
    armies: count,
    games: count,
    photos: count,
    // A file of format 1 counts none of these.
    paints: count.default(0),
    recipes: count.default(0),
    projects: count.default(0),
    sessions: count.default(0),
    events: count.default(0),
    campaigns: count.default(0),
    results: count.default(0),
  }),
  /** The names of the photos and other kept files that it needs, whether or not it holds them. */
  photos: z.array(z.string()),
  /** Those that it holds. A zip's list of its members has no checksum, so this shows one that is lost. */
  held: z.array(z.string()),
});

export type Manifest = z.infer<typeof manifestSchema>;
