import type { z } from 'zod';
import type { Unit } from '../engine/setup';
import type { Sample } from '../rules/rule-set';
import { rerouted } from '../table/layouts/edits';
import { piece } from '../table/layouts/pieces';
import { rounded } from '../table/point';
import type { Piece } from '../table/terrain';
import { scenarioSchema, type ListedScenario } from './scenario';

// Shorthand for the scenarios that ship.

type Place = [x: number, y: number];
type Unlisted<Part> = Part extends (infer Item)[] ? Omit<Item, 'id'>[] : never;
type Written = Omit<z.input<typeof scenarioSchema>, 'arrivals' | 'events' | 'objectives'> & {
  [List in 'arrivals' | 'events' | 'objectives']?: Unlisted<z.input<typeof scenarioSchema>[List]>;
};

export function shipped(id: string, { arrivals, events, objectives, ...rest }: Written): ListedScenario {
  const listed = (parts: object[] = []): object[] =>
    parts.map((part, at) => ({ id: String(at + 1), ...part }));
  const parts = { arrivals: listed(arrivals), events: listed(events), objectives: listed(objectives) };
  return { id, ...scenarioSchema.parse({ ...rest, ...parts }) };
}

/** Picks a sample army's units by name. `Old name = New name` renames one. */
export function unitsFrom({ units }: Pick<Sample, 'units'>): (...names: string[]) => Unit[] {
  return (...names) =>
    names.map((wanted) => {
      const [old, name = old!] = wanted.split(' = ');
      const { traits = {}, members } = units.find((unit) => unit.name === old)!;
      return { id: '', name, traits, members: members.map((member) => ({ ...member, profileId: '' })) };
    });
}

export function way(kind: 'road' | 'river', breadth: number, from: Place, to: Place, bend = 0): Piece {
  const start = piece(kind, from[0], from[1], 0, breadth);
  const { x, y, width, turn } = rerouted(start, 1, { x: to[0], y: to[1] });
  return {
    ...piece(kind, x, y, rounded(width), breadth, rounded((turn + 360) % 360)),
    ...(bend && { bend }),
  };
}

/** By its top left and bottom right corners. */
export function zone(name: string, [left, top]: Place, [right, bottom]: Place, side?: number): Piece {
  const oblong = piece('zone', (left + right) / 2, (top + bottom) / 2, right - left, bottom - top);
  return { ...oblong, name, ...(side !== undefined && { side }) };
}

export function label(name: string, x: number, y: number, size = 2, turn = 0): Piece {
  return { ...piece('label', x, y, rounded(name.length * size * 0.45), size, turn), name };
}
