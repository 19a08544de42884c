import type { Result } from './records';

/** A made-up club's sheet, to show what an import does. */
export const SAMPLE_RESULTS = `Date,Game,Mission,Player 1,Army 1,Score 1,Player 2,Army 2,Score 2
2025-09-04,Tidewrack,Hold the quay,Ann,Harbour Watch,62,Bo,Reef Raiders,48
2025-09-18,Tidewrack,Salvage,Cy,Hired Hands,55,Ann,Harbour Watch,71
2025-10-02,Tidewrack,Hold the quay,Bo,Reef Raiders,80,Cy,Hired Hands,35
2025-10-16,Tidewrack,Night raid,Di,Reef Raiders,66,Ann,Harbour Watch,59
2025-10-30,Tidewrack,Salvage,Bo,Reef Raiders,50,Di,Reef Raiders,50
2025-11-13,Tidewrack,Night raid,Ann,Hired Hands,74,Bo,Reef Raiders,70
2025-11-27,Tidewrack,Hold the quay,Cy,Hired Hands,68,Di,Reef Raiders,41
2025-12-11,Tidewrack,Salvage,Ann,Harbour Watch,45,Cy,Hired Hands,45
`;

/** Whether it is one of that sheet's games, with nothing changed or added. */
export function isSampleResult({ imported, date, game, mission, sides, notes, photos }: Result): boolean {
  const row = [date, game, mission, ...sides.flatMap(({ name, army, score }) => [name, army, score])];
  return !!imported && !notes && !photos?.length && SAMPLE_RESULTS.includes(`\n${row.join()}\n`);
}
