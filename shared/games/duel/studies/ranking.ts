import { meanOdds, type OddsTable, type Odds } from '../../../rules/pairings';

/** How a combatant fares against the rest of its stable. Combatants are named by their places in the table. */
export interface Standing {
  place: number;
  name: string;
  /** Counted from 1, by the mean chance of winning. Equals share a rank. */
  rank: number;
  /** Against an opponent picked at random. */
  mean: Odds;
  /** How many opponents it is more likely to beat than to lose to. */
  favoured: number;
  easiest: number;
  hardest: number;
}

/** What standings are put in order by: one of their figures, or the chance of beating the combatant at a place. */
export type SortKey = 'place' | 'name' | 'favoured' | keyof Odds | number;

export interface Sort {
  by: SortKey;
  descending: boolean;
}

/** Chances closer than this differ only by rounding. */
const ROUNDING = 1e-9;

/** The standings of a table of two or more, in the table's order. */
export function standingsOf(table: OddsTable, names: string[]): Standing[] {
  const means = table.map((row) => meanOdds(row)!);
  return table.map((row, place) => {
    const mean = means[place]!;
    const opponents = [...row.keys()]
      .filter((other) => other !== place)
      .sort((a, b) => row[b]!.win - row[a]!.win);
    return {
      place,
      name: names[place]!,
      rank: 1 + means.filter(({ win }) => win > mean.win + ROUNDING).length,
      mean,
      favoured: row.filter((odds) => odds && odds.win > odds.loss + ROUNDING).length,
      easiest: opponents[0]!,
      hardest: opponents.at(-1)!,
    };
  });
}

/** Asking again for the same order turns it round. Names and places start rising, and figures falling. */
export function sortAfterAsking(sort: Sort, by: SortKey): Sort {
  return { by, descending: by === sort.by ? !sort.descending : by !== 'name' && by !== 'place' };
}

export function sorted(standings: Standing[], table: OddsTable, { by, descending }: Sort): Standing[] {
  const figure = (standing: Standing, key: Exclude<SortKey, 'name'>): number => {
    // Against itself a combatant has an even chance, which puts it between those that beat it and those it beats.
    if (typeof key === 'number') return table[standing.place]![key]?.win ?? 0.5;
    return key === 'place' || key === 'favoured' ? standing[key] : standing.mean[key];
  };
  const rising = (a: Standing, b: Standing): number =>
    by === 'name' ? a.name.localeCompare(b.name, 'en', { numeric: true }) : figure(a, by) - figure(b, by);
  return standings.toSorted((a, b) => (descending ? rising(b, a) : rising(a, b)));
}

const NAMED_KEYS: readonly string[] = [
  'place',
  'name',
  'favoured',
  'win',
  'draw',
  'loss',
  'turns',
] satisfies SortKey[];

/** An order as a link holds it: `name`, `-win`, or `-3` for the chance against the combatant at that place. */
export function writeSort({ by, descending }: Sort): string {
  return `${descending ? '-' : ''}${by}`;
}

/** Anything that is no order of a stable of this size gives the strongest first. */
export function readSort(text: string | null, size: number): Sort {
  const [, minus, key = ''] = /^(-?)(.*)$/s.exec(text ?? '')!;
  if (NAMED_KEYS.includes(key)) return { by: key as SortKey, descending: minus === '-' };
  if (/^\d+$/.test(key) && Number(key) < size) return { by: Number(key), descending: minus === '-' };
  return { by: 'win', descending: true };
}
