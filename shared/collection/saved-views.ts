import { z } from 'zod';
import { InputError } from '../base/input-error';
import type { Change } from '../records/changes';
import { settingRecord, type Setting } from '../records/settings';

const savedViewSchema = z.object({
  name: z.string(),
  tab: z.string(),
  /** What `encodeView` gives. */
  query: z.array(z.tuple([z.string(), z.string()])),
  columns: z.array(z.string()).nullable(),
});

export type SavedView = z.infer<typeof savedViewSchema>;

export const SAVED_VIEWS: Setting<SavedView[]> = {
  id: 'collection-views',
  schema: z.array(savedViewSchema),
  initial: [],
};

/** It replaces any view of the same name. */
export function saveView(view: SavedView, views: readonly SavedView[]): Change {
  const name = view.name.trim();
  if (!name) throw new InputError('Give the view a name.');
  const saved = [...views.filter((other) => other.name !== name), { ...view, name }];
  saved.sort((a, b) => a.name.localeCompare(b.name));
  return { label: `Save the view ${name}`, put: [settingRecord(SAVED_VIEWS, saved)], remove: [] };
}

export function deleteView(name: string, views: readonly SavedView[]): Change {
  const left = views.filter((view) => view.name !== name);
  return { label: `Delete the view ${name}`, put: [settingRecord(SAVED_VIEWS, left)], remove: [] };
}
