<!-- @component What a newer copy of a roster changes. -->
<script lang="ts">
  import type { RosterChange } from '#shared/armies/rosters/changes';

  let { changes, bringBack = $bindable() }: { changes: RosterChange[]; bringBack: boolean } = $props();
  const words = $derived({
    added: 'Added',
    removed: 'Removed',
    changed: 'Changed',
    'left out': bringBack ? 'Added' : 'Left out',
  });
</script>

<section aria-label="What changes" class="stack">
  {#if changes.length === 0}
    <p>Nothing has changed.</p>
  {:else}
    <ul class="bare-list">
      {#each changes as { name, change, details }, index (index)}
        <li>
          <span class={{ removed: change === 'removed' }}>{words[change]}</span>
          <strong dir="auto">{name}</strong>
          <div>
            {#each details as detail (detail)}<p>{detail}</p>{/each}
          </div>
        </li>
      {/each}
    </ul>
  {/if}
  {#if changes.some(({ change }) => change === 'left out')}
    <label class="row">
      <input type="checkbox" bind:checked={bringBack} /> Bring back the units that I deleted
    </label>
  {/if}
  <p class="hint">Your links, photos, corrections, notes and units of your own are kept.</p>
</section>

<style>
  section {
    gap: var(--space-1);
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius-lg);
    background: var(--accent-wash);
  }

  li {
    display: grid;
    grid-template-columns: 5rem 1fr 2fr;
    gap: var(--space-2);
    padding-block: var(--space-1);
  }

  .removed {
    color: var(--danger);
  }
</style>
