// A distribution is a list in which `list[n]` is the chance of exactly `n`.

export function sumOf(figures: readonly number[]): number {
  return figures.reduce((sum, figure) => sum + figure, 0);
}

export function averageOf(figures: readonly number[]): number {
  return sumOf(figures) / figures.length;
}

/** The chance of each count or more. It is summed from the top, so that small tails keep their digits. */
export function orMoreOf(list: readonly number[]): number[] {
  let sum = 0;
  return list
    .toReversed()
    .map((chance) => Math.min((sum += chance), 1))
    .reverse();
}

/** The least count that is not exceeded with at least this chance. */
export function quantileOf(list: readonly number[], share: number): number {
  let sum = 0;
  const found = list.findIndex((chance) => (sum += chance) >= share - 1e-12);
  return found < 0 ? list.length - 1 : found;
}

/** Counts from one to the other, which a chart draws as one column. */
export interface Band {
  from: number;
  to: number;
  /** Where it would begin, but for any faint tail that it has gathered. */
  start: number;
  /** "3", "10–14", "40+". */
  label: string;
}

/** Less than this at either end of a long list is too little to see. */
const UNSEEN = 0.002;
const ROUND_WIDTHS = [1, 2, 4, 10, 20, 40, 100, 200, 400, 1000, 2000, 4000];

/**
 * About `most` bands or fewer, which hold the whole of a list, with its faint tails gathered in the first and the last.
 * Wide bands are of an even width, since a duel's sides can each win only on every other turn.
 */
export function bandsOf(list: readonly number[], most: number): Band[] {
  const last = list.length - 1;
  const [low, high] = last < most ? [0, last] : [quantileOf(list, UNSEEN), quantileOf(list, 1 - UNSEEN)];
  const width = ROUND_WIDTHS.find((each) => high - low < each * most) ?? Math.ceil(last / most);
  const bands: Band[] = [];
  for (let from = low - (low % width); from <= high; from += width) {
    const to = Math.min(from + width - 1, last);
    const band = {
      from: bands.length > 0 ? from : 0,
      to,
      start: from,
      label: from === to ? String(from) : `${from}–${to}`,
    };
    if (to >= high && to < last) bands.push({ ...band, to: last, label: `${from}+` });
    else bands.push(list.slice(band.from, from).some(Boolean) ? { ...band, label: `≤${to}` } : band);
  }
  return bands;
}

export function chanceIn(list: readonly number[], { from, to }: Band): number {
  return sumOf(list.slice(from, to + 1));
}
