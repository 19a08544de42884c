// Arithmetic on distributions: lists in which `list[n]` is the chance of exactly `n`.

export function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

export function exactly(value: number): number[] {
  return zeros(value + 1).fill(1, value);
}

/** 1 with this chance, and otherwise 0. */
export function perhaps(chance: number): number[] {
  return [1 - chance, chance];
}

/** The sum of two independent numbers, where more than `most` counts as `most`. Put the one with many gaps first. */
export function convolve(a: readonly number[], b: readonly number[], most = Infinity): number[] {
  const last = Math.min(a.length + b.length - 2, most);
  const sum = zeros(last + 1);
  for (let i = 0; i < a.length; i++) {
    const chance = a[i]!;
    if (chance > 0) for (let j = 0; j < b.length; j++) sum[Math.min(i + j, last)]! += chance * b[j]!;
  }
  return sum;
}

/** Adds a share of a distribution to a sum that is at least as long. */
export function addTo(sum: number[], share: number, list: readonly number[]): void {
  for (let n = 0; n < list.length; n++) sum[n]! += share * list[n]!;
}

/** One of several distributions, each with its chance. */
export function mixed(parts: readonly (readonly [chance: number, list: readonly number[]])[]): number[] {
  const mix = zeros(parts.reduce((most, part) => (part[0] > 0 ? Math.max(most, part[1].length) : most), 0));
  for (const part of parts) if (part[0] > 0) addTo(mix, part[0], part[1]);
  return mix;
}

/** The sum of a random number of independent draws of `each`. */
export function repeated(times: readonly number[], each: readonly number[], most = Infinity): number[] {
  let sum = [times.at(-1)!];
  for (let count = times.length - 2; count >= 0; count--) {
    sum = convolve(each, sum, most);
    sum[0]! += times[count]!;
  }
  return sum;
}

/** What becomes of a distribution when each of its numbers is changed. */
export function mapped(list: readonly number[], change: (value: number) => number): number[] {
  const changed: number[] = [];
  list.forEach((chance, value) => {
    if (chance === 0) return;
    const to = change(value);
    while (changed.length <= to) changed.push(0);
    changed[to]! += chance;
  });
  return changed;
}
