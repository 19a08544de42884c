import type { Point } from '#shared/table/point';

/** A figure, as the table shows it. */
export interface Token {
  /** Its letter. */
  id: string;
  name: string;
  side: number;
  colour: string;
  /** The name that its emblem is drawn from, where it has no photo. */
  emblem: string;
  profileId?: string;
  at: Point;
  /** Across its base, in inches. */
  size: number;
}
