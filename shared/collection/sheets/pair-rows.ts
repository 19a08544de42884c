import { fold } from '../../base/words';
import { costOf, isAlike, isRenamed, likeness, type Likeness } from './likeness';
import type { Cells } from './row-cells';

/** Past this many comparisons, rows are compared a few at a time, or thousands of one name would take quadratic time. */
const MOST_COMPARED = 40_000;
const AT_A_TIME = 20;

const isCrowd = ([ours, theirs]: [number[], number[]]): boolean =>
  ours.length * theirs.length > MOST_COMPARED;

export interface Pairing {
  /** For each row, the index of the other that it is, or -1. */
  partners: number[];
  /** How many pairs share an id or a name and are alike, and how many of those have not changed at all. */
  alike: number;
  identical: number;
  /** How many pairs have more to show for it than their place in the list. */
  likely: number;
}

/** Whether so many rows are alike that a sheet of this size is a later copy of the one that `listed` the others. */
export function isLaterCopy({ alike, identical }: Pairing, rows: number, listed: number): boolean {
  return alike > Math.min(rows, listed) / 2 && (alike > Math.max(rows, listed) / 2 || identical >= alike / 2);
}

interface PairOptions {
  /** False pairs only rows of one name. */
  renames?: boolean;
  /** How many of the others stand in the order of a list. The place of those after them says nothing. */
  listed?: number;
}

/** Says which of some earlier rows, or of some entries, each row is. The surest signs are tried first. */
export function pairRows(
  rows: readonly Cells[],
  others: readonly Cells[],
  { renames = true, listed = others.length }: PairOptions = {},
): Pairing {
  const partners = rows.map(() => -1);
  const taken = others.map(() => false);
  const pairing = { partners, alike: 0, identical: 0, likely: 0 };
  if (others.length === 0) return pairing;
  const folded = new Map<string, string>();
  const nameOf = ({ name = '' }: Cells): string =>
    folded.get(name) ?? folded.set(name, fold(name) || name).get(name)!;
  const compare = (row: number, other: number): Likeness => likeness(rows[row]!, others[other]!);

  function join(row: number, other: number): void {
    [partners[row], taken[other]] = [other, true];
    const [one, two, like] = [rows[row]!, others[other]!, compare(row, other)];
    const named = one.name === two.name || nameOf(one) === nameOf(two);
    const sure = (one.id !== undefined && one.id === two.id) || (named && isAlike(like));
    if (sure) pairing.alike++;
    if (sure && like.differ < 0.5) pairing.identical++;
    if (sure || named || like.agree > 1 || isRenamed(nameOf(one), nameOf(two))) pairing.likely++;
  }

  /** The rows and the others that are still free and share a key. */
  function groups(keyOf: (cells: Cells) => string | undefined): [number[], number[]][] {
    const found = new Map<string | undefined, [number[], number[]]>();
    rows.forEach((cells, at) => {
      const key = partners[at]! < 0 ? keyOf(cells) : undefined;
      if (key !== undefined) (found.get(key) ?? found.set(key, [[], []]).get(key)!)[0].push(at);
    });
    if (found.size > 0) others.forEach((cells, at) => taken[at] || found.get(keyOf(cells))?.[1].push(at));
    return [...found.values()].filter(([, theirs]) => theirs.length > 0);
  }

  /** On how many sides the two have the same neighbour. */
  function inPlace(row: number, other: number): number {
    if (other >= listed) return 0;
    const before = row === 0 || other === 0 ? row === other : partners[row - 1] === other - 1;
    const [last, theirLast] = [row === rows.length - 1, other === listed - 1];
    return Number(before) + Number(last || theirLast ? last === theirLast : partners[row + 1] === other + 1);
  }

  /** The cheapest pairs first. A cost of Infinity is no pair. */
  function cheapest(
    ours: number[],
    theirs: number[],
    cost: (row: number, other: number) => number,
  ): number[][] {
    const offers = ours.flatMap((row, rank) =>
      theirs.flatMap((other, theirRank) => {
        const price = cost(row, other);
        if (price === Infinity) return [];
        return [{ row, other, price: price - inPlace(row, other) / 1e3 + Math.abs(rank - theirRank) / 1e8 }];
      }),
    );
    const [done, theirsDone] = [new Set<number>(), new Set<number>()];
    return offers
      .sort((a, b) => a.price - b.price)
      .filter(
        ({ row, other }) =>
          !done.has(row) && !theirsDone.has(other) && done.add(row) && theirsDone.add(other),
      )
      .map(({ row, other }) => [row, other]);
  }

  function settle(ours: number[], theirs: number[], cost: (row: number, other: number) => number): void {
    const step = isCrowd([ours, theirs]) ? AT_A_TIME : Infinity;
    for (let at = 0; at < ours.length; at += step)
      for (const [row, other] of cheapest(ours.slice(at, at + step), theirs.slice(at, at + step), cost))
        join(row!, other!);
  }

  function twinCost(row: number, other: number): number {
    const like = compare(row, other);
    return isAlike(like) || inPlace(row, other) > 0 ? costOf(like) : Infinity;
  }

  function closeCost(row: number, other: number): number {
    const like = compare(row, other);
    return isAlike(like) && costOf(like) < 2.5 ? costOf(like) : Infinity;
  }

  function onlyRenamedCost(row: number, other: number): number {
    const { agree, differ } = compare(row, other);
    return differ < 0.5 && agree >= 4 ? 0 : Infinity;
  }

  /** Twins of 10 and 20 that become 20 and 30 have both grown, though the first now looks like the second. */
  function keptTheirPlaces(ours: number[], theirs: number[]): boolean {
    if (ours.length !== theirs.length || ours.length > AT_A_TIME) return false;
    if (ours.some((row, at) => row - ours[0]! !== theirs[at]! - theirs[0]!)) return false;
    if (inPlace(ours[0]!, theirs[0]!) === 0) return false;
    if (ours.some((row, at) => closeCost(row, theirs[at]!) === Infinity)) return false;
    const total = (pairs: number[][]): number =>
      pairs.reduce((sum, [a, b]) => sum + costOf(compare(a!, b!)), 0);
    const least = total(cheapest(ours, theirs, (a, b) => costOf(compare(a, b))));
    return least >= 0.5 && total(ours.map((row, at) => [row, theirs[at]!])) <= least + 1;
  }

  function renameCost(row: number, other: number): number {
    const [like, placed] = [compare(row, other), inPlace(row, other) > 0];
    const { agree, differ, clash } = like;
    if (clash === 0 && (placed || agree >= Math.floor(differ)))
      if (isRenamed(nameOf(rows[row]!), nameOf(others[other]!))) return costOf(like);
    const same =
      differ < 0.5 ? agree >= (placed ? 1 : 4) : placed && clash === 0 && differ < 1.5 && agree >= 4;
    return same ? costOf(like) + 1 : Infinity;
  }

  const inOrder = ([ours, theirs]: [number[], number[]]): void =>
    ours.slice(0, theirs.length).forEach((row, at) => join(row, theirs[at]!));
  const isSingle = ([ours, theirs]: [number[], number[]]): boolean => ours.length + theirs.length === 2;

  groups(({ id }) => id).forEach(inOrder);
  // Names that are alone come first, since they show where the others belong.
  for (const keyOf of [({ name }: Cells) => name, nameOf])
    for (const group of groups(keyOf))
      if (isSingle(group) && closeCost(group[0][0]!, group[1][0]!) < Infinity) inOrder(group);
  const crowds = new Set(
    groups(nameOf).flatMap((group) => (isCrowd(group) ? nameOf(rows[group[0][0]!]!) : [])),
  );
  if (crowds.size > 0)
    groups((cells) => (crowds.has(nameOf(cells)) ? JSON.stringify(cells) : undefined)).forEach(inOrder);
  for (const group of groups(nameOf))
    if (keptTheirPlaces(...group)) inOrder(group);
    else settle(...group, closeCost);
  // A row that has only a new name is a better match than one that has little but the name.
  for (const group of renames ? groups(() => '') : []) if (!isCrowd(group)) settle(...group, onlyRenamedCost);
  for (const group of groups(nameOf)) settle(...group, twinCost);
  if (!renames) return pairing;

  // A product's code has a digit. "HUM" is a kind of figure, which any number of rows may share.
  for (const group of groups(({ code }) => (code && /\d/.test(code) ? code : undefined)))
    if (isSingle(group) && compare(group[0][0]!, group[1][0]!).clash === 0) inOrder(group);
  for (const group of groups(() => '')) settle(...group, renameCost);
  // In a run of renamed rows, each shows the place of the next.
  partners.forEach((_, row) => {
    const other = row > 0 && partners[row - 1]! >= 0 ? partners[row - 1]! + 1 : -1;
    if (partners[row]! < 0 && taken[other] === false && renameCost(row, other) < Infinity) join(row, other);
  });
  return pairing;
}
