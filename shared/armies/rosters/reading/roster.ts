import type { Selection } from './tree';

// A roster as it is in every version, once their differences are gone, and before its costs are made sense of.

export interface Holder extends Pick<Selection, 'name' | 'notes' | 'profiles' | 'rules'> {
  /** As the file gives them, by the id of each type of cost. */
  costs: Map<string, number>;
}

export interface GivenSelection extends Holder, Omit<Selection, 'costs' | 'selections'> {
  selections: GivenSelection[];
}

export interface RosterForce extends Holder {
  catalogue: string;
  /** 0 for one that is inside no other. */
  depth: number;
  selections: GivenSelection[];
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
