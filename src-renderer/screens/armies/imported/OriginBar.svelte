<!-- @component Under an imported army's bar: its game system, the totals that its roster states, and any mismatch. -->
<script lang="ts">
  import type { Army } from '#shared/armies/records';
  import type { RosterOrigin } from '#shared/armies/rosters/origin';
  import { costsInWords, costWarnings } from '#shared/armies/rosters/reading/costs';
  import Button from '../../../ui/Button.svelte';
  import Notice from '../../../ui/Notice.svelte';
  import OriginDialog from './OriginDialog.svelte';

  let { army, roster }: { army: Army; roster: RosterOrigin } = $props();
  let open = $state(false);
  const total = $derived(costsInWords(roster.costs));
  const warnings = $derived(costWarnings(roster.costs));
</script>

<section aria-label="Imported roster">
  <div class="row">
    <p class="hint">
      A roster for <strong dir="auto">{roster.system}</strong>{total && `, which states ${total}`}.
    </p>
    <Button small onclick={() => (open = true)}>Roster, rule set and file…</Button>
  </div>
  {#if warnings.length > 0}<Notice>{warnings[0]}</Notice>{/if}
</section>
{#if open}<OriginDialog {army} {roster} onclose={() => (open = false)} />{/if}

<style>
  section {
    display: grid;
    gap: var(--space-1);
    margin: 0 var(--space-5);
    padding: var(--space-1) 0;
    border-bottom: 1px solid var(--line);
  }

  .row {
    justify-content: space-between;
  }
</style>
