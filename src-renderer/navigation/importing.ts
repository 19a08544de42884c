import type { Army } from '#shared/armies/records';

/** How an import starts. With no source, the dialog asks for one. */
export interface ImportRequest {
  /** A file, or pasted text. */
  source?: File | string;
  /** The army to add to, whose rule set the table must then be for. */
  army?: Army;
}
