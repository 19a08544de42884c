<!-- @component Which Stamina is best, with and without Berserker and Wounds tire. -->
<script lang="ts">
  import type { SkirmashOptions } from '#shared/games/skirmash/options';
  import { FEWEST_FIGURES, MOST_FIGURES } from '#shared/games/skirmash/profile';
  import { gamesIn } from '#shared/games/skirmash/studies/simulation';
  import { staminaFindings, staminaMatches, VALUES } from '#shared/games/skirmash/studies/stamina';
  import { useLibrary } from '../../../../library/library';
  import Method from '../../../../screens/lab/parts/Method.svelte';
  import Pick, { type Offer } from '../../../../screens/lab/parts/Pick.svelte';
  import type { RulesStudyProps } from '../../../../screens/lab/studies';
  import Notice from '../../../../ui/Notice.svelte';
  import { BOT_OFFERS, botIn, conditionsIn } from '../matches/conditions';
  import Conditions from '../matches/Conditions.svelte';
  import { liveMatches } from '../matches/live-matches.svelte';
  import Playing from '../matches/Playing.svelte';
  import ReadersSides from './ReadersSides.svelte';
  import Standings from './Standings.svelte';

  const SIZES = Array.from({ length: MOST_FIGURES - FEWEST_FIGURES + 1 }, (_, n) => FEWEST_FIGURES + n);
  const offersOf = (values: number[]): Offer[] => values.map(String).map((id) => ({ id, label: id }));
  const STAT_OFFERS = [{ id: '', label: 'Each in turn' }, ...offersOf(VALUES)];

  let { options, choices }: RulesStudyProps<SkirmashOptions> = $props();
  const library = useLibrary();
  const chosen = (key: string, values: number[]): number | null =>
    values.find((value) => String(value) === choices.get(key)) ?? null;
  const manoeuvre = $derived(chosen('manoeuvre', VALUES));
  const combat = $derived(chosen('combat', VALUES));
  const figures = $derived(chosen('figures', SIZES) ?? 5);
  const bot = $derived(botIn(choices, 'bot'));
  const conditions = $derived(conditionsIn(choices, library, bot === 'best' ? 10 : 100));

  const live = liveMatches(() => {
    const { table, games, seed } = conditions;
    const common = { options, table: table.table, seed };
    return { matches: staminaMatches({ ...common, bots: [bot, bot], figures, manoeuvre, combat }), games };
  });
  const findings = $derived(staminaFindings(live.tallies));
</script>

{#snippet pick(key: string, label: string, offers: Offer[], value: string | number | null)}
  <Pick {label} {offers} value={String(value ?? '')} onchange={(id) => choices.set({ [key]: id || null })} />
{/snippet}

<div class="lab-sheet">
  <div class="lab-choices">
    {@render pick('manoeuvre', 'Manoeuvre', STAT_OFFERS, manoeuvre)}
    {@render pick('combat', 'Combat', STAT_OFFERS, combat)}
    {@render pick('figures', 'Figures', offersOf(SIZES), figures)}
    {@render pick('bot', 'Bots', BOT_OFFERS, bot)}
    <Conditions {conditions} {choices} gamesLabel="Games a pairing" />
    <Playing {live} />
  </div>
  {#if options.once}
    <Notice>
      Once a round has no Stamina check, so Berserker and Wounds tire do nothing under these rules.
    </Notice>
  {/if}
  <div class="lab-columns">
    {#each findings as each (each.label)}
      {#if each.allHaveMet}<Standings {...each} />{/if}
    {/each}
    {#if findings.every(({ readers }) => gamesIn(readers) > 0)}<ReadersSides {findings} />{/if}
    <Method>
      <p>
        Five sides, alike but for Stamina, each play the other four. The score is the share of games won, with
        a draw as half. The top score is starred, and so is any whose interval overlaps its.
      </p>
      <p>
        Both sides have the same Manoeuvre and Combat. Taken in turn, all 25 pairs of them come round every 50
        games. Other options are as in the house rules above. The figures hold for these bots and tables. Best
        takes seconds for a game, and Greedy a hundredth of one.
      </p>
    </Method>
  </div>
</div>
