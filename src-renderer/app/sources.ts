import type { Records } from '#shared/records/records';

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
  () => import('../screens/armies/findables'),
  () => import('../screens/events/campaigns/findables'),
  () => import('../screens/collection/findables'),
  () => import('../screens/events/findables'),
  () => import('../screens/play/findables'),
  () => import('../screens/rules/findables'),
  () => import('../screens/lab/findables'),
];
