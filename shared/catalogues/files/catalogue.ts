// The form in which game data is stored: plain JSON, with whatever is false, empty or only for editors left out.

/** Goes up to a `scope`, then totals a `field` of what matches `childId` below it. */
export interface Query {
  field: string;
  scope: string;
  childId?: string;
  value: number;
  percentValue?: boolean;
  includeChildSelections?: boolean;
  includeChildForces?: boolean;
  traverseAssociationGroup?: boolean;
}

export interface Comparison extends Query {
  type: string;
  queryFromSelf?: boolean;
  /** Of a local group, which counts only the selections that pass these. */
  where?: Condition[];
  repeats?: number;
}

export interface ConditionGroup {
  type: string;
  members: Condition[];
  min?: number;
  max?: number;
  /** It asks to repeat its modifier, in a way that nothing describes. */
  repeating?: true;
}

export type Condition = Comparison | ConditionGroup;

export interface Repeat extends Query {
  repeats: number;
  roundUp?: boolean;
}

export interface Constraint extends Query {
  id: string;
  type: string;
  /** It counts what came through one link, and not the link's target through all. */
  perLink?: boolean;
  automatic?: boolean;
  negative?: boolean;
  message?: string;
}

export interface Change {
  type: string;
  field: string;
  value?: string;
  arg?: string;
  join?: string;
  position?: number;
  skipIfPresent?: string;
  scope?: string;
  affects?: string;
}

/** One change or a group of them, with when and how often they apply. */
export type StoredModifier = (Change | { members: StoredModifier[] }) & {
  when?: Condition[];
  repeats?: Repeat[];
};

export type Kind =
  | 'entry'
  | 'group'
  | 'force'
  | 'category'
  | 'profile'
  | 'rule'
  | 'infoGroup'
  | 'association'
  | 'currency'
  | 'publication';

/** Anything in a catalogue that has an id. With a `targetId` it is a link, whose `kind` is a guess at its target's. */
export interface Part {
  kind: Kind;
  id: string;
  name: string;
  targetId?: string;
  /** `unit`, `model`, `upgrade` or a subtype. */
  type?: string;
  hidden?: boolean;
  collective?: boolean;
  /** Other catalogues do not offer it. */
  unexported?: boolean;
  primary?: boolean;
  sortIndex?: number;
  step?: number;
  defaultAmount?: string;
  defaultSelectionEntryId?: string;
  defaultCostLimit?: number;
  page?: string;
  publicationId?: string;
  /** A rule's text, or a force's help. */
  description?: string;
  typeId?: string;
  typeName?: string;
  characteristics?: [typeId: string, name: string, value: string][];
  /** By currency. */
  costs?: Record<string, number>;
  constraints?: Constraint[];
  modifiers?: StoredModifier[];
  /** Of an association: which selections it may point at, and how many. */
  reach?: Query & { min: number; max?: number; joins?: boolean; when?: Condition[] };
  parts?: Part[];
  /** The names of the elements in it that mean nothing to us. */
  unknown?: string[];
}

/** Enough of a catalogue to list it, and to tell which others it needs. */
export interface Summary {
  id: string;
  name: string;
  revision: number;
  /** Its game system's id, which for a system is its own. */
  gameId: string;
  kind: 'system' | 'faction' | 'library';
  imports: { id: string; name: string; roots: boolean }[];
}

export interface Catalogue extends Summary {
  parts: Part[];
  /** What is offered only through links. */
  shared: Part[];
}

export function summaryOf({ id, name, revision, gameId, kind, imports }: Summary): Summary {
  return { id, name, revision, gameId, kind, imports };
}
