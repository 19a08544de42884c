import { statsOf } from '#shared/events/fielding';
import type { EventView } from '#shared/events/model';
import { titleChances } from '#shared/events/title-chances';
import type { Force } from '#shared/engine/setup';
import type { JsonObject } from '#shared/json';
import { liveOdds, type LiveOdds } from '../odds/live-odds.svelte';
import type { Ask } from '../odds/service';

export interface TitleChances {
  /** Of every pairing. It is idle unless the event is a duel knockout that is still going on. */
  odds: LiveOdds<'table'>;
  /** By entrant. */
  readonly chances: number[] | null;
}

/** The question that solves every pairing of some duellists. */
export function everyPairing(entrants: readonly { force: Force }[], options: JsonObject): Ask<'table'> {
  const stable = entrants.map(({ force }) => ({ name: force.name, stats: statsOf(force) }));
  return { stable, options } as Ask<'table'>;
}

/** Pairings are solved once, and each result then only weighs them again. Call this while the component is being made. */
export function liveTitleChances(current: () => EventView): TitleChances {
  const event = $derived(current().event);
  const isWanted = $derived(event.ruleSet === 'duel' && event.format === 'knockout' && !current().finished);
  const odds = liveOdds('table', () => (isWanted ? everyPairing(event.entrants, event.options) : null));
  const chances = $derived(odds.answer && titleChances(current(), odds.answer));
  return {
    odds,
    get chances() {
      return chances;
    },
  };
}
