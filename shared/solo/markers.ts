import { InputError } from '../base/input-error';
import { shuffled } from '../dice/deck';
import { seeded } from '../dice/roller';
import type { AsideOf, Thing } from '../engine/asides';
import type { Setup } from '../engine/setup';
import type { TableView } from '../rules/table-view';
import { STREAMS, type SoFar } from './so-far';

export const MOST_MARKERS = 99;
export const UNDER_A_MARKER = 'Under a marker';

/** A numbered marker on the table. It tells nothing of what is under it until that is `spotted`. */
export interface Marker {
  number: number;
  side: number;
  spotted: AsideOf<'spot'> | undefined;
}

const hidingsIn = ({ asides }: SoFar): AsideOf<'hide'>[] =>
  asides.flatMap(({ aside }) => (aside.is === 'hide' ? aside : []));

const sizeOf = ({ things, dummies }: AsideOf<'hide'>): number => things.length + dummies;

export function markersIn(game: SoFar): Marker[] {
  const spottings = game.asides.flatMap(({ aside }) => (aside.is === 'spot' ? aside : []));
  return hidingsIn(game).flatMap((hiding) =>
    Array.from({ length: sizeOf(hiding) }, (_, at) => {
      const number = hiding.first + at;
      return { number, side: hiding.side, spotted: spottings.find(({ marker }) => marker === number) };
    }),
  );
}

/** The ids of the units that are under one marker or another. */
export function hiddenUnits({ asides }: SoFar): Set<string> {
  const hidden = new Set<string>();
  for (const { aside } of asides) {
    if (aside.is === 'hide') for (const { unit } of aside.things) if (unit) hidden.add(unit);
    if (aside.is === 'spot' && aside.found?.unit) hidden.delete(aside.found.unit);
  }
  return hidden;
}

export const hiddenName = (id: string): string => `Hidden unit ${id}`;

/** The set-up as the player may read it: a unit under a marker goes by its letter alone, and has no photo. */
export function faceDown(setup: Setup, hidden: readonly string[]): Setup {
  if (hidden.length === 0) return setup;
  const sides = setup.sides.map((force) => ({
    ...force,
    units: force.units.map((unit) => {
      if (!hidden.includes(unit.id)) return unit;
      const name = hiddenName(unit.id);
      const members = unit.members.map((member) => ({ ...member, name, profileId: '' }));
      return { ...unit, name, members };
    }),
  }));
  return { ...setup, sides };
}

/** The table as the player may see it: a unit under a marker has no stats and no strength. */
export function viewFaceDown(view: TableView, hidden: readonly string[]): TableView {
  const sides = view.sides.map((side) => ({
    ...side,
    units: side.units.map((unit) =>
      hidden.includes(unit.id) ? { ...unit, stats: UNDER_A_MARKER, tracks: [], tags: [] } : unit,
    ),
  }));
  return { ...view, sides };
}

export function hide(side: number, things: Thing[], dummies: number, game: SoFar): AsideOf<'hide'> {
  const hidden = hiddenUnits(game);
  const twice = things.find(({ unit }) => unit && hidden.has(unit));
  if (twice) throw new InputError(`${twice.name} is hidden already.`);
  if (things.length === 0) throw new InputError('Tick a unit to hide, or name something else.');
  const hiding = { is: 'hide', side, things, dummies, first: markersIn(game).length + 1 } as const;
  if (hiding.first + sizeOf(hiding) - 1 > MOST_MARKERS)
    throw new InputError(`A game has at most ${MOST_MARKERS} markers.`);
  return hiding;
}

/** The only place where the truth is worked out. */
export function spot(marker: number, game: SoFar): AsideOf<'spot'> {
  const hiding = hidingsIn(game).findLast(({ first }) => first <= marker);
  const known = markersIn(game).find(({ number }) => number === marker);
  if (!hiding || !known) throw new InputError(`There is no marker ${marker}.`);
  if (known.spotted) throw new InputError(`Marker ${marker} has been spotted already.`);
  const under = [...hiding.things, ...new Array<null>(hiding.dummies).fill(null)];
  const dealt = shuffled(under, seeded(game.seed, STREAMS.markers, hiding.first));
  return { is: 'spot', side: hiding.side, marker, found: dealt[marker - hiding.first]! };
}
