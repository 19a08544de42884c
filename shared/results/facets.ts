import { playerKey } from '../players/players';
import { sideName } from './played';
import type { ResultSide } from './records';
import { tallyOf, type Outing, type Tally } from './tallies';

const factionOf = ({ faction, army }: ResultSide): string | undefined => faction || army;

/** The ways in which a record is split up, and what each game is under each. */
const VALUES = {
  opponent: ({ opponents }) => opponents.map(sideName),
  month: ({ game }) => [game.date?.[6] && game.date.slice(0, 7)],
  against: ({ opponents }) => opponents.map(factionOf),
  faction: ({ side }) => [factionOf(side)],
  player: ({ side }) => [side.name],
  mission: ({ game }) => [game.mission],
  game: ({ game }) => [game.game],
  year: ({ game }) => [game.date?.slice(0, 4)],
} satisfies Record<string, (outing: Outing) => (string | undefined)[]>;

export type Facet = keyof typeof VALUES;
export const FACETS = Object.keys(VALUES) as Facet[];

export interface Share extends Tally {
  /** As it was last spelt. Capitals and spaces make no difference. */
  value: string;
}

function valuesOf(outing: Outing, facet: Facet): Map<string, string> {
  return new Map(VALUES[facet](outing).flatMap((value) => (value ? [[playerKey(value), value]] : [])));
}

/** The most played first, or else the latest month or year. A game that does not say is in no share. */
export function splitBy(facet: Facet, outings: readonly Outing[]): Share[] {
  const groups = new Map<string, { value: string; outings: Outing[] }>();
  for (const outing of outings) {
    for (const [key, value] of valuesOf(outing, facet)) {
      const group = groups.get(key) ?? { value, outings: [] };
      group.outings.push(outing);
      groups.set(key, { ...group, value });
    }
  }
  const byTime = facet === 'month' || facet === 'year';
  return [...groups.values()]
    .map(({ value, outings }) => ({ value, ...tallyOf(outings) }))
    .sort((a, b) =>
      byTime ? b.value.localeCompare(a.value) : b.played - a.played || a.value.localeCompare(b.value),
    );
}

export function narrowed(
  outings: readonly Outing[],
  chosen: readonly (readonly [Facet, string])[],
): Outing[] {
  return outings.filter((outing) =>
    chosen.every(([facet, value]) => valuesOf(outing, facet).has(playerKey(value))),
  );
}
