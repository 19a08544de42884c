import type { Records } from '#shared/library/records';

/** Something that the palette can find. */
export interface Findable {
  /** What sort of thing it is, in a word. */
  sort: string;
  title: string;
  /** Shown after the title, and searched as well. */
  detail?: string;
  /** Gives it an emblem. */
  colour?: string;
  keys?: string;
  /** A link, or what to do. */
  to: string | (() => void);
}

/** What the palette searches beside screens and commands. Each is loaded when the palette first opens. */
export const SOURCES: readonly (() => Promise<{ findables(records: Records): Findable[] }>)[] = [
  () => import('../armies/findables'),
  () => import('../campaigns/findables'),
  () => import('../collection/findables'),
  () => import('../events/findables'),
  () => import('../play/findables'),
  () => import('../rules/findables'),
  () => import('../lab/findables'),
];
