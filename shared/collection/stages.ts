import { z } from 'zod';
import { idSchema } from '../records/ids';
import type { Records } from '../records/records';
import { readSetting, type Setting } from '../records/settings';
import { quantityOf, type Entry } from './entry';

const stageSchema = z.object({ id: idSchema, name: z.string(), painted: z.boolean() });

export type Stage = z.infer<typeof stageSchema>;

/** The user's painting stages, first to last. Put it in the same change as any entries that a new stage is for. */
export const STAGES: Setting<Stage[]> = {
  id: 'stages',
  schema: z.array(stageSchema).min(1),
  initial: [
    { id: 'unpainted', name: 'Unpainted', painted: false },
    { id: 'assembled', name: 'Assembled', painted: false },
    { id: 'primed', name: 'Primed', painted: false },
    { id: 'painted', name: 'Painted', painted: true },
  ],
};

/** The library's stages, or none while it has no entries and the usual stages are only an offer. */
export function stagesInUse(records: Records): Stage[] {
  const stages = readSetting(records, STAGES);
  const unused =
    stages === STAGES.initial && records.all('entry').length + records.binned('entry').length === 0;
  return unused ? [] : stages;
}

export function paintedOf(entry: Pick<Entry, 'counts'>, stages: readonly Stage[]): number {
  let painted = 0;
  for (const stage of stages) if (stage.painted) painted += entry.counts[stage.id] ?? 0;
  return painted;
}

export interface Totals {
  entries: number;
  /** Owned figures only, as is `painted`. */
  figures: number;
  painted: number;
}

export function totalsOf(
  entries: readonly Pick<Entry, 'counts' | 'ownership'>[],
  stages: readonly Stage[],
): Totals {
  const totals = { entries: entries.length, figures: 0, painted: 0 };
  for (const entry of entries) {
    if (entry.ownership !== 'owned') continue;
    totals.figures += quantityOf(entry);
    totals.painted += paintedOf(entry, stages);
  }
  return totals;
}
