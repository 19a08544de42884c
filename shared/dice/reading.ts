import { z } from 'zod';
import { sumKept } from './expression';

/** How a handful of dice is read. A rule sees only the reading, never the faces. */
export const readingSchema = z.discriminatedUnion('kind', [
  /** How many dice show `from` or more. */
  z.object({ kind: z.literal('successes'), from: z.int() }),
  /** The sum of what each die is worth; `worth[0]` is for a 1. */
  z.object({
    kind: z.literal('total'),
    worth: z.array(z.number()),
    /** Only so many of the highest count, or if below 0, of the lowest. Worths must then be whole, from 0 up. */
    keep: z.int().optional(),
    /** The dice are the digits of one number, as a D66's are. */
    digits: z.literal(true).optional(),
  }),
  /** How many dice fall in each row; `rows[0]` is the row of a 1. `good` rows are lit on screen. */
  z.object({ kind: z.literal('table'), rows: z.array(z.string()), good: z.array(z.string()) }),
]);

export type Reading = z.infer<typeof readingSchema>;

/** Dice in each row of a table. A row with none may be missing. */
export type Tally = Record<string, number>;

/** What a reading gives: a count of successes, a total, or a tally. */
export type DiceValue = number | Tally;

export interface Dice {
  count: number;
  sides: number;
  reading: Reading;
}

export function readFaces(reading: Reading, faces: readonly number[]): DiceValue {
  if (reading.kind === 'table') {
    const tally: Tally = {};
    for (const face of faces) {
      const row = reading.rows[face - 1]!;
      tally[row] = (tally[row] ?? 0) + 1;
    }
    return tally;
  }
  if (reading.kind === 'total' && reading.digits) return Number(faces.join(''));
  if (reading.kind === 'total' && reading.keep)
    return sumKept(
      faces.map((face) => worthOf(reading, face)),
      reading.keep,
    );
  let sum = 0;
  for (const face of faces) sum += worthOf(reading, face);
  return sum;
}

/** What one die adds to a count of successes or a total. */
export function worthOf(reading: Exclude<Reading, { kind: 'table' }>, face: number): number {
  return reading.kind === 'total' ? reading.worth[face - 1]! : Number(face >= reading.from);
}

/** Whether a die showing this face did something for the side that threw it. */
export function isSuccess(reading: Reading, face: number): boolean {
  return reading.kind === 'table'
    ? reading.good.includes(reading.rows[face - 1]!)
    : worthOf(reading, face) > 0;
}

/** The faces of a die: 1 to `sides`. */
export function facesOf(sides: number): number[] {
  return Array.from({ length: sides }, (_, index) => index + 1);
}
