import type { Matchup } from '#shared/attacks/matchups';
import type { Harm } from '#shared/attacks/outcome';
import { showNumber } from '#shared/base/locale';
import { percent } from '#shared/base/percent';

/** A way of summing an attack up in one figure. */
export interface Measure {
  id: string;
  label: string;
  of(harm: Harm, points: number): number | null;
  show(figure: number): string;
}

const mean = (figure: number): string =>
  showNumber(figure, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export const MEASURES: Measure[] = [
  { id: 'damage', label: 'Expected damage', of: ({ damage }) => damage, show: mean },
  {
    id: 'worth',
    label: 'Damage for each 100 points',
    of: ({ damage }, points) => (points > 0 ? (100 * damage) / points : null),
    show: mean,
  },
  { id: 'slain', label: 'Expected models slain', of: ({ slain }) => slain, show: mean },
  { id: 'kill', label: 'Chance to slay a model', of: ({ kill }) => kill, show: percent },
  { id: 'wipe', label: 'Chance to destroy the unit', of: ({ wipe }) => wipe, show: percent },
];

export const measureOf = (id: string | null): Measure =>
  MEASURES.find((each) => each.id === id) ?? MEASURES[0]!;

export function figureIn(measure: Measure, matchup: Matchup, points: number): number | null {
  return 'problem' in matchup ? null : measure.of(matchup, points);
}
