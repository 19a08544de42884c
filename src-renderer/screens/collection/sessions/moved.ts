import type { Move } from '#shared/collection/entry';
import type { Stage } from '#shared/collection/stages';

/** `5 to Primed, 2 to Painted`. Figures that were moved one at a time are counted together. */
export function movesInWords(moves: readonly Move[], stages: readonly Stage[]): string {
  return stages
    .map(({ id, name }) => ({
      name,
      count: moves.reduce((sum, { to, count }) => sum + (to === id ? count : 0), 0),
    }))
    .filter(({ count }) => count > 0)
    .map(({ name, count }) => `${count} to ${name}`)
    .join(', ');
}
