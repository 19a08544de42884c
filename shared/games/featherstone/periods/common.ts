import type { Period, Row } from '../period';

export const CREDIT =
  'By Donald Featherstone, from "Tackle Model Soldiers This Way" (1963), as summarised by Robert Mosher for The Armchair Dragoons (2022).';

export const EVERY_PERIOD = { dayTurns: 8, nightTurns: 4, contact: 1 } satisfies Period['numbers'];

export const BEFORE_MODERN = {
  ...EVERY_PERIOD,
  roadBonus: 3,
  fireGroup: 5,
  meleeGroup: 5,
  shock: 1,
  pipsToKill: 2,
  fallBack: 6,
} satisfies Period['numbers'];

export function rangeBands(short: Row['numbers'], medium: Row['numbers'], long: Row['numbers']): Row[] {
  return [
    { id: 'short', name: 'Short range', numbers: short },
    { id: 'medium', name: 'Medium range', numbers: medium },
    { id: 'long', name: 'Long range', numbers: long },
  ];
}

export const VOLLEY_BANDS = rangeBands({ off: 1 }, { off: 2 }, { off: 3 });
