<!-- @component Every single change to one combatant, the best first, each made with a click. -->
<script lang="ts">
  import { pointsOf } from '#shared/armies/review';
  import { percent } from '#shared/base/percent';
  import { assessCombatant } from '#shared/games/duel/profile';
  import type { Rebuild } from '#shared/games/duel/studies/changes';
  import { useLibrary } from '../../../../library/library';
  import { useUndo } from '../../../../library/undo.svelte';
  import { liveOdds } from '../../../../parts/odds/live-odds.svelte';
  import Method from '../../../../screens/lab/parts/Method.svelte';
  import Pick from '../../../../screens/lab/parts/Pick.svelte';
  import Worked from '../../../../screens/lab/parts/Worked.svelte';
  import Tally from '../../../../ui/charts/Tally.svelte';
  import Contender from '../Contender.svelte';
  import { offersOf, placeOf } from '../stable';
  import type { StudyProps } from '../studies';
  import ChangesTable from './ChangesTable.svelte';

  let { army, combatants, options, choices }: StudyProps = $props();
  const [library, undo] = [useLibrary(), useUndo()];
  let results = $state<HTMLElement>();

  const place = $derived(placeOf(combatants, choices.get('a')) ?? 0);
  const combatant = $derived(combatants[place]!);
  const job = liveOdds('changes', () => ({ place, stable: combatants, options }));

  function apply({ stats }: Rebuild, words: string): void {
    const profile = library.get('profile', combatant.profileId)!;
    const put = [{ ...profile, stats: { ...profile.stats, ...stats } }];
    // The button goes with its table, which is worked out afresh.
    results?.focus();
    undo.offer({ label: `Change ${combatant.name}`, put, remove: [] }, `${combatant.name}: ${words}.`);
  }
</script>

<div class="lab-sheet lab-columns" style:--columns="18rem minmax(0, 1fr)">
  <div class="stack">
    <Pick
      label="Combatant"
      offers={offersOf(combatants)}
      value={combatant.unitId}
      onchange={(a) => choices.set({ a })}
    />
    <div class="panel stack">
      <Contender {army} {combatant} {options} />
      <p class="hint">{pointsOf(assessCombatant(combatant.stats, options))}</p>
      <Tally figure={job.answer ? percent(job.answer.present.win, 1) : '…'} label="to win, as it stands" />
    </div>
    <Method>
      <p>
        A change takes one thing, gives one up, or swaps one for another, and leaves a legal build. Each is
        fought against the rest of the stable, and its chances are averaged.
      </p>
      <p>Applying one changes the combatant in every stable that fields it, and can be undone.</p>
    </Method>
  </div>
  <div bind:this={results} tabindex="-1">
    <Worked {job} doing="Trying every change">
      {#snippet children(answer)}
        <ChangesTable {...answer} name={combatant.name} {choices} onapply={apply} />
      {/snippet}
    </Worked>
  </div>
</div>
