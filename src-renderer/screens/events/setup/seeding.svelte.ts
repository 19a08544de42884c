import type { JsonObject } from '#shared/base/json';
import { percent } from '#shared/base/percent';
import { ratingsIn } from '#shared/campaigns/careers';
import { partyOf } from '#shared/campaigns/fights';
import { FIRST_RATING } from '#shared/results/rating';
import { seededOrder, type Applicant, type EventPlan } from '#shared/events/create';
import { isArmed } from '#shared/events/model';
import { MOST_ENTRANTS } from '#shared/events/records';
import { playerKey } from '#shared/players/players';
import { meanOdds } from '#shared/rules/pairings';
import type { Playable } from '#shared/rules/rule-set';
import { useLibrary } from '../../../library/library';
import { liveOdds, type LiveOdds } from '../../../parts/odds/live-odds.svelte';
import { freshSeed } from '../../../parts/start-game';
import { everyPairing } from '../title-chances.svelte';

export interface Seeding {
  by: EventPlan['seeding'];
  /** The top seed first. `figure` is what put it there, when that is its rating. */
  readonly order: (Applicant & { figure?: string })[];
  /** Of every pairing. It is idle unless entrants with no record must be told apart. */
  odds: LiveOdds<'table'>;
  drawAgain(): void;
}

/** Tells applicants apart, though two people may name one army. */
export function seedKey({ key, force, person }: Applicant): string {
  return person ? `person ${playerKey(force.name)}` : key;
}

interface Field {
  rules: Playable;
  entrants: Applicant[];
  options: JsonObject;
  campaignId: string | null;
}

/** The order of the seeds, as the entrants and the method change. Call this while the component is being made. */
export function createSeeding(field: () => Field): Seeding {
  const library = useLibrary();
  const { rules, entrants, options, campaignId } = $derived(field());
  let by = $state<Seeding['by']>('hand');
  let seed = $state(freshSeed());

  const known = $derived(by === 'rating' ? ratingsIn(library, campaignId) : null);
  const ratings = $derived(entrants.map(({ force }) => known?.get(partyOf(rules, force).key)));
  const needsOdds = $derived(
    by === 'rating' &&
      rules.solver !== undefined &&
      entrants.every(isArmed) &&
      entrants.length <= MOST_ENTRANTS &&
      ratings.filter((rating) => rating === undefined).length > 1,
  );
  const odds = liveOdds('table', () => (needsOdds ? everyPairing(rules.id, entrants, options) : null));

  const order = $derived.by(() => {
    if (by !== 'rating') return seededOrder({ entrants, seeding: by, seed });
    const rated = entrants.map((entrant, index) => {
      const [rating, chance] = [ratings[index], meanOdds(odds.answer?.[index] ?? [])?.win];
      const figure =
        rating === undefined && chance !== undefined
          ? percent(chance, 1)
          : String(Math.round(rating ?? FIRST_RATING));
      return { ...entrant, rating: rating ?? FIRST_RATING, chance: chance ?? 0, figure };
    });
    return seededOrder({ entrants: rated.sort((a, b) => b.chance - a.chance), seeding: by, seed });
  });

  return {
    get by() {
      return by;
    },
    set by(method) {
      by = method;
    },
    get order() {
      return order;
    },
    odds,
    drawAgain: () => (seed = freshSeed()),
  };
}
