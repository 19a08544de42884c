<!-- @component One game's armies, by faction. In a long list it shows only the newest until more are asked for. -->
<script lang="ts">
  import { byFaction, type Shelf } from '#shared/armies/shelves';
  import Button from '../../ui/Button.svelte';
  import ArmyTile from './ArmyTile.svelte';

  let { shelf, atFirst }: { shelf: Shelf; atFirst: number } = $props();
  const STEP = 30;
  let more = $state(0);
  const shown = $derived(shelf.armies.slice(-(atFirst + more)));
  const hidden = $derived(shelf.armies.length - shown.length);
  const factions = $derived(byFaction(shown));
  const named = $derived(factions.some(({ name }) => name));
</script>

<section>
  <h2 class="caps" dir="auto">{shelf.name}</h2>
  <div class="factions">
    {#each factions as { name, armies } (name)}
      <div>
        {#if named}<p class="faction hint truncate" dir="auto">{name || 'No faction'}</p>{/if}
        <ul class="tiles bare-list" aria-label={name || undefined}>
          {#each armies as army (army.id)}<ArmyTile {army} />{/each}
        </ul>
      </div>
    {/each}
  </div>
  {#if hidden > 0}
    <Button small onclick={() => (more += STEP)}>
      {hidden > STEP ? `Show ${STEP} more of ${hidden}` : `Show the other ${hidden}`}
    </Button>
  {/if}
</section>

<style>
  section {
    min-width: 0;
  }

  /* A long name wraps, and leaves the next game room beside this one. */
  h2 {
    contain: inline-size;
  }

  .factions {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-4);
  }

  .factions:not(:last-child) {
    margin-bottom: var(--space-3);
  }

  .factions > div {
    min-width: 0;
  }

  .faction {
    max-width: 24.75rem;
    margin: var(--space-2) 0 calc(-1 * var(--space-1));
    font-weight: 700;
  }
</style>
