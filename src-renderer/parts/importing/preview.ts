import type { Snippet } from 'svelte';
import type { Imported } from '#shared/app/read-import';
import type { Army } from '#shared/armies/records';

/** A collection's sheets only pass through the window from one worker to another, which is far quicker as text. */
export type Previewed =
  Exclude<Imported, { kind: 'collection' }> | { kind: 'collection'; sheetsJson: string };

/** A preview is a dialog, which shows what was read and makes the one change that imports it. */
export interface PreviewProps<Kind extends Imported['kind']> {
  imported: Extract<Previewed, { kind: Kind }>;
  /** The file's name without its ending, or empty for pasted text. */
  name: string;
  army?: Army;
  /** What there is to say of how the file was read, for the top of the dialog. */
  notice: Snippet;
  /** Reads the same thing again as a collection, where its kind was a guess. */
  oncollection?: () => void;
  onback: () => void;
  onclose: () => void;
}
