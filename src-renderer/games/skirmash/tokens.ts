import type { Setup } from '#shared/engine/setup';
import { BASE_RADIUS } from '#shared/games/skirmash/table/setting';
import type { Point } from '#shared/table/point';
import type { Token } from '../../parts/table/token';

/** A counter for each figure that has a place. */
export function tokensOf({ sides }: Setup, places: Record<string, Point>): Token[] {
  return sides.flatMap(({ colour, units }, side) =>
    units.flatMap(({ id, name, members: [first] }) => {
      const at = places[id];
      const picture = { emblem: name, profileId: first?.profileId };
      return at ? [{ id, name, side, colour, ...picture, at, size: 2 * BASE_RADIUS }] : [];
    }),
  );
}
