// A list as text says less than a roster does. Every layout is read into this, and every form is written from it.
import { groupsOf } from '../../base/groups';
import type { RosterProfile } from '../rosters/reading/tree';

export interface Gear {
  name: string;
  /** Between all who carry it. */
  count: number;
  profile?: RosterProfile;
}

export interface Model {
  name: string;
  count: number;
  gear: Gear[];
  profile?: RosterProfile;
}

/** A unit or a setting. */
interface OfForce {
  /** Which of the list's `others` it is in, from 1. Without this, it is in the first force. */
  force?: number;
}

export interface ListedUnit extends OfForce {
  id: string;
  name: string;
  customName: string;
  /** The heading that it stands under. */
  role: string;
  points: number | null;
  /** There is at least one. */
  models: Model[];
  /** What is not said to be any one model's. With a count of 1, as in "Shields", the text may mean that all have it. */
  gear: Gear[];
  rules: string[];
  notes: string[];
  /** The id of the unit that it has joined. */
  leads?: string;
}

/** What is chosen for the army as a whole: a detachment, a lore, a piece of terrain. */
export interface Setting extends OfForce {
  name: string;
  points: number;
}

/** A further detachment, or allies. */
export interface OtherForce {
  name: string;
  faction: string;
}

export interface TextList {
  name: string;
  game: string;
  faction: string;
  /** The forces after the first. */
  others: OtherForce[];
  /** The total that the text states. */
  points: number | null;
  limit: number | null;
  settings: Setting[];
  units: ListedUnit[];
  /** Why it says that it is illegal. */
  errors: string[];
  notes: string[];
  unread: { line: number; text: string }[];
}

export function emptyList(): TextList {
  return {
    ...{ name: '', game: '', faction: '', points: null, limit: null },
    ...{ others: [], settings: [], units: [], errors: [], notes: [], unread: [] },
  };
}

export const inForce = (force: number | undefined): OfForce => (force ? { force } : {});

/** Each force as a list of its own, which only the first has a size for. */
export function byForce(list: TextList): TextList[] {
  return [list, ...list.others].map(({ name, faction }, at) => {
    const isOwn = ({ force = 0 }: OfForce): boolean => force === at;
    const own = { name, faction, settings: list.settings.filter(isOwn), units: list.units.filter(isOwn) };
    return { ...(at === 0 ? list : emptyList()), ...own, others: [] };
  });
}

export function unitOf(id: string, name: string, more: Partial<ListedUnit> = {}): ListedUnit {
  return {
    id,
    name,
    customName: '',
    role: '',
    points: null,
    models: [],
    gear: [],
    rules: [],
    notes: [],
    ...more,
  };
}

export const countOf = (all: readonly { count: number }[]): number =>
  all.reduce((sum, { count }) => sum + count, 0);

export const pointsOf = (all: readonly { points: number | null }[]): number =>
  Number(all.reduce((sum, { points }) => sum + (points ?? 0), 0).toFixed(4));

/** What its units and settings add up to. */
export const sumOf = ({ units, settings }: TextList): number => pointsOf([...units, ...settings]);

/** Each name once. */
export function merged(gear: Gear[]): Gear[] {
  return groupsOf(gear, ({ name, profile }) => name + JSON.stringify(profile ?? '')).map((same) => ({
    ...same[0]!,
    count: countOf(same),
  }));
}

/** Whether its models go by its own name, and so need no line of their own. */
export const isPlain = ({ name, models }: ListedUnit): boolean =>
  models.length === 1 && models[0]!.name === name;

/** The one way to say what a unit has, so that two that say the same are equal. */
export function tidied(unit: ListedUnit): ListedUnit {
  const gear = merged(unit.gear);
  const moves = ({ count }: Gear): boolean => countOf(unit.models) === 1 || (isPlain(unit) && count > 1);
  return {
    ...unit,
    gear: gear.filter((each) => !moves(each)),
    models: unit.models.map((model) => ({ ...model, gear: merged([...gear.filter(moves), ...model.gear]) })),
  };
}
