import { datasheetOf, statValue, type StatLine } from '../engine/datasheet';
import type { Unit } from '../engine/setup';

/** A made-up unit. Each row is a name and then its values, with `|` between them. */
export interface Sketch {
  stats: string;
  count: number;
  points: number;
  keywords: string[];
  abilities?: string[];
  ranged?: string[];
  melee: string[];
}

/** The labels of each sort of row, with `|` between them. */
export type Labels = Record<'stats' | 'ranged' | 'melee', string>;

function lineOf(kind: string, labels: string, row: string): StatLine {
  const [name, ...values] = row.split('|');
  return {
    kind,
    name: name!,
    values: labels.split('|').map((label, at) => statValue(label, values[at] ?? '-')),
  };
}

export function sketched(labels: Labels, sketch: Sketch): Unit {
  const { count, points, keywords, abilities = [], ranged = [], melee } = sketch;
  const line = lineOf('Unit', labels.stats, sketch.stats);
  const datasheet = datasheetOf({
    lines: [line],
    wounds: line.values[0]!.number,
    weapons: [
      ...ranged.map((row) => lineOf('Ranged Weapons', labels.ranged, row)),
      ...melee.map((row) => lineOf('Melee Weapons', labels.melee, row)),
    ],
  });
  return {
    id: line.name,
    name: line.name,
    traits: {},
    members: [{ profileId: line.name, name: line.name, stats: {}, count, datasheet }],
    datasheet: datasheetOf({
      keywords,
      abilities: abilities.map((name) => ({ name, text: '' })),
      costs: [{ name: 'pts', value: points }],
    }),
  };
}
