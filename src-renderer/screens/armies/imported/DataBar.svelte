<!-- @component Under a list's bar: that there is newer data, and any units that are not from its data. -->
<script lang="ts">
  import { dismissUnit } from '#shared/armies/bin';
  import { unitName } from '#shared/armies/edits';
  import { newerData } from '#shared/armies/lists/update';
  import type { Army } from '#shared/armies/records';
  import { useLibrary } from '../../../library/library';
  import Button from '../../../ui/Button.svelte';
  import DataDialog from './DataDialog.svelte';

  let { army }: { army: Army } = $props();
  const library = useLibrary();
  const newer = $derived(newerData(army, library));
  const extras = $derived(army.units.filter(({ choice }) => !choice));
  let open = $state(false);
</script>

{#if newer || extras.length > 0}
  <section aria-label="Game data">
    {#if newer}
      <div class="row">
        <p class="hint">The library has newer data for <strong dir="auto">{newer.name}</strong>.</p>
        <Button small onclick={() => (open = true)}>See what would change…</Button>
      </div>
    {/if}
    {#each extras as unit (unit.id)}
      {const name = $derived(unitName(unit, library))}
      <div class="row">
        <p class="hint">
          <strong dir="auto">{name}</strong> is not from the game data. It is counted, printed and played, but not
          checked.
        </p>
        <Button small onclick={() => library.apply(dismissUnit(army, unit, library))}>Delete {name}</Button>
      </div>
    {/each}
  </section>
{/if}
{#if open}<DataDialog {army} onclose={() => (open = false)} />{/if}

<style>
  section {
    display: grid;
    gap: var(--space-1);
    max-height: 7rem;
    margin: 0 var(--space-5);
    padding: var(--space-1) 0;
    overflow-y: auto;
    border-bottom: 1px solid var(--line);
  }

  .row {
    justify-content: space-between;
  }
</style>
