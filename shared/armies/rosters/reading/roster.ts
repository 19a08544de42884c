// A roster as it is in every version, once their differences are gone. All text is tidy, and free of markup.

export interface RosterProfile {
  /** What its game calls profiles of this sort: "Unit", "Ranged Weapons", "Abilities". */
  kind: string;
  name: string;
  values: { label: string; value: string }[];
}

export interface Holder {
  name: string;
  notes: string;
  /** Its own alone, by the id of each type of cost. */
  costs: Map<string, number>;
  profiles: RosterProfile[];
  rules: { name: string; text: string }[];
}

export interface Selection extends Holder {
  /** Empty where the file gives none. */
  id: string;
  /** What it is in its catalogue. */
  entryId: string;
  customName: string;
  /** `unit`, `model`, `upgrade`, or any other word. */
  type: string;
  /** A total: the shields of twenty warriors are twenty. */
  number: number;
  /** The number that the file gave, where that counts nothing, as -5 and 1.5 do. */
  misnumbered?: number;
  role: string;
  categories: string[];
  selections: Selection[];
}

export interface RosterForce extends Holder {
  catalogue: string;
  /** 0 for one that is inside no other. */
  depth: number;
  selections: Selection[];
}

export interface Roster extends Holder {
  id: string;
  system: string;
  /** The names of the types of cost, by id. The roster's `costs` are its declared totals. */
  currencies: Map<string, string>;
  limits: Map<string, number>;
  /** Each is followed by those inside it. */
  forces: RosterForce[];
}

/** A selection and all that is inside it, parents first. */
export function flatten(selection: Selection): Selection[] {
  return [selection, ...selection.selections.flatMap(flatten)];
}

/** A sentence for each part of a selection whose number counts nothing. */
export function misnumberings(top: Selection): string[] {
  return flatten(top)
    .filter(({ misnumbered }) => misnumbered !== undefined)
    .map(
      ({ name, number, misnumbered }) =>
        `The roster gives ${misnumbered} as the number of "${name}", and it is taken as ${number}. Check that line.`,
    );
}
