import type { DateOrder, DecimalMark } from '../../base/locale';
import type { Row } from '../../files/sheets/sheet';
import type { Entry, TextField } from '../entry';
import type { Stage, Totals } from '../stages';
import type { Role } from './roles';

/** Where the name of a tab, or a section's heading, goes. */
export type GroupRole = TextField | 'field' | 'ignore';

export interface TableChoices {
  include?: boolean;
  /** The header's line, or null for none. */
  header?: number | null;
  /** By the column's index. */
  columns?: Record<number, Role>;
  /** Whether the row is an entry, by its line. */
  rows?: Record<number, boolean>;
}

/** What the user has changed in the preview. Whatever is left out is worked out from the sheet. */
export interface Choices {
  /** By the table's index in the plan. */
  tables?: Record<number, TableChoices>;
  decimal?: DecimalMark;
  dates?: DateOrder;
  /** Whether a stage is painted, by its name in lower case. */
  painted?: Record<string, boolean>;
  /** The quantity of a row whose quantity is blank. */
  blankQuantity?: number;
  /** The quantity of a row whose quantity is no number, such as "lots". */
  unclearQuantity?: number;
  tabs?: GroupRole;
  sections?: GroupRole;
}

export interface Column {
  /** As it was written, or `Column C` where there is none. */
  heading: string;
  role: Role;
  /** Its first few different values. */
  examples: string[];
}

export type SkipReason = 'title' | 'comment' | 'section' | 'total' | 'header' | 'aside' | 'chosen';

export const SKIP_LABELS: Record<SkipReason, string> = {
  title: 'Above the table',
  comment: 'A comment',
  section: 'A section heading',
  total: 'A total',
  header: 'The header again',
  aside: 'No entry',
  chosen: 'Left out by choice',
};

/** A total that the sheet states, beside the sum of the rows that it stands for. */
export interface TotalCheck {
  line: number;
  theirs: number;
  ours: number;
}

/** A tab, or one of several tables on it. */
export interface TablePlan {
  /** The tab's name; empty for text. */
  name: string;
  /** Why it is not imported, or null if it is. */
  leftOut: string | null;
  header: number | null;
  /** The first rows, from which to pick another header. */
  top: Row[];
  columns: Column[];
  skipped: { line: number; reason: SkipReason; text: string }[];
  checks: TotalCheck[];
}

/** Where a row is in the file. */
export interface RowPlace {
  table: number;
  line: number;
}

export const rowKey = ({ table, line }: RowPlace): string => `${table}:${line}`;

/** An entry as a row gives it. Its stage ids are the plan's own. */
export type Draft = Omit<Entry, 'kind' | 'id' | 'photos' | 'profiles' | 'lineage' | 'deletedAt'> & {
  table: number;
  line: number;
  /** The id under which it was exported. */
  id?: string;
  /** What its cells were when it was exported. */
  check?: string;
  /** What the row is silent on, and a matching entry therefore keeps. */
  assumed: ('quantity' | 'stages' | 'ownership')[];
};

export interface PlannedStage extends Stage {
  /** How far along it is, from 0 to 100, which places it among the user's stages. */
  rank: number;
  /** False where `painted` is only a guess. */
  sure: boolean;
}

/** Something that the sheet does not settle. The plan shows the first answer, and cannot be imported until one is chosen. */
export type Question = { text: string } & (
  | { choice: 'dates'; answers: { value: DateOrder; label: string }[]; usual?: DateOrder }
  | { choice: 'unclearQuantity'; answers: { value: number; label: string }[] }
);

/** All that an import would do. It is plain data, so a worker can make it. */
export interface Plan {
  tables: TablePlan[];
  stages: PlannedStage[];
  drafts: Draft[];
  totals: Totals;
  /** The sign on the prices, or empty if they have none or several. */
  currency: string;
  questions: Question[];
  warnings: string[];
}
