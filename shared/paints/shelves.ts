import { groupsOf } from '../base/groups';
import { hueOf, HUES, labOf } from './colour';
import { finishOf } from './finish';
import type { Swatch } from './records';
import { originOf } from './swatch';

export type Arrangement = 'hue' | 'range';

export interface Shelf {
  title: string;
  paints: Swatch[];
}

const [METALLIC, UNKNOWN] = ['metallic', 'no colour yet'];
const ORDER = [...HUES, METALLIC, UNKNOWN];
const places = new WeakMap<Swatch, { hue: string; lightness: number }>();

function placeOf(paint: Swatch): { hue: string; lightness: number } {
  let place = places.get(paint);
  if (place) return place;
  const { colour } = paint;
  const hue = finishOf(paint) === 'metallic' ? METALLIC : colour ? hueOf(colour) : UNKNOWN;
  places.set(paint, (place = { hue, lightness: colour ? labOf(colour).l : 0 }));
  return place;
}

function byHue(paints: Swatch[]): Shelf[] {
  return groupsOf(paints, (paint) => placeOf(paint).hue)
    .map((group) => ({ hue: placeOf(group[0]!).hue, group }))
    .sort((a, b) => ORDER.indexOf(a.hue) - ORDER.indexOf(b.hue))
    .map(({ hue, group }) => ({
      title: hue[0]!.toUpperCase() + hue.slice(1),
      paints: group.sort((a, b) => placeOf(b).lightness - placeOf(a).lightness),
    }));
}

/** Within a range they stand as in the shop: by code, or else by name. */
function byRange(paints: Swatch[]): Shelf[] {
  const { compare } = new Intl.Collator('en', { numeric: true });
  const titleOf = (paint: Swatch): string => originOf({ ...paint, code: '' }) || 'Your own';
  return groupsOf(paints, (paint) => titleOf(paint).toLowerCase())
    .map((group) => ({
      title: titleOf(group[0]!),
      paints: group.sort((a, b) => compare(a.code, b.code) || compare(a.name, b.name)),
    }))
    .sort((a, b) => compare(a.title, b.title));
}

export function shelvesOf(paints: readonly Swatch[], arrangement: Arrangement): Shelf[] {
  return (arrangement === 'hue' ? byHue : byRange)([...paints]);
}

/** The headings of the shelves that begin on the next line, or one line of paints. */
export type Line = { headings: Shelf[] } | Swatch[];

/** With `packed`, shelves that are short enough stand side by side, so that a small rack is seen at a glance. */
export function linesOf(shelves: readonly Shelf[], across: number, packed = false): Line[] {
  const runs: Shelf[][] = [];
  for (const shelf of shelves) {
    const taken = runs.at(-1)?.reduce((sum, { paints }) => sum + paints.length, 0) ?? Infinity;
    if (packed && taken + shelf.paints.length <= across) runs.at(-1)!.push(shelf);
    else runs.push([shelf]);
  }
  return runs.flatMap((headings): Line[] => {
    const paints = headings.flatMap((shelf) => shelf.paints);
    const lines = Array.from({ length: Math.ceil(paints.length / across) }, (_, line) =>
      paints.slice(line * across, (line + 1) * across),
    );
    return [{ headings }, ...lines];
  });
}

const PAGE = 4;

/** The paint that a key leads to from another. Undefined for a key that leads nowhere. */
export function paintAfterKey(key: string, from: Swatch, lines: readonly Line[]): Swatch | undefined {
  const rows = lines.filter((line) => Array.isArray(line));
  const row = rows.findIndex((paints) => paints.includes(from));
  const column = rows[row]?.indexOf(from) ?? 0;
  const down = (by: number): Swatch | undefined => {
    const paints = rows[Math.min(Math.max(row + by, 0), rows.length - 1)];
    return paints?.[column] ?? paints?.at(-1);
  };
  return {
    ArrowLeft: rows[row]?.[column - 1] ?? rows[row - 1]?.at(-1),
    ArrowRight: rows[row]?.[column + 1] ?? rows[row + 1]?.[0],
    ArrowUp: down(-1),
    ArrowDown: down(1),
    PageUp: down(-PAGE),
    PageDown: down(PAGE),
    Home: rows[0]?.[0],
    End: rows.at(-1)?.at(-1),
  }[key];
}
