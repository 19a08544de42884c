import type { Component, Snippet } from 'svelte';
import type { Imported } from '#shared/formats/read-import';
import type { Army } from '#shared/library/records';

/** A preview is a dialog, which shows what was read and makes the one change that imports it. */
export interface PreviewProps<Kind extends Imported['kind']> {
  imported: Extract<Imported, { kind: Kind }>;
  /** The file's name without its ending, or empty for pasted text. */
  name: string;
  army?: Army;
  /** What there is to say of how the file was read, for the top of the dialog. */
  notice: Snippet;
  onback: () => void;
  onclose: () => void;
}

export const PREVIEWS: {
  [Kind in Imported['kind']]?: () => Promise<{ default: Component<PreviewProps<Kind>> }>;
} = {
  army: () => import('./ArmyPreview.svelte'),
  ruleSet: () => import('./RuleSetPreview.svelte'),
  collection: () => import('./collection/CollectionPreview.svelte'),
  roster: () => import('./roster/RosterPreview.svelte'),
  profiles: () => import('./ProfilesPreview.svelte'),
};
