import type { JsonObject } from '#shared/base/json';
import { entrantsAsTheyStand } from '#shared/campaigns/fielding';
import type { Force } from '#shared/engine/setup';
import { statsOf } from '#shared/events/fielding';
import { isArmed, type EventView } from '#shared/events/model';
import { titleChances } from '#shared/events/title-chances';
import type { Ask } from '#shared/lab/questions';
import { useLibrary } from '../../library/library';
import { liveOdds, type LiveOdds } from '../../parts/odds/live-odds.svelte';

/** What is said beside the chances of an event that is in a campaign. */
export const AS_THEY_STAND =
  'The chances take each as it stands now, with its injuries and campaign build, and assume that these last.';

export interface TitleChances {
  /** Of every pairing. It is idle unless the event is a knockout that is still going on, in a game that has a solver. */
  odds: LiveOdds<'table'>;
  /** By entrant. */
  readonly chances: number[] | null;
}

/** The question that solves every pairing of some entrants. */
export function everyPairing(
  ruleSet: string,
  entrants: readonly { force: Force }[],
  options: JsonObject,
): Ask<'table'> {
  const stable = entrants.map(({ force }) => ({ name: force.name, stats: statsOf(force) }));
  return { ruleSet, stable, options };
}

/** A pairing is solved again only if a campaign changes one of its sides. Call this while the component is being made. */
export function liveTitleChances(current: () => EventView): TitleChances {
  const event = $derived(current().event);
  const isWanted = $derived(
    current().rules.solver !== undefined &&
      event.format === 'knockout' &&
      event.entrants.every(isArmed) &&
      !current().finished,
  );
  const library = useLibrary();
  const entrants = $derived(entrantsAsTheyStand(current(), library).map((force) => ({ force })));
  const odds = liveOdds('table', () =>
    isWanted ? everyPairing(event.ruleSet, entrants, event.options) : null,
  );
  const chances = $derived(odds.answer && titleChances(current(), odds.answer));
  return {
    odds,
    get chances() {
      return chances;
    },
  };
}
