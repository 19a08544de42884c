import type { Records } from '../records/records';
import { ruleSetIn } from '../rules/rule-sets';
import { counts, fightsIn, outcomeFor, unitKey, type Fight, type Party, type Title } from './fights';
import { FIRST_RATING, ratingAfter } from '../results/rating';

interface Score {
  wins: number;
  losses: number;
  draws: number;
}

/** The record of a combatant, an army or a unit. */
export interface Career extends Party, Score {
  /** Of a unit: the key of its army. Its `id` is then its id in that army. */
  of: string | null;
  kills: number;
  rating: number;
  /** Each of its fights, and its rating after it. */
  history: { fight: Fight; side: number; rating: number }[];
  titles: Title[];
}

export interface Rival extends Score {
  key: string;
}

function columnOf({ winner }: Fight, side: number): keyof Score {
  return winner === null ? 'draws' : winner === side ? 'wins' : 'losses';
}

const SCORES = { wins: 1, draws: 0.5, losses: 0 };

/** Everyone's record, by key, under the name that it last fought by. */
export function careersOf(
  records: Records,
  fights: readonly Fight[],
  titles: readonly Title[],
): Map<string, Career> {
  const careers = new Map<string, Career>();
  const knocksOut = new Map<string, boolean>();

  function careerOf(party: Party, of: string | null = null): Career {
    let career = careers.get(party.key);
    if (!career) {
      const blank = { wins: 0, losses: 0, draws: 0, kills: 0, rating: FIRST_RATING, history: [], titles: [] };
      careers.set(party.key, (career = { ...party, of, ...blank }));
    }
    career.name = party.name;
    return career;
  }

  function enter(career: Career, fight: Fight, side: number, against: number, kills: number): void {
    const column = columnOf(fight, side);
    career[column]++;
    career.kills += kills;
    career.rating = ratingAfter(career.rating, against, SCORES[column]);
    career.history.push({ fight, side, rating: career.rating });
  }

  for (const fight of fights) {
    if (!counts(fight)) continue;
    const { ruleSet } = fight.sides[0];
    if (!knocksOut.has(ruleSet)) knocksOut.set(ruleSet, !!ruleSetIn(records, ruleSet).campaign?.injuries);
    const pair = fight.sides.map((party) => careerOf(party));
    const before = pair.map(({ rating }) => rating);
    pair.forEach((career, side) => {
      const outcome = outcomeFor(fight, side);
      const kills = knocksOut.get(ruleSet) ? Number(fight.winner === side) : (outcome?.kills ?? 0);
      enter(career, fight, side, before[1 - side]!, kills);
      for (const { id, name, kills } of outcome?.units ?? []) {
        const unit = careerOf({ ...fight.sides[side]!, key: unitKey(career.key, id), id, name }, career.key);
        enter(unit, fight, side, before[1 - side]!, kills);
      }
    });
  }
  for (const title of titles) {
    const holder = careerOf(title.holder);
    const tookPart = ({ of, history }: Career): boolean =>
      of === holder.key && history.some(({ fight }) => fight.bout?.eventId === title.eventId);
    for (const career of [holder, ...[...careers.values()].filter(tookPart)]) career.titles.push(title);
  }
  return careers;
}

/** All whom it has met: the most often met first, and then those that have beaten it most. */
export function rivalsOf({ history }: Career): Rival[] {
  const rivals = new Map<string, Rival>();
  for (const { fight, side } of history) {
    const { key } = fight.sides[1 - side]!;
    if (!rivals.has(key)) rivals.set(key, { key, wins: 0, losses: 0, draws: 0 });
    rivals.get(key)![columnOf(fight, side)]++;
  }
  const met = ({ wins, losses, draws }: Score): number => wins + losses + draws;
  // Reversed, so that the latest comes first among equals.
  return [...rivals.values()].reverse().sort((a, b) => met(b) - met(a) || b.losses - a.losses);
}

/**
 * Ratings by profile or army id, over one campaign or, with null, the whole library. Whoever is missing has not
 * fought, and stands at `FIRST_RATING`.
 */
export function ratingsIn(records: Records, campaignId: string | null): Map<string, number> {
  const careers = careersOf(records, fightsIn(records, campaignId), []);
  return new Map([...careers.values()].filter(({ of }) => !of).map(({ key, rating }) => [key, rating]));
}
