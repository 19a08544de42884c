// What a list comes to. `evaluate` makes it.
import type { Labels } from './list';

/** Amounts by the id of their currency. One that is not there is 0. */
export type Costs = Record<string, number>;

export interface Currency {
  id: string;
  name: string;
  /** What the whole list spends. */
  total: number;
  limit?: number;
  /** The data uses it for its own bookkeeping, or for another way of playing. */
  hidden: boolean;
}

export interface Printed {
  page: string;
  publication?: { id: string; name: string };
}

interface Profile extends Printed {
  id: string;
  name: string;
  /** What its game calls profiles of this sort: "Unit", "Ranged Weapons". */
  kind: string;
  kindId: string;
  values: { id: string; label: string; value: string }[];
}

interface Rule extends Printed {
  id: string;
  name: string;
  text: string;
}

export interface Info {
  profiles: Profile[];
  rules: Rule[];
}

export interface Category {
  id: string;
  name: string;
  primary: boolean;
  /** The data counts by it, and does not show it as a keyword. */
  hidden: boolean;
}

interface Chosen extends Labels {
  /** That of its choice in the list. */
  id: string;
  /** Its key among the options of its parent. */
  entry: string;
  /** What a roster calls it, as `entryId`. */
  path: string;
  name: string;
  hidden: boolean;
  /** The data does not have it, and it costs nothing. */
  gone: boolean;
  /** Its own alone, for all of its number. */
  costs: Costs;
  /** With all that is inside it. */
  total: Costs;
  selections: Selection[];
  /** Worked out when first asked for. */
  details(): Info & Printed;
}

export interface Selection extends Chosen {
  /** `unit`, `model`, `upgrade`, or a subtype such as `mount`. */
  type: string;
  /** For each one of its parent. */
  amount: number;
  /** In all: the shields of twenty warriors are twenty. */
  number: number;
  /** The innermost that it was chosen from. */
  group?: { path: string; name: string };
  categories: Category[];
  /** The ids of the units that it has joined. */
  joins: string[];
}

interface Role extends Labels {
  id: string;
  name: string;
  hidden: boolean;
  details(): Info;
}

export interface Force extends Chosen {
  catalogue: { id: string; name: string; revision: number };
  /** Its slots, in order. A unit sits in that of its primary category. */
  roles: Role[];
  forces: Force[];
}

export interface Problem {
  severity: 'error' | 'warning' | 'info';
  /** A sentence that can stand alone. */
  text: string;
  /** The id of the selection or force where it is mended. It is empty for the list as a whole. */
  at: string;
  /** The key of the option, group, role or child force there, if it is about one of those. */
  option?: string;
  /** The id of the unit that `at` is in. */
  unit?: string;
  cause:
    | { kind: 'hidden' | 'gone' | 'misplaced' | 'attachment' | 'message' | 'unknown' }
    | { kind: 'overspent'; currency: string }
    | {
        kind: 'tooFew' | 'tooMany';
        of: 'list' | 'force' | 'entry' | 'group' | 'category';
        entryId: string;
        role?: string;
        limit: { ownerId: string; id: string; scope: string };
      };
}

export interface Evaluation {
  currencies: Currency[];
  forces: Force[];
  /** Errors come first. */
  problems: Problem[];
  /** The names of the choices and catalogues that the data does not have. */
  missing: string[];
}
