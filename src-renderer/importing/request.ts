import type { Army } from '#shared/library/records';

/** How an import starts. With no file, the dialog asks for one, or for pasted text. */
export interface ImportRequest {
  file?: File;
  /** The army to add to, whose rule set the table must then be for. */
  army?: Army;
}
