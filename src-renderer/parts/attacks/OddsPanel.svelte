<!-- @component Folds out a unit's odds, for an army whose attacks we read. While it is folded, nothing is loaded or worked out. -->
<script lang="ts" module>
  /** It stays open from one unit to the next. */
  let open = $state(false);
</script>

<script lang="ts">
  import type { Army } from '#shared/armies/records';
  import { attackGameAmong } from '#shared/attacks/games';
  import { useLibrary } from '../../library/library';

  let { army, unitId }: { army: Army; unitId: string } = $props();
  const { attacks } = useLibrary().games;
</script>

{#if attackGameAmong(attacks, army.game)}
  <details bind:open>
    <summary class="hint">Odds against targets</summary>
    {#if open}
      {#await import('./UnitOdds.svelte') then { default: UnitOdds }}<UnitOdds
          armyId={army.id}
          {unitId}
        />{/await}
    {/if}
  </details>
{/if}
